#pragma once

#include <QWidget>

#include <functional>

namespace ridgepoint {

class Document;
struct SandboxSetting;

/// The controls of these settings of the sandbox, each named by its key, with a slider for a size.
class SandboxControls : public QWidget {
public:
    SandboxControls(Document& document, const std::vector<const SandboxSetting*>& settings, int columns);

private:
    QWidget* makeChoiceControl(const SandboxSetting& row);
    QWidget* makeSizeControl(const SandboxSetting& row);
    /// Runs it now, and after each change of the document.
    void follow(const std::function<void()>& show);

    Document& m_document;
};

} // namespace ridgepoint

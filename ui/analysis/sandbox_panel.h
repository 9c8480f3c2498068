#pragma once

#include <QWidget>

class QFormLayout;

namespace ridgepoint {

class Document;
class TextLabel;

/// One operation: its controls, its dot under the roof, and its FLOPs and bytes worked out.
class SandboxPanel : public QWidget {
    Q_OBJECT

public:
    explicit SandboxPanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
    QWidget* m_controls;
    QFormLayout* m_lines;
    std::vector<TextLabel*> m_sums;
    TextLabel* m_conclusion;
    TextLabel* m_meaning;
};

} // namespace ridgepoint

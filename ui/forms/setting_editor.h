#pragma once

#include "core/schema/setting.h"
#include "ui/document/document.h"

namespace ridgepoint {

/// Turns what the form's controls say into edits, of the selected scenario or of all.
class SettingEditor : public QObject {
    Q_OBJECT

public:
    explicit SettingEditor(Document& document, QObject* parent = nullptr);

    Document& document() const { return m_document; }

    // Each is one undo step, or throws InputError and changes nothing.
    void set(const Setting& setting, const SettingValue& value);
    void editJob(const QString& undoText, const std::function<void(Scenario&)>& change);

private:
    Document& m_document;
};

} // namespace ridgepoint

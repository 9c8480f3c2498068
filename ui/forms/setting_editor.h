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

    /// Whether edits of the model and the job go to every scenario. Hardware, cluster and sharing never do.
    /// It starts on for a workspace whose scenarios all run the same job.
    bool sharesJob() const { return m_sharesJob; }
    void setSharesJob(bool shares);

    // Each is one undo step, or throws InputError and changes nothing.
    void set(const Setting& setting, const SettingValue& value);
    void editJob(const QString& undoText, const std::function<void(Scenario&)>& change);

signals:
    void sharesJobChanged(bool shares);

private:
    Document& m_document;
    bool m_sharesJob;
};

} // namespace ridgepoint

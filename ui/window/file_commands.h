#pragma once

#include "ui/files/recovery.h"
#include "ui/forms/setting_editor.h"

namespace ridgepoint {

/// What the File menu does, with its dialogs and questions.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(SettingEditor& editor, QWidget* window);

    WorkspaceFile& file() { return m_file; }
    Autosave& autosave() { return m_autosave; }

    void startNew();
    void chooseAndOpen();
    /// Anything that commands accept as FILE. A config.json is imported into the open workspace instead.
    void open(const QString& path);
    void openExample(std::string_view json, const QString& title);

    // Each tells whether the work was saved.
    bool save();
    bool saveAs();

    /// Asks about unsaved work, and tells whether it may now be dropped.
    bool confirmDiscard();

    /// Offers the work that a crash or a kill left behind, if there is any.
    void offerRecovery();

signals:
    void saved();

private:
    bool write(const QString& path);
    QString startFolder() const;
    bool recover(RecoveryCopy& copy);

    SettingEditor& m_editor;
    QWidget* m_window;
    WorkspaceFile m_file;
    Autosave m_autosave;
};

} // namespace ridgepoint

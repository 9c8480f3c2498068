#pragma once

#include "ui/files/recovery.h"
#include "ui/forms/setting_editor.h"
#include "ui/recipes/recipe_commands.h"

namespace ridgepoint {

/// What the File menu does, with its dialogs and questions.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(SettingEditor& editor, QWidget* window);

    WorkspaceFile& file() { return m_file; }
    RecipeCommands& recipes() { return m_recipes; }
    Autosave& autosave() { return m_autosave; }

    void startNew();
    void chooseAndOpen();
    /// Anything that commands accept as FILE, a log or a lesson. A config.json, a recipe or a log is imported into the
    /// open workspace.
    void open(const QString& path);
    /// Several are the recipe, the logs and the other files of one run.
    void open(const QStringList& paths);
    /// What was dropped or pasted: files, or else text.
    void take(const QStringList& paths, const QString& text);
    void openExample(std::string_view json, const QString& title);

    // Each saves what is shown, which in a lesson is a copy of its scenarios, and tells whether it did.
    bool save();
    bool saveAs();

    /// Asks about unsaved work, in a lesson and behind it, and tells whether it may now be dropped.
    bool confirmDiscard();
    /// Likewise, about the lesson alone.
    bool confirmLessonDiscard();

    /// Offers the work that a crash or a kill left behind, if there is any.
    void offerRecovery();

signals:
    void saved(const QString& path);
    void lessonChosen(const QString& path);

private:
    bool offerToSave(const QString& headline, bool (FileCommands::*saveIt)());
    QString askForPath(const QString& title, const QString& baseName);
    bool saveOwn();
    bool saveOwnAs(const QString& baseName);
    bool saveLesson();
    bool writeUnlessChanged(const QString& path);
    bool write(const QString& path);
    QString startFolder() const;
    bool recover(RecoveryCopy& copy);

    SettingEditor& m_editor;
    QWidget* m_window;
    WorkspaceFile m_file;
    Autosave m_autosave;
    RecipeCommands m_recipes;
    QString m_lessonName; // under which a lesson's scenarios were last saved
};

} // namespace ridgepoint

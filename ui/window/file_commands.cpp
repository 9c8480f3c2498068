#include "ui/window/file_commands.h"

#include "core/import/hf_config.h"
#include "ui/files/file_reading.h"
#include "ui/files/import_reading.h"
#include "ui/files/recent_files.h"
#include "ui/files/save_dialog.h"
#include "ui/forms/model_import.h"
#include "ui/forms/quantity_field.h"
#include "ui/theme/messages.h"

#include <QFileDialog>
#include <QPushButton>

namespace ridgepoint {

FileCommands::FileCommands(SettingEditor& editor, QWidget* window)
    : m_editor(editor), m_window(window), m_file(editor.document()), m_autosave(m_file),
      m_recipes(editor.document(), window) {}

void FileCommands::startNew() {
    if (confirmDiscard()) {
        m_file.start(defaultWorkspace());
    }
}

void FileCommands::chooseAndOpen() {
    open(QFileDialog::getOpenFileNames(
        m_window, tr("Open"), startFolder(),
        tr("Workspaces, recipes, logs, lessons and exported charts (%1);;All files (*)")
            .arg("*.ridgepoint *.json *.yml *.yaml *.jsonl *.log *.out *.txt *.png *.svg")));
}

void FileCommands::open(const QStringList& paths) {
    ImportSources sources;
    if (paths.size() == 1) {
        open(paths.front());
    } else if (!paths.isEmpty() && attemptOrExplain(m_window, tr("The files were not opened."),
                                                    [&] { sources = withChosenFiles({}, paths); })) {
        m_recipes.import(std::move(sources));
    }
}

void FileCommands::take(const QStringList& paths, const QString& text) {
    if (paths.isEmpty()) {
        m_recipes.importText(text);
    } else {
        open(paths);
    }
}

void FileCommands::open(const QString& path) {
    try {
        if (std::optional<ImportSources> sources = chosenSources(path)) {
            noteRecentFile(path);
            m_recipes.import(std::move(*sources));
        } else if (const ScenarioList content = openChosenFile(path); content.kind() == FileKind::ModelConfig) {
            importModelConfig(m_editor, path, m_window);
        } else if (content.kind() == FileKind::Lesson) {
            emit lessonChosen(path);
        } else {
            content.workspace(); // so that a bad file is refused before the question is asked
            if (confirmDiscard()) {
                m_file.open(openChosenFile(path), path); // the answer may have been to save into this very file
            }
        }
    } catch (const UnsupportedModelType& refusal) {
        offerEstimateBySize(m_editor, refusal, m_window);
    } catch (const InputError& error) {
        showError(m_window, tr("%1 was not opened.").arg(QFileInfo(path).fileName()), error);
    }
}

void FileCommands::openExample(std::string_view json, const QString& title) {
    if (confirmDiscard()) {
        m_file.start(readWorkspace(json), title);
    }
}

bool FileCommands::save() {
    return m_file.document().isBorrowed() ? saveLesson() : saveOwn();
}

bool FileCommands::saveAs() {
    return m_file.document().isBorrowed() ? saveLesson() : saveOwnAs(m_file.baseName());
}

bool FileCommands::confirmDiscard() {
    return confirmLessonDiscard() &&
           (!m_file.isModified() ||
            offerToSave(tr("Save the changes to %1?").arg(m_file.name()), &FileCommands::saveOwn));
}

bool FileCommands::confirmLessonDiscard() {
    QuantityField::finishTyping(*m_window);
    return !m_file.isLessonModified() ||
           offerToSave(tr("Save the changes that you made in the lesson?"), &FileCommands::saveLesson);
}

void FileCommands::offerRecovery() {
    for (RecoveryCopy& copy : RecoveryCopy::abandoned()) {
        const QString name = copy.origin().isEmpty() ? tr("Untitled") : QFileInfo(copy.origin()).fileName();
        TextMessageBox offer(m_window, QMessageBox::Question, tr("Restore your unsaved work?"),
                             tr("Ridgepoint was closed before it could save %1, which was last changed on %2.")
                                 .arg(name, copy.written().toString("yyyy-MM-dd HH:mm")));
        QPushButton* restore = offer.addNamedButton("restoreWork", tr("&Restore"), QMessageBox::AcceptRole);
        QPushButton* discard = offer.addNamedButton("discardWork", tr("&Discard"), QMessageBox::DestructiveRole);
        offer.addButton(tr("Ask &Later"), QMessageBox::RejectRole);
        offer.setDefaultButton(restore);
        offer.exec();
        if (offer.clickedButton() == discard) {
            copy.remove();
        } else if (offer.clickedButton() != restore || recover(copy)) {
            return;
        }
    }
}

bool FileCommands::offerToSave(const QString& headline, bool (FileCommands::*saveIt)()) {
    TextMessageBox question(m_window, QMessageBox::Question, headline, tr("They will be lost if you don't."));
    question.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && (this->*saveIt)());
}

QString FileCommands::askForPath(const QString& title, const QString& baseName) {
    QuantityField::finishTyping(*m_window); // the dialog takes the focus
    return askWhereToSave(m_window, {title, startFolder(), baseName, {{tr("Workspaces"), {"ridgepoint", "json"}}}});
}

bool FileCommands::saveOwn() {
    return m_file.path().isEmpty() ? saveOwnAs(m_file.baseName()) : writeUnlessChanged(m_file.path());
}

bool FileCommands::saveOwnAs(const QString& baseName) {
    const QString path = askForPath(tr("Save Workspace"), baseName);
    return !path.isEmpty() && writeUnlessChanged(path);
}

bool FileCommands::saveLesson() {
    const QString path = askForPath(tr("Save the Lesson's Scenarios as a Workspace"),
                                    m_lessonName.isEmpty() ? tr("Lesson") : m_lessonName);
    if (path.isEmpty() ||
        !attemptOrExplain(m_window, tr("The workspace was not saved."), [&] { m_file.saveLessonAs(path); })) {
        return false;
    }
    m_lessonName = QFileInfo(path).completeBaseName();
    emit saved(path);
    return true;
}

bool FileCommands::writeUnlessChanged(const QString& path) {
    QuantityField::finishTyping(*m_window);
    if (!m_file.wasChangedElsewhere(path)) {
        return write(path);
    }
    TextMessageBox question(
        m_window, QMessageBox::Warning, tr("Another program or window has changed %1.").arg(m_file.name()),
        tr("Save a copy to keep both versions. Reload shows theirs, and Undo then brings yours back. "
           "Overwrite erases theirs."));
    QPushButton* copy = question.addNamedButton("saveCopy", tr("Save a &Copy…"), QMessageBox::AcceptRole);
    QPushButton* reload = question.addNamedButton("reloadFile", tr("&Reload"), QMessageBox::ActionRole);
    QPushButton* overwrite = question.addNamedButton("overwriteFile", tr("&Overwrite"), QMessageBox::DestructiveRole);
    question.addButton(QMessageBox::Cancel);
    question.setDefaultButton(copy);
    question.exec();
    if (question.clickedButton() == reload) {
        attemptOrExplain(m_window, tr("%1 was not opened.").arg(m_file.name()), [this] { m_file.reload(); });
    }
    return question.clickedButton() == copy ? saveOwnAs(tr("%1 copy").arg(m_file.baseName()))
                                            : question.clickedButton() == overwrite && write(path);
}

bool FileCommands::write(const QString& path) {
    if (!attemptOrExplain(m_window, tr("The workspace was not saved."), [&] { m_file.saveAs(path); })) {
        return false;
    }
    m_autosave.discard();
    emit saved(m_file.path());
    return true;
}

QString FileCommands::startFolder() const {
    const QString latest = m_file.path().isEmpty() ? recentFiles().value(0) : m_file.path();
    return latest.isEmpty() ? QString() : QFileInfo(latest).absolutePath();
}

/// The old copy goes only once this window has written its own.
bool FileCommands::recover(RecoveryCopy& copy) {
    const bool restored = attemptOrExplain(m_window, tr("The work cannot be restored."), [&] {
        m_file.restore(openChosenFile(copy.path()).workspace(), copy.origin(), copy.originFingerprint());
    });
    if (restored && m_autosave.flush()) {
        copy.remove();
    }
    return restored;
}

} // namespace ridgepoint

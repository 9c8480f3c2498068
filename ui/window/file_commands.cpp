#include "ui/window/file_commands.h"

#include "core/import/hf_config.h"
#include "ui/files/file_reading.h"
#include "ui/files/paths.h"
#include "ui/files/recent_files.h"
#include "ui/forms/model_import.h"
#include "ui/forms/quantity_field.h"
#include "ui/theme/messages.h"

#include <QFileDialog>
#include <QPushButton>

namespace ridgepoint {
namespace {

constexpr auto workspaceSuffix = "ridgepoint";

} // namespace

FileCommands::FileCommands(SettingEditor& editor, QWidget* window)
    : m_editor(editor), m_window(window), m_file(editor.document()), m_autosave(m_file) {}

void FileCommands::startNew() {
    if (confirmDiscard()) {
        m_file.start(defaultWorkspace());
    }
}

void FileCommands::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open"), startFolder(),
        tr("Workspaces, scenarios and exported charts (*.ridgepoint *.json *.png *.svg);;All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileCommands::open(const QString& path) {
    const auto read = [&] { return openScenarios(nativePath(path)); };
    try {
        if (const ScenarioList content = read(); content.kind() == FileKind::ModelConfig) {
            importModelConfig(m_editor, path, m_window);
        } else {
            content.workspace(); // so that a bad file is refused before the question is asked
            if (confirmDiscard()) {
                m_file.open(read(), path); // the answer may have been to save into this very file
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
    return m_file.path().isEmpty() ? saveAs() : write(m_file.path());
}

bool FileCommands::saveAs() {
    QFileDialog dialog(m_window, tr("Save Workspace"), startFolder(), tr("Workspaces (*.ridgepoint *.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(workspaceSuffix);
    const QString fresh = QFileInfo(m_file.name()).completeBaseName() + '.' + workspaceSuffix;
    dialog.selectFile(m_file.path().isEmpty() ? fresh : m_file.path());
    return dialog.exec() == QDialog::Accepted && write(dialog.selectedFiles().value(0));
}

bool FileCommands::confirmDiscard() {
    QuantityField::finishTyping(*m_window);
    if (!m_file.isModified()) {
        return true;
    }
    MessageBox question(m_window, QMessageBox::Question, tr("Save the changes to %1?").arg(m_file.name()),
                        tr("They will be lost if you don't."));
    question.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::offerRecovery() {
    for (RecoveryCopy& copy : RecoveryCopy::abandoned()) {
        const QString name = copy.origin().isEmpty() ? tr("Untitled") : QFileInfo(copy.origin()).fileName();
        MessageBox offer(m_window, QMessageBox::Question, tr("Restore your unsaved work?"),
                         tr("Ridgepoint was closed before it could save %1, which was last changed on %2.")
                             .arg(name, copy.written().toString("yyyy-MM-dd HH:mm")));
        QPushButton* restore = offer.addButton(tr("&Restore"), QMessageBox::AcceptRole);
        QPushButton* discard = offer.addButton(tr("&Discard"), QMessageBox::DestructiveRole);
        offer.addButton(tr("Ask &Later"), QMessageBox::RejectRole);
        restore->setObjectName("restoreWork");
        discard->setObjectName("discardWork");
        offer.setDefaultButton(restore);
        offer.exec();
        if (offer.clickedButton() == discard) {
            copy.remove();
        } else if (offer.clickedButton() != restore || recover(copy)) {
            return;
        }
    }
}

bool FileCommands::write(const QString& path) {
    QuantityField::finishTyping(*m_window);
    if (!attemptOrExplain(m_window, tr("The workspace was not saved."), [&] { m_file.saveAs(path); })) {
        return false;
    }
    m_autosave.discard();
    emit saved();
    return true;
}

QString FileCommands::startFolder() const {
    const QString latest = m_file.path().isEmpty() ? recentFiles().value(0) : m_file.path();
    return latest.isEmpty() ? QString() : QFileInfo(latest).absolutePath();
}

/// The old copy goes only once this window has written its own.
bool FileCommands::recover(RecoveryCopy& copy) {
    const bool restored = attemptOrExplain(m_window, tr("The work cannot be restored."), [&] {
        m_file.restore(openScenarios(nativePath(copy.path())).workspace(), copy.origin());
    });
    if (restored && m_autosave.flush()) {
        copy.remove();
    }
    return restored;
}

} // namespace ridgepoint

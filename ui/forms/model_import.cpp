#include "ui/forms/model_import.h"

#include "core/import/hf_config.h"
#include "core/presets/defaults.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"
#include "ui/files/file_reading.h"
#include "ui/files/paths.h"
#include "ui/theme/messages.h"
#include "ui/theme/text.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QPushButton>

namespace ridgepoint {
namespace {

/// The context of this file's translations.
struct ModelImport {
    Q_DECLARE_TR_FUNCTIONS(ModelImport)
};

void askForSize(SettingEditor& editor, QWidget* parent) {
    QInputDialog question(parent);
    question.setWindowTitle(ModelImport::tr("Estimate by Size"));
    question.setLabelText(ModelImport::tr("A Llama-like model of the same size will stand in for it.\n"
                                          "How many parameters does it have? For example, 7B."));
    const Setting& size = findSetting("model.parameters");
    const auto useSize = [&] { editor.set(size, parseSetting(size, question.textValue().toStdString())); };
    bool done = false;
    while (!done && question.exec() == QDialog::Accepted) {
        done = attemptOrExplain(parent, ModelImport::tr("That size cannot be used."), useSize);
    }
}

} // namespace

void importModelConfig(SettingEditor& editor, const QString& path, QWidget* parent) {
    try {
        const ScenarioList file = openChosenFile(path);
        if (file.kind() != FileKind::ModelConfig) {
            throw InputError(ModelImport::tr("%1 is not a Hugging Face config.json. Use File > Open for scenarios.")
                                 .arg(QDir::toNativeSeparators(path))
                                 .toStdString());
        }
        const Model model = file.at(0).model;
        editor.editJob(ModelImport::tr("Import Model"), [&](Scenario& scenario) { setModel(scenario, model); });
        if (const std::optional<std::string> note = standInNote(nativePath(path))) {
            TextMessageBox(parent, QMessageBox::Information, ModelImport::tr("The model is imported."),
                           toQString(*note))
                .exec();
        }
    } catch (const UnsupportedModelType& refusal) {
        offerEstimateBySize(editor, refusal, parent);
    } catch (const InputError& error) {
        showError(parent, ModelImport::tr("The model was not imported."), error);
    }
}

void chooseModelConfig(SettingEditor& editor, QWidget* parent) {
    const QString path = QFileDialog::getOpenFileName(parent, ModelImport::tr("Import a Model"), {},
                                                      ModelImport::tr("Hugging Face configs (*.json);;All files (*)"));
    if (!path.isEmpty()) {
        importModelConfig(editor, path, parent);
    }
}

void offerEstimateBySize(SettingEditor& editor, const UnsupportedModelType& refusal, QWidget* parent) {
    const QString headline =
        refusal.type().empty()
            ? ModelImport::tr("This config names no model type.")
            : ModelImport::tr("The model type %1 is not modelled.").arg(toQString(inQuotes(refusal.type())));
    TextMessageBox offer(parent, QMessageBox::Information, headline,
                         ModelImport::tr("A Llama-like model of the same size can give a rough estimate."));
    offer.setDetailedText(QString::fromUtf8(refusal.what()));
    QPushButton* bySize =
        offer.addNamedButton("estimateBySize", ModelImport::tr("&Estimate by Size…"), QMessageBox::AcceptRole);
    offer.addButton(QMessageBox::Cancel);
    offer.exec();
    if (offer.clickedButton() == bySize) {
        askForSize(editor, parent);
    }
}

} // namespace ridgepoint

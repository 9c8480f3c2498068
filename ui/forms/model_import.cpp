#include "ui/forms/model_import.h"

#include "core/import/hf_config.h"
#include "core/presets/defaults.h"
#include "core/presets/sized_model.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"
#include "ui/files/file_reading.h"
#include "ui/files/paths.h"
#include "ui/theme/messages.h"
#include "ui/theme/text.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace ridgepoint {
namespace {

/// The context of this file's translations.
struct ModelImport {
    Q_DECLARE_TR_FUNCTIONS(ModelImport)
};

void askForSize(SettingEditor& editor, const UnsupportedModelType& refusal, QWidget* parent) {
    const Setting& size = findSetting("model.parameters");
    const Setting& activeSize = findSetting("model.active_parameters");
    const std::optional<ParameterCounts> rough = refusal.roughSize();
    QDialog question(parent);
    question.setWindowTitle(ModelImport::tr("Estimate by Size"));
    auto* form = new QFormLayout(&question);
    form->addRow(new TextLabel(rough ? ModelImport::tr("These sizes are worked out roughly from the config.\n"
                                                       "Correct them if the model's page gives others.")
                                     : ModelImport::tr("How many parameters does the model have? For example, 7B.")));
    const auto addField = [&](const Setting& setting, std::optional<double> value) {
        auto* field = new QLineEdit(value ? toQString(describeSetting(setting, *value)) : QString());
        field->setObjectName(toQString(setting.key));
        field->setToolTip(toQString(setting.help.text()));
        field->setPlaceholderText(setting.whenUnset ? toQString(setting.whenUnset->text()) : QString());
        form->addRow(toQString(setting.label.text()), field);
        return field;
    };
    const QLineEdit* total = addField(size, rough ? std::optional(rough->total) : std::nullopt);
    const QLineEdit* active =
        addField(activeSize, rough && rough->isSparse() ? std::optional(rough->active) : std::nullopt);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &question, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &question, &QDialog::reject);
    form->addRow(buttons);

    const auto useSize = [&] {
        const QString typed = active->text().trimmed();
        const SettingValue some = typed.isEmpty() ? SettingValue() : parseSetting(activeSize, typed.toStdString());
        Model model = sizedModel(std::get<double>(parseSetting(size, total->text().toStdString())),
                                 some == SettingValue() ? std::nullopt : std::optional(std::get<double>(some)));
        model.standInFor = refusal.standInFor();
        editor.editJob(ModelImport::tr("Estimate by Size"), [&](Scenario& scenario) { setModel(scenario, model); });
    };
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
        askForSize(editor, refusal, parent);
    }
}

} // namespace ridgepoint

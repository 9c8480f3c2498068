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

class ModelImport {
    Q_DECLARE_TR_FUNCTIONS(ModelImport)

public:
    ModelImport(SettingEditor& editor, QWidget* parent) : m_editor(editor), m_parent(parent) {}

    void choose() const {
        const QString path = QFileDialog::getOpenFileName(m_parent, tr("Import a Model"), {},
                                                          tr("Hugging Face configs (*.json);;All files (*)"));
        if (!path.isEmpty()) {
            read(path);
        }
    }

    void read(const QString& path) const {
        try {
            const ScenarioList file = openScenarios(nativePath(path));
            if (file.kind() != FileKind::ModelConfig) {
                throw InputError(tr("%1 is not a Hugging Face config.json. Use File > Open for scenarios.")
                                     .arg(QDir::toNativeSeparators(path))
                                     .toStdString());
            }
            const Model model = file.at(0).model;
            m_editor.editJob(tr("Import Model"), [&](Scenario& scenario) { setModel(scenario, model); });
        } catch (const UnsupportedModelType& refusal) {
            offerSize(refusal);
        } catch (const InputError& error) {
            showError(m_parent, tr("The model was not imported."), error);
        }
    }

    void offerSize(const UnsupportedModelType& refusal) const {
        const QString headline =
            refusal.type().empty() ? tr("This config names no model type.")
                                   : tr("The model type %1 is not modelled.").arg(toQString(inQuotes(refusal.type())));
        MessageBox offer(m_parent, QMessageBox::Information, headline,
                         tr("A Llama-like model of the same size can give a rough estimate."));
        offer.setDetailedText(QString::fromUtf8(refusal.what()));
        QPushButton* bySize = offer.addButton(tr("&Estimate by Size…"), QMessageBox::AcceptRole);
        bySize->setObjectName("estimateBySize");
        offer.addButton(QMessageBox::Cancel);
        offer.exec();
        if (offer.clickedButton() == bySize) {
            askForSize();
        }
    }

private:
    void askForSize() const {
        QInputDialog question(m_parent);
        question.setWindowTitle(tr("Estimate by Size"));
        question.setLabelText(tr("A Llama-like model of the same size will stand in for it.\n"
                                 "How many parameters does it have? For example, 7B."));
        const Setting& size = findSetting("model.parameters");
        const auto useSize = [&] { m_editor.set(size, parseSetting(size, question.textValue().toStdString())); };
        bool done = false;
        while (!done && question.exec() == QDialog::Accepted) {
            done = attemptOrExplain(m_parent, tr("That size cannot be used."), useSize);
        }
    }

    SettingEditor& m_editor;
    QWidget* m_parent;
};

} // namespace

void importModelConfig(SettingEditor& editor, const QString& path, QWidget* parent) {
    ModelImport(editor, parent).read(path);
}

void chooseModelConfig(SettingEditor& editor, QWidget* parent) {
    ModelImport(editor, parent).choose();
}

void offerEstimateBySize(SettingEditor& editor, const UnsupportedModelType& refusal, QWidget* parent) {
    ModelImport(editor, parent).offerSize(refusal);
}

} // namespace ridgepoint

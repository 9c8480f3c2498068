#include "ui/forms/setting_editor.h"

#include "core/scenario/conflicts.h"
#include "core/settings/setting_table.h"
#include "core/text/input_error.h"
#include "core/workspace/workspace_edits.h"
#include "ui/theme/text.h"

namespace ridgepoint {

SettingEditor::SettingEditor(Document& document, QObject* parent) : QObject(parent), m_document(document) {}

void SettingEditor::set(const Setting& setting, const SettingValue& value) {
    const SettingValue checked = checkSetting(setting, value);
    const QString undoText = tr("Change %1").arg(toQString(setting.label.text()));
    if (setting.key == "costs.runs_per_month") { // machines compare only at the same use
        m_document.edit(undoText, [&](Workspace& workspace) { setInAll(workspace, setting, checked); });
        return;
    }
    if (!describesJob(setting)) {
        m_document.editSelected(undoText, [&](Scenario& scenario) { setting.set(scenario, checked); });
        return;
    }
    editJob(undoText, [&](Scenario& scenario) {
        const bool lacksDimension = setting.section == Section::Model && setting.whyIdle(scenario);
        if (!lacksDimension) {
            setting.set(scenario, checked);
        }
    });
}

void SettingEditor::editJob(const QString& undoText, const std::function<void(Scenario&)>& change) {
    m_document.edit(undoText, [&](Workspace& workspace) {
        change(workspace.selected());
        requireConsistent(workspace.selected());
        for (std::size_t index = 0; m_document.sharesJob() && index < workspace.entries.size(); ++index) {
            if (index == workspace.view.selected) {
                continue;
            }
            try {
                change(workspace.entries[index].scenario);
                requireConsistent(workspace.entries[index].scenario);
            } catch (const InputError& error) {
                const QString label = toQString(scenarioLabels(m_document.workspace())[index]);
                throw InputError(tr("This change goes to all scenarios, and %1 cannot take it. %2")
                                     .arg(label, QString::fromUtf8(error.what()))
                                     .toStdString());
            }
        }
    });
}

} // namespace ridgepoint

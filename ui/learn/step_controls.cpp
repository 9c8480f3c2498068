#include "ui/learn/step_controls.h"

#include "core/settings/form_settings.h"
#include "core/workspace/sandbox_settings.h"
#include "ui/forms/focus_order.h"
#include "ui/forms/sandbox_controls.h"
#include "ui/forms/setting_row.h"
#include "ui/theme/layouts.h"

namespace ridgepoint {

StepControls::StepControls(SettingEditor& editor) : m_editor(editor) {
    setObjectName("stepControls");
    makeColumn(this, {4, 0, 4, 0}, 4)->addWidget(makeDivider());
    hide();
}

void StepControls::showSettings(const std::vector<std::string>& keys) {
    if (keys != m_keys) {
        m_keys = keys;
        build();
    }
    for (SettingRow* row : m_rows) {
        row->refresh({});
    }
}

void StepControls::build() {
    for (SettingRow* row : std::exchange(m_rows, {})) {
        row->withdraw();
    }
    if (m_content != nullptr) {
        m_content->hide();
        m_content->deleteLater(); // one of its controls may be at work
    }
    m_content = new QWidget;
    QVBoxLayout* column = tightColumn(m_content);
    std::vector<const SandboxSetting*> ofSandbox;
    for (const std::string& key : m_keys) {
        if (const SandboxSetting* row = sandboxSettingOrNull(key)) {
            ofSandbox.push_back(row);
        } else {
            column->addWidget(m_rows.emplace_back(makeSettingRow(findFormSetting(key), m_editor, m_content)));
        }
    }
    if (!ofSandbox.empty()) {
        std::ranges::sort(ofSandbox); // as in their table
        column->addWidget(new SandboxControls(m_editor.document(), ofSandbox, 1));
    }
    layout()->addWidget(m_content);
    setVisible(!m_keys.empty());
    orderFocusByTree(*parentWidget());
}

} // namespace ridgepoint

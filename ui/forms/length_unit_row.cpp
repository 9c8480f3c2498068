#include "ui/forms/length_unit_row.h"

#include "core/settings/length_unit.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QButtonGroup>
#include <QRadioButton>

#include <algorithm>

namespace ridgepoint {

LengthUnitRow::LengthUnitRow(const Setting& setting, SettingEditor& editor, QWidget* parent)
    : SettingRow(setting, editor, parent), m_buttons(new QButtonGroup(this)) {
    auto* group = new QWidget;
    QHBoxLayout* line = makeRow(group, {}, 4);
    for (const Choice& choice : setting.choices) {
        auto* button = makeButton<QRadioButton>(toQString(setting.key + "." + choice.id), toQString(choice.label()));
        button->setAccessibleName(button->text());
        button->setAccessibleDescription(toQString(setting.help.text()));
        m_buttons->addButton(button, line->count());
        line->addWidget(button);
    }
    setControl(group, Placement::WithoutLabel);
    connect(m_buttons, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked) {
            choose(this->setting().choices.at(static_cast<std::size_t>(index)).id);
        }
    });
}

void LengthUnitRow::showValue(const SettingValue& value) {
    const std::vector<Choice>& choices = setting().choices;
    const auto chosen = std::ranges::find(choices, std::get<std::string>(value), &Choice::id);
    QAbstractButton* button = m_buttons->button(static_cast<int>(chosen - choices.begin()));
    const QSignalBlocker blocker(m_buttons);
    button->setChecked(true);
    control().setFocusProxy(button);
    for (QAbstractButton* each : m_buttons->buttons()) {
        each->setFocusPolicy(each == button ? Qt::StrongFocus : Qt::ClickFocus); // Tab stops at the chosen one
    }
}

void LengthUnitRow::showContext(const Scenario& scenario) {
    m_buttons->button(static_cast<int>(LengthUnit::Tokens))->setEnabled(readsText(scenario.model.shape));
}

} // namespace ridgepoint

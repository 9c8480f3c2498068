#include "ui/forms/choice_rows.h"

#include "ui/theme/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

#include <algorithm>

namespace ridgepoint {

SwitchRow::SwitchRow(const Setting& setting, SettingEditor& editor, QWidget* parent)
    : SettingRow(setting, editor, parent), m_box(new QCheckBox(withoutMnemonic(toQString(setting.label.text())))) {
    setControl(m_box, Placement::WithoutLabel);
    connect(m_box, &QCheckBox::clicked, this, [this](bool on) { choose(on); });
}

void SwitchRow::showValue(const SettingValue& value) {
    m_box->setChecked(value == SettingValue(true));
}

ChoiceRow::ChoiceRow(const Setting& setting, SettingEditor& editor, QWidget* parent, Placement placement)
    : ChoiceRow(setting, editor, parent, placement, new QComboBox) {}

ChoiceRow::ChoiceRow(const Setting& setting, SettingEditor& editor, QWidget* parent, Placement placement,
                     QComboBox* list)
    : SettingRow(setting, editor, parent), m_list(list) {
    if (setting.whenUnset) {
        m_list->addItem(toQString(setting.whenUnset->text()), QString());
    }
    for (const Choice& choice : setting.choices) {
        m_list->addItem(toQString(choice.label()), toQString(choice.id));
        if (*choice.help.english() != '\0') {
            m_list->setItemData(m_list->count() - 1, plainToolTip(toQString(choice.help.text())), Qt::ToolTipRole);
        }
    }
    setControl(m_list, placement);
    connect(m_list, &QComboBox::activated, this, [this](int index) { pick(index); });
}

void ChoiceRow::showValue(const SettingValue& value) {
    const auto* id = std::get_if<std::string>(&value);
    m_list->setCurrentIndex(m_list->findData(id != nullptr ? toQString(*id) : QString()));
}

void ChoiceRow::pick(int index) {
    const std::string id = m_list->itemData(index).toString().toStdString();
    choose(id.empty() ? SettingValue() : SettingValue(id));
}

ChoicesRow::ChoicesRow(const Setting& setting, SettingEditor& editor, QWidget* parent)
    : SettingRow(setting, editor, parent) {
    auto* group = new QWidget;
    auto* grid = new QGridLayout(group);
    grid->setContentsMargins(8, 2, 0, 2);
    grid->setSpacing(3);
    for (const Choice& choice : setting.choices) {
        auto* box = new QCheckBox(withoutMnemonic(toQString(choice.label())));
        box->setObjectName(toQString(setting.key + "." + choice.id));
        box->setAccessibleName(toQString(choice.label()));
        if (*choice.help.english() != '\0') {
            box->setToolTip(plainToolTip(toQString(choice.help.text())));
        }
        connect(box, &QCheckBox::clicked, this, &ChoicesRow::chooseTicked);
        const int place = static_cast<int>(m_boxes.size());
        grid->addWidget(box, place / 2, place % 2);
        m_boxes.push_back(box);
    }
    group->setFocusProxy(m_boxes.front());
    setControl(group, Placement::UnderLabel);
}

void ChoicesRow::showValue(const SettingValue& value) {
    const auto* ids = std::get_if<std::vector<std::string>>(&value);
    for (std::size_t index = 0; index < m_boxes.size(); ++index) {
        m_boxes[index]->setChecked(ids != nullptr && std::ranges::count(*ids, setting().choices[index].id) > 0);
    }
}

void ChoicesRow::chooseTicked() {
    std::vector<std::string> ids;
    for (std::size_t index = 0; index < m_boxes.size(); ++index) {
        if (m_boxes[index]->isChecked()) {
            ids.push_back(setting().choices[index].id);
        }
    }
    choose(ids);
}

} // namespace ridgepoint

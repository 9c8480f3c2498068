#include "ui/analysis/axis_editor.h"

#include "core/settings/setting_table.h"
#include "core/sweep/sweep_views.h"
#include "core/text/input_error.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace ridgepoint {

AxisEditor::AxisEditor(const Document& document, const QString& name, bool isOptional, Qt::Orientation orientation)
    : m_document(document), m_setting(new QComboBox), m_range(new QWidget), m_from(new QLineEdit), m_to(new QLineEdit),
      m_logarithmic(new QCheckBox(tr("Log"))), m_list(new QLineEdit) {
    const auto identify = [&](QWidget* control, const char* suffix, const QString& description) {
        control->setObjectName(name + suffix);
        control->setAccessibleName(description);
        control->setToolTip(description);
    };
    identify(m_setting, ".setting",
             isOptional ? tr("A second setting, which gives a heat map") : tr("The setting to vary"));
    identify(m_from, ".from", tr("First value"));
    identify(m_to, ".to", tr("Last value"));
    identify(m_logarithmic, ".log", tr("Equal ratios in place of equal steps"));
    identify(m_list, ".list", tr("Values, separated by commas"));
    listSettings(isOptional);

    QHBoxLayout* range = makeRow(m_range);
    range->addWidget(m_from);
    range->addWidget(new TextLabel("–", Tone::Muted));
    range->addWidget(m_to);
    range->addWidget(m_logarithmic);
    QHBoxLayout* layout = makeRow(this);
    layout->setDirection(orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    layout->addWidget(m_setting);
    layout->addWidget(m_range, 1);
    layout->addWidget(m_list, 1);
    layout->addStretch();

    connect(m_setting, &QComboBox::activated, this, &AxisEditor::chooseSetting);
    connect(m_logarithmic, &QCheckBox::clicked, this, &AxisEditor::enterValues);
    for (QLineEdit* field : {m_from, m_to, m_list}) {
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (field->isModified()) {
                enterValues();
            }
        });
    }
}

void AxisEditor::listSettings(bool isOptional) {
    if (isOptional) {
        m_setting->addItem(tr("Nothing else"));
    }
    // The common ones first: there are about a hundred.
    for (const Prominence prominence : {Prominence::Common, Prominence::Folded, Prominence::Rare}) {
        if (m_setting->count() > 0) {
            m_setting->insertSeparator(m_setting->count());
        }
        for (const Setting& setting : allSettings()) {
            if (setting.prominence == prominence && setting.type != SettingType::Text) {
                m_setting->addItem(toQString(setting.label.text()), toQString(setting.key));
                m_setting->setItemData(m_setting->count() - 1, plainToolTip(toQString(setting.help.text())),
                                       Qt::ToolTipRole);
            }
        }
    }
    m_setting->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_setting->setMinimumContentsLength(16);
}

void AxisEditor::showAxis(const std::optional<std::string>& vary) {
    std::optional<SweepAxis> axis;
    try {
        axis = vary ? std::optional(SweepAxis(*vary)) : std::nullopt;
    } catch (const InputError&) {
        axis.reset(); // the sweep itself reports it
    }
    m_setting->setCurrentIndex(axis ? m_setting->findData(toQString(axis->setting().key)) : 0);
    m_range->setVisible(axis && axis->range());
    m_list->setVisible(axis && !axis->range());
    if (axis && axis->range()) {
        m_from->setText(toQString(rangeEndText(axis->setting(), axis->range()->from)));
        m_to->setText(toQString(rangeEndText(axis->setting(), axis->range()->to)));
        m_logarithmic->setChecked(axis->isLogarithmic());
    } else if (axis) {
        m_list->setText(toQString(*vary).section('=', 1));
    }
}

const Setting* AxisEditor::chosenSetting() const {
    const QString key = m_setting->currentData().toString();
    return key.isEmpty() ? nullptr : &findSetting(key.toStdString());
}

void AxisEditor::chooseSetting() {
    const Setting* setting = chosenSetting();
    emit edited(setting != nullptr ? usualSweep(*setting, m_document.selectedScenario()) : std::nullopt);
}

void AxisEditor::enterValues() {
    const Setting& setting = *chosenSetting();
    try {
        const std::string vary = m_list->isHidden() ? typedSweep(setting, m_from->text().toStdString(),
                                                                 m_to->text().toStdString(), m_logarithmic->isChecked())
                                                    : setting.key + '=' + m_list->text().toStdString();
        const SweepAxis readable(vary);
        emit edited(vary);
    } catch (const InputError& error) {
        emit refused(toQString(error.what()));
    }
}

} // namespace ridgepoint

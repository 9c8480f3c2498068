#include "ui/forms/setting_row.h"

#include "core/lessons/glossary.h"
#include "core/settings/form_settings.h"
#include "core/settings/length_unit.h"
#include "core/settings/setting_table.h"
#include "core/text/input_error.h"
#include "ui/forms/choice_rows.h"
#include "ui/forms/field_row.h"
#include "ui/forms/length_unit_row.h"
#include "ui/forms/preset_rows.h"
#include "ui/theme/text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>

namespace ridgepoint {

SettingRow::SettingRow(const Setting& setting, SettingEditor& editor, QWidget* parent)
    : QWidget(parent), m_setting(setting), m_editor(editor), m_lines(new QVBoxLayout(this)),
      m_firstLine(new QHBoxLayout) {
    setObjectName(toQString(setting.key) + ".row");
    m_lines->setContentsMargins(6, 2, 6, 2);
    m_lines->setSpacing(2);
    m_firstLine->setSpacing(6);
    m_lines->addLayout(m_firstLine);
}

void SettingRow::refresh(const QString& reasonAbove) {
    const Scenario& scenario = m_editor.document().selectedScenario();
    if (!m_error.isEmpty() || m_shown != valueOf(scenario)) {
        m_error.clear();
        showCurrent();
    }
    showLabel(scenario.job);
    showContext(scenario);
    const std::optional<Phrase> idle = m_setting.whyIdle(scenario);
    const QString reason = idle ? toQString(idle->text()) : QString();
    if (reason != m_idleReason) {
        m_idleReason = reason;
        describe();
    }
    m_reasonRepeats = reason == reasonAbove;
    showNote();
}

void SettingRow::withdraw() {
    if (isVisible()) {
        attempt([this] { showCurrent(); });
    }
    hide();
}

void SettingRow::setHighlighted(bool highlighted) {
    m_highlighted = highlighted;
    update();
}

void SettingRow::setControl(QWidget* control, Placement placement) {
    const QString name = toQString(m_setting.label.text());
    m_control = control;
    control->setObjectName(toQString(m_setting.key));
    control->setAccessibleName(name);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    ignoreWheel(control);
    if (placement != Placement::WithoutLabel) {
        m_label = makeParagraph(name);
        m_label->setMinimumWidth(1); // so that all rows divide their width alike
        m_firstLine->addWidget(m_label, 10);
    }
    if (placement == Placement::UnderLabel) {
        m_lines->addWidget(control);
    } else {
        m_firstLine->addWidget(control, 11, Qt::AlignVCenter);
    }
    describe();
}

void SettingRow::addBeside(QWidget* widget) {
    m_firstLine->addWidget(widget);
}

void SettingRow::addBelow(QWidget* widget) {
    m_lines->addWidget(widget);
}

void SettingRow::ignoreWheel(QWidget* widget) {
    if (widget->focusPolicy() == Qt::WheelFocus) {
        widget->setFocusPolicy(Qt::StrongFocus);
    }
    widget->installEventFilter(this);
}

SettingValue SettingRow::valueOf(const Scenario& scenario) const {
    return m_setting.get(scenario);
}

bool SettingRow::attempt(const std::function<void()>& edit) {
    m_error.clear();
    try {
        edit();
    } catch (const InputError& error) {
        m_error = QString::fromUtf8(error.what());
        if (const QString place = toQString(m_setting.key) + ": "; m_error.startsWith(place)) {
            m_error.remove(0, place.size()); // the note stands at that place
        }
    }
    showNote();
    return m_error.isEmpty();
}

void SettingRow::choose(const SettingValue& value) {
    attempt([&] { m_editor.set(m_setting, value); });
    showCurrent();
}

void SettingRow::showCurrent() {
    m_shown = valueOf(m_editor.document().selectedScenario());
    showValue(*m_shown);
}

bool SettingRow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

void SettingRow::paintEvent(QPaintEvent* /*event*/) {
    if (m_highlighted) {
        QColor fill = palette().color(QPalette::Highlight);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(fill, 1.5));
        fill.setAlphaF(0.16F);
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 0.75, -1, -0.75), 5, 5);
    }
}

void SettingRow::showLabel(Job job) {
    const QString name = toQString(labelInJob(m_setting, job).text());
    if (m_label != nullptr && name != m_label->text()) {
        m_label->setText(name);
        m_control->setAccessibleName(name);
    }
}

/// The row has the tooltip, so that the label and a disabled control show it too.
void SettingRow::describe() {
    QString help = toQString(m_setting.help.text());
    if (const GlossaryEntry* entry = glossaryEntryForSetting(m_setting.key)) {
        help += '\n' + tr("Press F1 for “%1” in the glossary.").arg(toQString(entry->term.text()));
    }
    if (!m_idleReason.isEmpty()) {
        help += "\n\n" + m_idleReason;
    }
    const bool isKeyOfFiles = settingOrNull(m_setting.key) != nullptr;
    setToolTip(plainToolTip(isKeyOfFiles ? help + "\n\n" + toQString(m_setting.key) : help));
    m_control->setToolTip(toolTip());
    m_control->setAccessibleDescription(help);
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        part->setEnabled(m_idleReason.isEmpty() || part == m_note);
    }
}

void SettingRow::showNote() {
    const QString reason = m_reasonRepeats ? QString() : m_idleReason;
    const QString text = m_error.isEmpty() ? reason : m_error;
    if (text == (m_note != nullptr ? m_note->text() : QString())) {
        return;
    }
    if (m_note == nullptr) {
        m_note = makeParagraph();
        m_note->setObjectName(toQString(m_setting.key) + ".note");
        m_note->setEmphasis(0.9);
        m_note->setMinimumWidth(1); // a long word of the user's must not widen the form
        m_lines->addWidget(m_note);
    }
    m_note->setTone(m_error.isEmpty() ? Tone::Muted : Tone::Bad);
    m_note->setText(text);
    m_note->setVisible(!text.isEmpty());
}

SettingRow* makeSettingRow(const Setting& setting, SettingEditor& editor, QWidget* parent) {
    if (setting.key == "hardware") {
        return new DeviceRow(setting, editor, parent);
    }
    if (setting.key == "model") {
        return new ModelRow(setting, editor, parent);
    }
    if (setting.key == lengthUnitSetting().key) {
        return new LengthUnitRow(setting, editor, parent);
    }
    switch (setting.type) {
    case SettingType::Switch: return new SwitchRow(setting, editor, parent);
    case SettingType::Choice: return new ChoiceRow(setting, editor, parent);
    case SettingType::Choices: return new ChoicesRow(setting, editor, parent);
    case SettingType::Integer:
    case SettingType::Real:
    case SettingType::Text: break;
    }
    return new FieldRow(setting, editor, parent);
}

} // namespace ridgepoint

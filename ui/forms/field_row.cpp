#include "ui/forms/field_row.h"

#include "core/schema/setting_units.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "ui/forms/quantity_field.h"
#include "ui/theme/text.h"

#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSlider>

namespace ridgepoint {
namespace {

bool readsBackAs(const Setting& setting, const std::string& text, const SettingValue& value) {
    try {
        return parseSetting(setting, text) == value;
    } catch (const InputError&) {
        return false; // a translated unit
    }
}

/// "273 GB/s" or "100M", with more digits where rounding would hide some that a person gave. The digits of a computed
/// value, such as a model's size, stay rounded.
std::string fieldText(const Setting& setting, const SettingValue& value) {
    if (std::holds_alternative<std::monostate>(value)) {
        return {};
    }
    if (setting.unit == Unit::Share) {
        constexpr int digits = 4;
        const std::string percent = formatNumber(100 * std::get<double>(value), digits) + '%';
        return readsBackAs(setting, percent, value) ? percent : describeSetting(setting, value);
    }
    constexpr std::size_t longestTyped = 15;
    std::string described = describeSetting(setting, value);
    const std::string exact = spellSetting(setting, value);
    if (setting.unit == Unit::Parameters || exact.size() > longestTyped || readsBackAs(setting, described, value)) {
        return described;
    }
    return std::string(trimmed(exact + ' ' + std::string(unitSymbol(setting.unit))));
}

} // namespace

FieldRow::FieldRow(const Setting& setting, SettingEditor& editor, QWidget* parent)
    : SettingRow(setting, editor, parent), m_field(new QuantityField), m_scale(sliderScale(setting)) {
    if (setting.whenUnset) {
        m_field->lineEdit()->setPlaceholderText(toQString(setting.whenUnset->text()));
    }
    if (setting.type == SettingType::Text) {
        m_field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    }
    setControl(m_field, Placement::BesideLabel);
    connect(m_field, &QuantityField::entered, this, &FieldRow::enter);
    connect(m_field, &QuantityField::stepped, this, &FieldRow::step);
    connect(m_field, &QuantityField::cancelled, this, [this] { attempt([this] { showCurrent(); }); });
    if (m_scale) {
        addSlider();
    }
}

void FieldRow::addSlider() {
    m_slider = new QSlider(Qt::Horizontal);
    m_slider->setObjectName(toQString(setting().key) + ".slider");
    m_slider->setAccessibleName(m_field->accessibleName());
    m_slider->setRange(0, SliderScale::lastPosition);
    m_slider->setSingleStep(SliderScale::lastPosition / 100);
    m_slider->setPageStep(SliderScale::lastPosition / 10);
    ignoreWheel(m_slider);
    addBelow(m_slider);

    Document* document = &editor().document();
    connect(m_slider, &QSlider::sliderPressed, document, &Document::beginGesture);
    connect(m_slider, &QSlider::sliderReleased, document, &Document::endGesture);
    // A click on the track moves the handle before it counts as pressed, and belongs to the drag that follows.
    connect(m_slider, &QSlider::actionTriggered, document, [document](int action) {
        if (action == QSlider::SliderMove) {
            document->beginGesture();
        }
    });
    connect(m_slider, &QSlider::valueChanged, this, [this](int position) {
        const QScopedValueRollback sliding(m_sliding, true);
        choose(m_scale->valueAt(position));
    });
}

void FieldRow::showValue(const SettingValue& value) {
    if (!m_typing) {
        m_field->showText(toQString(fieldText(setting(), value)));
    }
    const auto* number = std::get_if<double>(&value);
    if (m_slider != nullptr && number != nullptr && !m_sliding) {
        const QSignalBlocker blocker(m_slider);
        m_slider->setValue(m_scale->positionOf(*number));
    }
}

void FieldRow::enter(const QString& text, bool finished) {
    const bool blank = text.trimmed().isEmpty();
    if (blank && !finished) {
        return;
    }
    const QScopedValueRollback typing(m_typing, !finished);
    const bool accepted = attempt([&] {
        const bool unset = blank && setting().whenUnset;
        editor().set(setting(), unset ? SettingValue() : parseSetting(setting(), text.toStdString()));
    });
    if (accepted) {
        showCurrent();
    }
}

void FieldRow::step(bool up) {
    const SettingValue value = valueOf(editor().document().selectedScenario());
    if (const auto* number = std::get_if<double>(&value)) {
        choose(steppedValue(setting(), *number, up));
    }
}

} // namespace ridgepoint

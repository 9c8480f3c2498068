#pragma once

#include "ui/forms/number_steps.h"
#include "ui/forms/setting_row.h"

class QSlider;

namespace ridgepoint {

class QuantityField;

/// A typed number or text. Bandwidth and model size also get a slider, named "key.slider".
class FieldRow : public SettingRow {
public:
    FieldRow(const Setting& setting, SettingEditor& editor, QWidget* parent);

private:
    void addSlider();
    void showValue(const SettingValue& value) override;
    void enter(const QString& text, bool finished);
    void step(bool up);

    QuantityField* m_field;
    QSlider* m_slider = nullptr;
    std::optional<SliderScale> m_scale;
    bool m_typing = false;
    bool m_sliding = false;
};

} // namespace ridgepoint

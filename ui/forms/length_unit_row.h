#pragma once

#include "ui/forms/setting_row.h"

class QButtonGroup;

namespace ridgepoint {

/// Samples, tokens and steps side by side, above the field of the one that is chosen. Each button is named "key.id".
class LengthUnitRow : public SettingRow {
public:
    LengthUnitRow(const Setting& setting, SettingEditor& editor, QWidget* parent);

private:
    void showValue(const SettingValue& value) override;
    void showContext(const Scenario& scenario) override;

    QButtonGroup* m_buttons;
};

} // namespace ridgepoint

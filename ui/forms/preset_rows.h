#pragma once

#include "ui/forms/choice_rows.h"

#include <QCoreApplication>

namespace ridgepoint {

class HubId;

/// A list of presets that also names what is none of them, with a button beside it.
class PresetRow : public ChoiceRow {
protected:
    PresetRow(const Setting& setting, SettingEditor& editor, QWidget* parent, QComboBox* emptyList);

    void addButton(const QString& name, const QString& text, const QString& help, const std::function<void()>& action);
    /// `value` is the id of an item, or else the text for an extra item at the top.
    void showValue(const SettingValue& value) override;
    void pick(int index) override;
};

/// The hardware presets, then the user's own devices.
class DeviceRow : public PresetRow {
    Q_DECLARE_TR_FUNCTIONS(ridgepoint::DeviceRow)

public:
    DeviceRow(const Setting& setting, SettingEditor& editor, QWidget* parent);

private:
    SettingValue valueOf(const Scenario& scenario) const override;
    void pick(int index) override;
    void listSavedDevices();
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::vector<Device> m_saved;
};

/// The model presets by family, searched by typing, and any other model by its Hugging Face id.
class ModelRow : public PresetRow {
    Q_DECLARE_TR_FUNCTIONS(ridgepoint::ModelRow)

public:
    ModelRow(const Setting& setting, SettingEditor& editor, QWidget* parent);

private:
    SettingValue valueOf(const Scenario& scenario) const override;
    void importFromHub(const HubId& id, const std::string& config);
};

} // namespace ridgepoint

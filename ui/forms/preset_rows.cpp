#include "ui/forms/preset_rows.h"

#include "core/files/hub_model.h"
#include "core/import/hf_config.h"
#include "core/presets/defaults.h"
#include "core/presets/hardware_presets.h"
#include "core/presets/model_presets.h"
#include "ui/files/device_library.h"
#include "ui/forms/hardware_dialog.h"
#include "ui/forms/model_import.h"
#include "ui/forms/model_list.h"
#include "ui/theme/text.h"

#include <QComboBox>
#include <QEvent>
#include <QPushButton>

#include <algorithm>

namespace ridgepoint {
namespace {

// Prefixes of item ids that no preset has.
constexpr std::string_view extraPrefix = "extra:";
constexpr std::string_view savedPrefix = "saved:";

std::string extraId(const std::string& label) {
    return std::string(extraPrefix) + label;
}

std::string savedId(const Device& device) {
    return std::string(savedPrefix) + device.name;
}

bool hasPrefix(const QComboBox& list, int index, std::string_view prefix) {
    return list.itemData(index).toString().startsWith(toQString(prefix));
}

} // namespace

PresetRow::PresetRow(const Setting& setting, SettingEditor& editor, QWidget* parent, QComboBox* emptyList)
    : ChoiceRow(setting, editor, parent, Placement::WithoutLabel, emptyList) {
    if (setting.whenUnset) {
        list().removeItem(0);
    }
}

void PresetRow::addButton(const QString& name, const QString& text, const QString& help,
                          const std::function<void()>& action) {
    QPushButton* button = makeButton(name, text, plainToolTip(help));
    button->setAccessibleName(help);
    connect(button, &QPushButton::clicked, this, action);
    addBeside(button);
}

void PresetRow::showValue(const SettingValue& value) {
    const auto& id = std::get<std::string>(value);
    const bool hasExtra = hasPrefix(list(), 0, extraPrefix);
    if (id.starts_with(extraPrefix)) {
        if (!hasExtra) {
            list().insertItem(0, QString());
        }
        list().setItemText(0, toQString(id.substr(extraPrefix.size())));
        list().setItemData(0, toQString(id));
    } else if (hasExtra) {
        list().removeItem(0);
    }
    ChoiceRow::showValue(value);
}

void PresetRow::pick(int index) {
    if (!hasPrefix(list(), index, extraPrefix)) {
        ChoiceRow::pick(index);
    }
}

DeviceRow::DeviceRow(const Setting& setting, SettingEditor& editor, QWidget* parent)
    : PresetRow(setting, editor, parent, new QComboBox) {
    addButton("hardwareDetails", tr("Details…"), tr("See this device's figures and sources, or make your own device"),
              [this] {
                  editHardware(this->editor().document(), window());
                  listSavedDevices();
              });
    listSavedDevices();
}

SettingValue DeviceRow::valueOf(const Scenario& scenario) const {
    const Device& device = scenario.hardware;
    if (std::ranges::find(m_saved, device) != m_saved.end()) {
        return savedId(device);
    }
    if (device.base.empty()) {
        return extraId(deviceLabel(device));
    }
    const HardwarePreset& preset = findHardwarePreset(device.base);
    if (device == preset.device) {
        return preset.id;
    }
    const bool renamed = device.name != preset.device.name;
    return extraId(renamed ? device.name : tr("%1, edited").arg(toQString(preset.shortName)).toStdString());
}

void DeviceRow::pick(int index) {
    const auto saved = std::ranges::find(m_saved, list().itemData(index).toString().toStdString(), savedId);
    if (saved == m_saved.end()) {
        PresetRow::pick(index);
        return;
    }
    attempt([&] { useDevice(editor().document(), *saved); });
    showCurrent();
}

void DeviceRow::listSavedDevices() {
    while (hasPrefix(list(), list().count() - 1, savedPrefix)) {
        list().removeItem(list().count() - 1);
    }
    m_saved = savedDevices();
    for (const Device& device : m_saved) {
        list().addItem(toQString(device.name), toQString(savedId(device)));
    }
    showCurrent();
}

/// Another dialog or another instance may have saved a device since the list was last used.
bool DeviceRow::eventFilter(QObject* watched, QEvent* event) {
    const bool aboutToUse = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::FocusIn;
    if (aboutToUse && savedDevices() != m_saved) {
        listSavedDevices();
    }
    return PresetRow::eventFilter(watched, event);
}

ModelRow::ModelRow(const Setting& setting, SettingEditor& editor, QWidget* parent)
    : PresetRow(setting, editor, parent, new ModelList) {
    const auto& models = static_cast<ModelList&>(list());
    connect(&models, &ModelList::presetChosen, this, [this](const std::string& id) { choose(id); });
    connect(&models, &ModelList::configFound, this, &ModelRow::importFromHub);
    addButton("importModel", tr("Import…"), tr("Import a model from its Hugging Face config.json"),
              [this] { chooseModelConfig(this->editor(), window()); });
}

SettingValue ModelRow::valueOf(const Scenario& scenario) const {
    const Model& model = scenario.model;
    const bool isListed = model.source == ModelSource::Preset && presetModelId(model) == model.name;
    return isListed ? model.name : extraId(modelLabel(model));
}

void ModelRow::importFromHub(const HubId& id, const std::string& config) {
    attempt([&] {
        try {
            const Model model = hubModel(id, config);
            editor().editJob(tr("Import Model"), [&](Scenario& scenario) { setModel(scenario, model); });
        } catch (const UnsupportedModelType& refusal) {
            offerEstimateBySize(editor(), refusal, window());
        }
    });
}

} // namespace ridgepoint

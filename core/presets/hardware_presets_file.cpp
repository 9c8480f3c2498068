#include "core/base/embedded_files.h"
#include "core/presets/hardware_presets.h"
#include "core/schema/device_json.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using Json = nlohmann::json;
using Texts = std::vector<std::string>;

void readProvenance(const Json& listed, HardwarePreset& preset) {
    // Prices vary, a run seldom draws the rated power, and nodes come in several sizes.
    for (const Setting& setting : deviceSettings()) {
        if (setting.section == Section::Costs || setting.key == "hardware.devices_per_node") {
            preset.provenance[setting.key] = Provenance::Assumed;
        }
    }
    for (const auto& [word, provenance] : {std::pair{"published", Provenance::Published},
                                           {"derived", Provenance::Derived},
                                           {"measured", Provenance::Measured},
                                           {"assumed", Provenance::Assumed}}) {
        for (const std::string& key : listed.value(word, Texts())) {
            preset.provenance["hardware." + key] = provenance;
        }
    }
}

HardwarePreset readPreset(const Json& entry, const std::vector<HardwarePreset>& earlier) {
    static const Schema schema(deviceKeys());
    const auto like = std::ranges::find(earlier, entry.value("like", ""), &HardwarePreset::id);
    HardwarePreset preset = like != earlier.end() ? *like : HardwarePreset();
    preset.id = entry.at("id").get<std::string>();
    preset.shortName = entry.at("short_name").get<std::string>();
    preset.devices = entry.value("devices", 1);
    preset.aliases = entry.value("aliases", Texts());
    preset.priced = entry.value("priced", preset.priced);
    preset.notes = entry.value("notes", Texts());
    preset.sources = entry.at("sources").get<Texts>();

    Fields fields(schema);
    fields.add("hardware", entry.at("hardware"));
    Scenario scenario;
    scenario.hardware = preset.device;
    for (const std::string& key : readFigures(fields, scenario)) {
        preset.provenance[key] = Provenance::Measured;
    }
    readProvenance(entry.value("provenance", Json::object()), preset);
    preset.device = scenario.hardware;
    preset.device.base = preset.id;
    return preset;
}

/// Each entry's `hardware` is written as in a scenario; `like` starts it from an earlier entry.
std::vector<HardwarePreset> readHardwarePresets(std::string_view text) {
    std::vector<HardwarePreset> presets;
    for (const Json& entry : Json::parse(text)) {
        presets.push_back(readPreset(entry, presets));
    }
    return presets;
}

} // namespace

const std::vector<HardwarePreset>& hardwarePresets() {
    static const std::vector<HardwarePreset> presets = readHardwarePresets(embeddedText("data/hardware.json"));
    return presets;
}

} // namespace ridgepoint

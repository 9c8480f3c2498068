#include "core/files/presets_json.h"

#include "core/cost/layers/network_cost.h"
#include "core/files/shape_json.h"
#include "core/presets/model_presets.h"
#include "core/schema/device_json.h"

namespace ridgepoint {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson entryOf(const HardwarePreset& preset) {
    return {{"id", preset.id},
            {"name", preset.device.name},
            {"aliases", preset.aliases},
            {"devices", preset.devices},
            {"hardware", deviceJson(preset.device)},
            {"notes", preset.notes},
            {"sources", preset.sources}};
}

OrderedJson entryOf(const ModelPreset& preset) {
    OrderedJson entry{{"id", preset.id}, {"name", preset.name}};
    const ParameterCounts counts = countParameters(preset.model.shape);
    writeField(entry, "parameters", counts.total);
    writeField(entry, "active_parameters", counts.active);
    entry["shape"] = isTransformer(preset.model.shape) ? shapeJson(preset.model) : OrderedJson();
    entry["source"] = preset.source;
    return entry;
}

template <typename Preset>
OrderedJson listOf(const std::vector<Preset>& presets) {
    OrderedJson list = OrderedJson::array();
    for (const Preset& preset : presets) {
        list.push_back(entryOf(preset));
    }
    return list;
}

} // namespace

std::string writePresets() {
    return jsonText({{"hardware", listOf(hardwarePresets())}, {"models", listOf(modelPresets())}});
}

std::string writePreset(const HardwarePreset& preset) {
    return jsonText(entryOf(preset));
}

} // namespace ridgepoint

#include "core/files/presets_json.h"

#include "core/base/mapped.h"
#include "core/cost/layers/network_cost.h"
#include "core/files/shape_json.h"
#include "core/presets/model_presets.h"
#include "core/presets/remembered_devices.h"
#include "core/schema/device_json.h"

namespace ridgepoint {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson hardwareEntry(const HardwarePreset& preset) {
    return {{"id", preset.id},
            {"name", preset.device.name},
            {"aliases", preset.aliases},
            {"devices", preset.devices},
            {"hardware", deviceJson(preset.device)},
            {"notes", preset.notes},
            {"sources", preset.sources},
            {"priced", preset.priced.empty() ? OrderedJson() : OrderedJson(preset.priced)}};
}

OrderedJson modelEntry(const ModelPreset& preset) {
    OrderedJson entry{{"id", preset.id}, {"name", preset.name}};
    const ParameterCounts counts = countParameters(preset.model.shape);
    writeField(entry, "parameters", counts.total);
    writeField(entry, "active_parameters", counts.active);
    entry["shape"] = isTransformer(preset.model.shape) ? shapeJson(preset.model) : OrderedJson();
    entry["source"] = preset.source;
    entry["family"] = preset.family;
    return entry;
}

} // namespace

std::string writePresets() {
    return jsonText({{"hardware", mapped(hardwarePresets(), hardwareEntry)},
                     {"models", mapped(modelPresets(), modelEntry)},
                     {"remembered", mapped(mapped(rememberedDevices(), asPreset), hardwareEntry)}});
}

std::string writePreset(const HardwarePreset& preset) {
    return jsonText(hardwareEntry(preset));
}

} // namespace ridgepoint

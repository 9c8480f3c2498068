#include "core/presets/hardware_presets.h"

#include "core/base/mapped.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/phrase.h"

namespace ridgepoint {
namespace {

using PresetsByName = std::map<std::string, const HardwarePreset*, std::less<>>;

/// People write "NVIDIA GeForce RTX 4090" and "RTX 4090" alike.
std::string withoutBrand(std::string_view name) {
    std::string bare = normalizedName(name);
    for (const std::string_view brand : {"nvidia", "geforce", "amd", "instinct"}) {
        bare.erase(0, bare.starts_with(brand) ? brand.size() : 0);
    }
    return bare;
}

PresetsByName indexPresets() {
    PresetsByName index;
    for (const HardwarePreset& preset : hardwarePresets()) {
        index.emplace(preset.id, &preset);
        for (const std::string& name : {preset.id, preset.shortName, preset.device.name}) {
            index.emplace(withoutBrand(name), &preset);
        }
        for (const std::string& alias : preset.aliases) {
            index.emplace(withoutBrand(alias), &preset);
        }
    }
    return index;
}

const PresetsByName& presetsByName() {
    static const PresetsByName index = indexPresets();
    return index;
}

} // namespace

InputError unknownPreset(std::string_view name) {
    const PresetsByName& index = presetsByName();
    const std::vector<std::string> ids = mapped(hardwarePresets(), &HardwarePreset::id);
    const std::string similar = similarName(withoutBrand(name), mapped(index, &PresetsByName::value_type::first));
    if (similar.empty()) {
        return InputError(Phrase("hardware", "There is no hardware preset {0}. The presets are {1}.")
                              .with(inQuotes(name), commaList(ids)));
    }
    return InputError(Phrase("hardware", "There is no hardware preset {0}. The nearest is {1}. The presets are {2}.")
                          .with(inQuotes(name), index.at(similar)->id, commaList(ids)));
}

const HardwarePreset* hardwarePresetOrNull(std::string_view name) {
    const PresetsByName& index = presetsByName();
    auto found = index.find(name);
    if (found == index.end()) {
        found = index.find(withoutBrand(name));
    }
    return found != index.end() ? found->second : nullptr;
}

const HardwarePreset& findHardwarePreset(std::string_view name) {
    if (const HardwarePreset* preset = hardwarePresetOrNull(name)) {
        return *preset;
    }
    throw unknownPreset(name);
}

bool runsLikePreset(const Device& device) {
    if (device.base.empty()) {
        return false;
    }
    const Device& preset = findHardwarePreset(device.base).device;
    return preset.peakTflops == device.peakTflops && preset.bandwidthGbS == device.bandwidthGbS;
}

Count usualDevices(const Device& device) {
    return device.base.empty() ? 1 : findHardwarePreset(device.base).devices;
}

std::string deviceLabel(const Device& device) {
    if (!device.base.empty()) {
        const HardwarePreset& preset = findHardwarePreset(device.base);
        if (device.name.empty() || device.name == preset.device.name) {
            return preset.shortName;
        }
    }
    return device.name.empty() ? Phrase("hardware", "Custom device").text() : device.name;
}

std::vector<std::string> translatedNotes(const HardwarePreset& preset) {
    constexpr const char* context = "PresetNotes"; // as in resources/translations/update.cmake
    auto notes = mapped(preset.notes, [](const std::string& note) { return Phrase{context, note.c_str()}.text(); });
    if (!preset.priced.empty()) {
        notes.push_back(
            Phrase("hardware", "The prices are those of {0}. Of a range, the middle is taken.").with(preset.priced));
    }
    return notes;
}

} // namespace ridgepoint

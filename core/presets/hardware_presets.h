#pragma once

#include "core/scenario/scenario.h"
#include "core/text/input_error.h"

#include <map>
#include <string_view>
#include <vector>

namespace ridgepoint {

/// Published figures were read in the maker's own documents, and second-hand ones in somebody else's.
enum class Provenance { Published, SecondHand, Derived, Measured, Assumed, Edited };

/// One figure of a device, ready to show: "BF16 peak", "125 TFLOP/s", derived.
struct DeviceFigure {
    std::string label;
    std::string value;
    Provenance provenance = Provenance::SecondHand;
};

struct HardwarePreset {
    std::string id;
    std::string shortName; // "DGX Spark"
    Device device;
    Count devices = 1;
    std::string priced; // the month of its prices, "2026-11"
    std::vector<std::string> notes;
    std::vector<std::string> sources;
    std::vector<std::string> aliases;
    std::map<std::string, Provenance> provenance; // by setting key, of the figures that are not second-hand
};

const std::vector<HardwarePreset>& hardwarePresets();

/// Accepts ids, names and aliases in any letter case. Throws InputError, naming the nearest preset.
const HardwarePreset& findHardwarePreset(std::string_view name);
const HardwarePreset* hardwarePresetOrNull(std::string_view name);
InputError unknownPreset(std::string_view name);

/// Every figure that the estimate uses, the assumed ones too.
std::vector<DeviceFigure> deviceFigures(const Device& device);
std::string provenanceLabel(Provenance provenance);

/// Whether it has a preset's peaks and bandwidth, whatever its name, price or capacity.
bool runsLikePreset(const Device& device);

/// 1, unless the device is of a preset that is a whole cluster.
Count usualDevices(const Device& device);

/// The short name of a preset, or the name of a custom device.
std::string deviceLabel(const Device& device);

/// Llama 3.1 8B with LoRA on one DGX Spark.
Scenario defaultScenario();

/// The preset's notes and the date of its prices, in the language of text for people.
std::vector<std::string> translatedNotes(const HardwarePreset& preset);

} // namespace ridgepoint

#include "core/cost/setup/roof.h"
#include "core/presets/hardware_presets.h"
#include "core/schema/setting.h"

namespace ridgepoint {
namespace {

/// The device with what the estimate assumes in place of each unknown figure.
Scenario withAssumptions(Scenario scenario) {
    const Device given = scenario.hardware;
    Device& device = scenario.hardware;
    device.reserveGib = memoryReserve(given) / gibibyte;
    device.devicesPerNode = static_cast<int>(devicesPerNode(scenario));
    device.networkGbS = given.networkGbS.value_or(assumedNetworkGbS);
    device.ssdReadGbS = given.ssdReadGbS.value_or(assumedSsdGbS);
    device.ssdWriteGbS = given.ssdWriteGbS.value_or(assumedSsdGbS);
    device.hostBandwidthGbS = given.hostBandwidthGbS.value_or(assumedHostBandwidthGbS);
    if (!given.unifiedMemory) {
        device.hostLinkGbS = given.hostLinkGbS.value_or(assumedHostLinkGbS);
    }
    device.achieved.bandwidth = bandwidthShare(given);
    for (const Precision precision : allPrecisions) {
        device.achieved.matmul[precision] =
            given.peakTflops[precision] ? std::optional(matmulShare(given, precision)) : std::nullopt;
    }
    return scenario;
}

Provenance provenanceOf(const Setting& setting, const Scenario& scenario) {
    const SettingValue value = setting.get(scenario);
    if (value == SettingValue()) {
        return Provenance::Assumed;
    }
    if (scenario.hardware.base.empty()) {
        return Provenance::Edited;
    }
    const HardwarePreset& preset = findHardwarePreset(scenario.hardware.base);
    Scenario original;
    original.hardware = preset.device;
    if (value != setting.get(original)) {
        return Provenance::Edited;
    }
    const auto listed = preset.provenance.find(setting.key);
    return listed != preset.provenance.end() ? listed->second : Provenance::SecondHand;
}

} // namespace

std::vector<DeviceFigure> deviceFigures(const Device& device) {
    Scenario given;
    given.hardware = device;
    const Scenario used = withAssumptions(given);
    std::vector<DeviceFigure> figures;
    for (const Setting& setting : deviceSettings()) {
        const SettingValue value = setting.get(used);
        const bool unlimitedHost = setting.key == "hardware.host_memory_gib" && !device.unifiedMemory;
        if (value != SettingValue() || unlimitedHost) {
            figures.push_back({setting.label.text(), describeSetting(setting, value), provenanceOf(setting, given)});
        }
    }
    return figures;
}

std::string provenanceLabel(Provenance provenance) {
    constexpr EnumArray<Provenance, Phrase> labels{{Phrase("hardware", "published"), Phrase("hardware", "second-hand"),
                                                    Phrase("hardware", "derived"), Phrase("hardware", "measured"),
                                                    Phrase("hardware", "assumed"), Phrase("hardware", "entered")}};
    return labels[provenance].text();
}

} // namespace ridgepoint

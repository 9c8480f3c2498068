#include "core/presets/remembered_devices.h"

#include "core/base/mapped.h"
#include "core/text/names.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <mutex>

namespace ridgepoint {
namespace {

std::mutex rememberedLock; // sweeps look names up on other threads
std::vector<Device> remembered;

InputError unknownHardware(std::string_view name) {
    const auto names = mapped(rememberedDevices(), [](const Device& device) { return inQuotes(device.name); });
    const std::string presets = unknownPreset(name).what();
    return InputError(names.empty()
                          ? presets
                          : Phrase("hardware", "{0} Your remembered devices are {1}.").with(presets, commaList(names)));
}

} // namespace

void setRememberedDevices(std::vector<Device> devices) {
    const std::scoped_lock lock(rememberedLock);
    remembered = std::move(devices);
}

std::vector<Device> rememberedDevices() {
    const std::scoped_lock lock(rememberedLock);
    return remembered;
}

HardwarePreset asPreset(const Device& device) {
    HardwarePreset preset;
    preset.id = preset.shortName = device.name;
    preset.device = device;
    preset.devices = usualDevices(device);
    return preset;
}

Device findRememberedDevice(std::string_view name) {
    std::vector<Device> devices = rememberedDevices();
    const bool isExact = std::ranges::count(devices, name, &Device::name) > 0;
    std::erase_if(devices, [&](const Device& device) {
        return isExact ? device.name != name : normalizedName(device.name) != normalizedName(name);
    });
    if (devices.size() != 1) {
        throw unknownHardware(name);
    }
    return devices.front();
}

} // namespace ridgepoint

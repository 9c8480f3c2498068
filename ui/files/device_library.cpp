#include "ui/files/device_library.h"

#include "core/presets/remembered_devices.h"
#include "core/text/input_error.h"
#include "ui/files/atomic_write.h"
#include "ui/files/file_reading.h"
#include "ui/files/paths.h"

#include <QCryptographicHash>

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr qint64 largestDeviceFile = 1 << 20;

/// Named by a hash, because a device's name may be anything.
QString deviceFile(const std::string& name) {
    const QByteArray hash = QCryptographicHash::hash(QByteArray::fromStdString(name), QCryptographicHash::Sha256);
    return dataFolder("devices").filePath(hash.toHex().left(16) + ".json");
}

std::optional<Device> readDeviceFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    try {
        return readDevice(decodedText(file.read(largestDeviceFile).toStdString()));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

std::vector<Device> savedDevices() {
    std::vector<Device> devices;
    for (const QFileInfo& entry : dataFolder("devices").entryInfoList({"*.json"}, QDir::Files)) {
        if (std::optional<Device> device = readDeviceFile(entry.filePath())) {
            devices.push_back(std::move(*device));
        }
    }
    std::ranges::sort(devices, {}, &Device::name);
    return devices;
}

void loadSavedDevices() {
    setRememberedDevices(savedDevices());
}

void saveDevice(const Device& device) {
    dataFolder("devices").mkpath(".");
    writeFileAtomically(deviceFile(device.name), QByteArray::fromStdString(writeDevice(device)));
    loadSavedDevices();
}

void forgetDevice(const std::string& name) {
    QFile::remove(deviceFile(name));
    loadSavedDevices();
}

} // namespace ridgepoint

#include "core/measure/host.h"

#include "core/base/system.h"
#include "core/text/names.h"

#include <algorithm>
#include <charconv>
#include <fstream>
#include <optional>

namespace ridgepoint {
namespace {

/// What follows the colon on the first line that starts with `key`; the whole line if it has no colon.
std::string systemField(const char* path, std::string_view key = {}) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(key)) {
            return std::string(trimmed(std::string_view(line).substr(line.find(':') + 1)));
        }
    }
    return {};
}

std::optional<double> leadingNumber(const std::string& text) {
    std::uint64_t value = 0;
    const bool read = std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
    return read ? std::optional(static_cast<double>(value)) : std::nullopt;
}

} // namespace

std::string processorName() {
    return systemField("/proc/cpuinfo", "model name");
}

Bytes availableMemory() {
    const std::optional<double> kibibytes = leadingNumber(systemField("/proc/meminfo", "MemAvailable"));
    const Bytes unused = kibibytes ? Bytes{1024 * *kibibytes} : installedMemory() / 2;
    const std::optional<double> limit = leadingNumber(systemField("/sys/fs/cgroup/memory.max"));
    return limit ? std::min(unused, Bytes{*limit}) : unused;
}

} // namespace ridgepoint

#include "core/measure/host.h"

#include "core/text/names.h"

#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <numeric>
#include <optional>
#include <thread>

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
    double value = 0;
    const bool read = std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
    return read ? std::optional(value) : std::nullopt;
}

} // namespace

std::vector<int> allowedProcessors() {
    std::vector<int> processors;
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) {
        processors.resize(std::max(1U, std::thread::hardware_concurrency()));
        std::iota(processors.begin(), processors.end(), 0);
        return processors;
    }
    for (int processor = 0; processor < CPU_SETSIZE; ++processor) {
        if (CPU_ISSET(processor, &allowed)) {
            processors.push_back(processor);
        }
    }
    return processors;
}

void pinThisThread(int processor) {
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET(processor, &only);
    sched_setaffinity(0, sizeof only, &only); // a thread that stays unpinned only measures less steadily
}

std::string processorName() {
    return systemField("/proc/cpuinfo", "model name");
}

Bytes installedMemory() {
    return {static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE))};
}

Bytes availableMemory() {
    const std::optional<double> kibibytes = leadingNumber(systemField("/proc/meminfo", "MemAvailable"));
    const Bytes unused = kibibytes ? Bytes{1024 * *kibibytes} : installedMemory() / 2;
    const std::optional<double> limit = leadingNumber(systemField("/sys/fs/cgroup/memory.max"));
    return limit ? std::min(unused, Bytes{*limit}) : unused;
}

} // namespace ridgepoint

#include "core/base/system.h"

#include "core/base/parallel.h"

#include <cstdlib>
#include <numeric>

#if defined(_WIN32)
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <sched.h>
#include <unistd.h>
#endif

namespace ridgepoint {

std::filesystem::path pathFromText(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string textOfPath(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool alwaysHasDisplay() {
#if defined(_WIN32) || defined(__APPLE__)
    return true;
#else
    return false;
#endif
}

#if defined(_WIN32)

std::FILE* openForReading(const std::filesystem::path& path) {
    return _wfopen(path.c_str(), L"rb");
}

std::filesystem::path homeFolder() {
    const wchar_t* home = _wgetenv(L"USERPROFILE");
    return home != nullptr ? home : L"";
}

std::vector<std::string> startConsole(int /*argc*/, char* /*argv*/[]) {
    SetConsoleOutputCP(CP_UTF8);
    _setmode(fileno(stdin), _O_BINARY);
    _setmode(fileno(stdout), _O_BINARY);
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(textOfPath(wide[index]));
    }
    LocalFree(wide);
    return arguments;
}

Bytes installedMemory() {
    MEMORYSTATUSEX memory{};
    memory.dwLength = sizeof memory;
    GlobalMemoryStatusEx(&memory);
    return {static_cast<double>(memory.ullTotalPhys)};
}

#else

std::FILE* openForReading(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "rb");
}

std::filesystem::path homeFolder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? home : "";
}

std::vector<std::string> startConsole(int argc, char* argv[]) {
    return {argv + 1, argv + argc};
}

Bytes installedMemory() {
    return {static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE))};
}

#endif

std::vector<int> allowedProcessors() {
    std::vector<int> processors(coreCount());
    std::iota(processors.begin(), processors.end(), 0);
#if defined(__linux__)
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        processors.clear();
        for (int processor = 0; processor < CPU_SETSIZE; ++processor) {
            if (CPU_ISSET(processor, &allowed)) {
                processors.push_back(processor);
            }
        }
    }
#endif
    return processors;
}

/// A thread that stays unpinned only measures less steadily.
void pinThisThread([[maybe_unused]] int processor) {
#if defined(__linux__)
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET(processor, &only);
    sched_setaffinity(0, sizeof only, &only);
#endif
}

} // namespace ridgepoint

#pragma once

#include "core/base/quantities.h"

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

// All that differs between operating systems. No other file of the program includes their headers.
namespace ridgepoint {

// Paths are UTF-8 in our strings. On Windows, std::filesystem::path's own conversions use another encoding.
std::filesystem::path pathFromText(std::string_view text);
std::string textOfPath(const std::filesystem::path& path);

/// In binary mode. Null if it cannot be opened, with the cause in errno.
std::FILE* openForReading(const std::filesystem::path& path);

/// Empty where the environment names none.
std::filesystem::path homeFolder();

/// Sets the standard streams up for UTF-8 and for bytes as they are, and gives the arguments after the program's name.
std::vector<std::string> startConsole(int argc, char* argv[]);

bool isTerminal(std::FILE* stream);

/// True of Windows and macOS, whose fonts come only with that display.
bool alwaysHasDisplay();

/// The logical processors that this thread may run on, which taskset or a container can narrow. Never empty.
std::vector<int> allowedProcessors();

/// Keeps the calling thread on one processor, where the system allows that.
void pinThisThread(int processor);

Bytes installedMemory();

} // namespace ridgepoint

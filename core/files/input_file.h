#pragma once

#include "core/logs/run_log.h"

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

// Each throws InputError for input that cannot be read, is beyond maxInputBytes, or is of a foreign kind.
namespace ridgepoint {

/// Turns a file's bytes into UTF-8. The application supplies it, since core has no Qt. Null takes them as they are.
using TextDecoder = std::string (*)(const std::string& bytes);

std::string readInputFile(const std::filesystem::path& path);

/// A file's bytes, or what it tells if it is a trainer's log, which may be of any size.
using InputContent = std::variant<std::string, RunLog>;
InputContent readFileOrLog(const std::filesystem::path& path);
InputContent readStandardInputOrLog();
/// Whatever it starts like. "-" is standard input.
RunLog readLogFile(const std::filesystem::path& path);
/// Where a log is of no use, it says what is.
std::string bytesUnlessLog(InputContent content, const std::filesystem::path& file = {});

/// For the window, which must not wait for a pipe.
void requireNoStream(const std::filesystem::path& path);

/// A model's folder stands for its config.json, and so do the weights beside one.
std::filesystem::path fileOrConfigIn(const std::filesystem::path& path);

/// A sentence that says so, where weights stand for a config: it may be another model's.
std::optional<std::string> standInNote(const std::filesystem::path& path);

/// What to call the model of this config: its folder's name, or its own when that is not config.json. May be empty.
std::string modelNameFor(const std::filesystem::path& config);

} // namespace ridgepoint

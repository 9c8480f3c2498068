#pragma once

#include <cstdio>
#include <filesystem>
#include <string>

// Each throws InputError for input that cannot be read or is beyond maxInputBytes.
namespace ridgepoint {

/// Turns a file's bytes into UTF-8. The application supplies it, since core has no Qt. Null takes them as they are.
using TextDecoder = std::string (*)(const std::string& bytes);

std::string readInputFile(const std::filesystem::path& path);
std::string readInputStream(std::FILE* stream, const std::string& name);

/// A model's folder stands for its config.json.
std::filesystem::path fileOrConfigIn(const std::filesystem::path& path);

/// What to call the model of this config: its folder's name, or its own when that is not config.json. May be empty.
std::string modelNameFor(const std::filesystem::path& config);

} // namespace ridgepoint

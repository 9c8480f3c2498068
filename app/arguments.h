#pragma once

#include "app/command.h"

namespace ridgepoint {

/// The value of --language, found ahead of the rest so that errors in the rest can be translated.
std::optional<std::string> requestedLanguage(const std::vector<std::string>& arguments);

/// Finds the command, and removes its name from the arguments. Throws InputError for a mistyped one.
const Command& takeCommand(std::vector<std::string>& arguments);

/// Throws InputError for what the command does not take, or lacks.
Invocation parseArguments(const Command& command, const std::vector<std::string>& arguments);

} // namespace ridgepoint

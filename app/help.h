#pragma once

#include "app/command.h"

namespace ridgepoint {

std::string usage(const Command& command);  // "ridgepoint estimate [FILE] [OPTIONS]"
std::string spelling(const Option& option); // "-o, --output OUT"

/// The text of --help. That of the window command is the program's, and lists the other commands.
std::string helpText(const Command& command);

} // namespace ridgepoint

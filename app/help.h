#pragma once

#include "app/command.h"

namespace ridgepoint {

/// The text of --help. That of the window command is the program's, and lists the other commands.
std::string helpText(const Command& command);

} // namespace ridgepoint

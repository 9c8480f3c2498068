#pragma once

#include "app/command.h"

namespace ridgepoint {

/// It installs the language that is asked for, so that its own errors are in it. Throws InputError.
std::pair<const Command&, Invocation> parseCommandLine(const std::vector<std::string>& arguments);

} // namespace ridgepoint

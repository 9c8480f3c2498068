#include "app/command.h"

namespace ridgepoint {

// Each is defined in the file of its name.

const std::vector<Command>& allCommands() {
    // In the order of --help.
    static const std::vector<Command> commands{};
    return commands;
}

} // namespace ridgepoint

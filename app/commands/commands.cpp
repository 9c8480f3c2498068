#include "app/command.h"

namespace ridgepoint {

// Each is defined in the file of its name.
Command windowCommand();
Command estimateCommand();
Command adviseCommand();
Command checkCommand();
Command importCommand();
Command recipeCommand();
Command sweepCommand();
Command exportCommand();
Command presetsCommand();
Command validateCommand();
Command measureCommand();

const std::vector<Command>& allCommands() {
    // In the order of --help.
    static const std::vector<Command> commands{
        windowCommand(), estimateCommand(), adviseCommand(),  checkCommand(),    importCommand(),  recipeCommand(),
        sweepCommand(),  exportCommand(),   presetsCommand(), validateCommand(), measureCommand(),
    };
    return commands;
}

} // namespace ridgepoint

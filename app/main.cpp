#include "app/arguments.h"
#include "app/console.h"
#include "app/help.h"
#include "core/text/input_error.h"

namespace ridgepoint {
namespace {

int runCommandLine(const std::vector<std::string>& arguments) {
    const auto [command, invocation] = parseCommandLine(arguments);
    int status = exitSuccess;
    if (invocation.has("--help")) {
        printText(helpText(command));
    } else if (invocation.has("--version")) {
        printLine("ridgepoint " RIDGEPOINT_VERSION);
    } else {
        status = command.run(invocation);
    }
    finishOutput();
    return status;
}

} // namespace
} // namespace ridgepoint

int main(int argc, char* argv[]) {
    using namespace ridgepoint;
    try {
        return runCommandLine({argv + 1, argv + argc});
    } catch (const InputError& error) {
        printError(error.what());
        return exitBadInput;
    } catch (const std::exception& error) {
        printError(error.what());
        return exitFailure;
    }
}

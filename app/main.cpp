#include "app/arguments.h"
#include "app/console.h"
#include "app/help.h"
#include "core/base/system.h"
#include "core/text/input_error.h"
#include "ui/files/device_library.h"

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
        loadSavedDevices();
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
        return runCommandLine(startConsole(argc, argv));
    } catch (const InputError& error) {
        printError(error.what());
        return exitBadInput;
    } catch (const std::exception& error) {
        printError(error.what());
        return exitFailure;
    }
}

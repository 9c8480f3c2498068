// Fills in ridgepoint.1.in, from standard input to standard output, with the commands and options of --help.
#include "app/help.h"

#include <iostream>

namespace ridgepoint {
namespace {

/// One line that roff prints as it is.
std::string textLine(const std::string& text) {
    std::string roff = "\\&";
    for (const char letter : text) {
        roff += letter == '-' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
    }
    return roff + '\n';
}

std::string optionList(const std::vector<Option>& options) {
    std::string roff;
    for (const Option& option : options) {
        roff += ".TP\n.B " + textLine(spelling(option)) + textLine(option.help.text());
    }
    return roff;
}

std::string commandSection(const Command& command) {
    std::string roff = ".SS " + textLine(usage(command)) + textLine(command.summary.text());
    roff += optionList(command.options);
    if (!command.examples.empty()) {
        roff += ".PP\nFor example:\n.RS\n.EX\n";
        for (const std::string& example : command.examples) {
            roff += textLine(example);
        }
        roff += ".EE\n.RE\n";
    }
    return roff;
}

std::string filledIn(const std::string& line) {
    if (line == "@OPTIONS@") {
        return optionList(Command{.name = {}, .readsScenarios = true, .printsJson = true}.allOptions());
    }
    if (line == "@COMMANDS@") {
        std::string roff;
        for (const Command& command : allCommands()) {
            roff += commandSection(command);
        }
        return roff;
    }
    return line + '\n';
}

} // namespace
} // namespace ridgepoint

int main() {
    std::cout << R"(.TH RIDGEPOINT 1 "" "Ridgepoint )" RIDGEPOINT_VERSION R"(" "User Commands")" << '\n';
    for (std::string line; std::getline(std::cin, line);) {
        std::cout << ridgepoint::filledIn(line);
    }
    return std::cout.flush() ? 0 : 1;
}

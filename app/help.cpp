#include "app/help.h"

#include "core/text/text_table.h"

namespace ridgepoint {
namespace {

constexpr std::size_t indent = 2;

std::string section(const Phrase& title, const TextTable& table) {
    return '\n' + title.text() + '\n' + table.text(indent);
}

std::string usageSection(const Command& command) {
    TextTable table;
    if (command.name.empty()) {
        table.addRow({usage(command), command.summary.text()});
        table.addRow({"ridgepoint COMMAND --help", Phrase("command", "Describe a command").text()});
    } else {
        table.addRow({usage(command)});
    }
    return section(Phrase("command", "Usage:"), table);
}

std::string commandSection() {
    TextTable table;
    for (const Command& command : allCommands()) {
        if (!command.name.empty()) {
            table.addRow({command.name, command.summary.text()});
        }
    }
    return section(Phrase("command", "Commands:"), table);
}

std::string optionSection(const Command& command) {
    TextTable table;
    if (command.takesSeveralFiles) {
        table.addRow({"FILE...", Phrase("command", "Recipes, files of DeepSpeed, accelerate or PEFT, and logs, merged "
                                                   "in order; - is standard input")
                                     .text()});
    } else if (command.readsScenarios) {
        table.addRow(
            {"FILE",
             Phrase("command",
                    "A scenario, a list, a workspace, a trainer's recipe, a model's config.json, or an exported "
                    "PNG or SVG; - is standard input. Without it: the default scenario")
                 .text()});
    }
    for (const Option& option : command.allOptions()) {
        table.addRow({spelling(option), option.help.text()});
    }
    return section(Phrase("command", "Options:"), table);
}

std::string exampleSection(const Command& command) {
    std::string text = command.examples.empty() ? "" : '\n' + Phrase("command", "Examples:").text() + '\n';
    for (const std::string& example : command.examples) {
        text += std::string(indent, ' ') + example + '\n';
    }
    return text;
}

} // namespace

std::string usage(const Command& command) {
    std::string line = command.name.empty() ? "ridgepoint" : "ridgepoint " + command.name;
    if (command.readsScenarios) {
        line += command.takesSeveralFiles ? " FILE..." : " [FILE]";
    }
    for (const Option& option : command.options) {
        if (option.required) {
            line += fmt::format(" {} {}", option.shortName.empty() ? option.name : option.shortName, option.value);
        }
    }
    return line + " [OPTIONS]";
}

std::string spelling(const Option& option) {
    const std::string names = option.shortName.empty() ? option.name : option.shortName + ", " + option.name;
    return names + (option.value.empty() ? "" : ' ' + option.value) + (option.repeatable ? " ..." : "");
}

std::string helpText(const Command& command) {
    const bool isProgram = command.name.empty();
    const auto purpose = Phrase(
        "command", "Ridgepoint estimates whether a job of training or generation fits, how long it takes, what limits "
                   "it, and what would help.");
    return wrappedText((isProgram ? purpose : command.summary).text()) + usageSection(command) +
           (isProgram ? commandSection() : "") + optionSection(command) + exampleSection(command);
}

} // namespace ridgepoint

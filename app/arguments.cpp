#include "app/arguments.h"

#include "core/text/input_error.h"
#include "core/text/names.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <filesystem>

namespace ridgepoint {
namespace {

bool isOption(const std::string& argument) {
    return argument.size() > 1 && argument.front() == '-';
}

bool looksLikeFile(const std::string& word) {
    std::error_code ignored;
    return word == "-" || word.find_first_of("./") != std::string::npos || std::filesystem::exists(word, ignored);
}

const Command& commandNamed(const std::string& name) {
    std::vector<std::string> names;
    for (const Command& command : allCommands()) {
        if (command.name == lowerCased(name)) {
            return command;
        }
        if (!command.name.empty()) {
            names.push_back(command.name);
        }
    }
    throw InputError(Phrase("command", "{0} is neither a command nor a file. Did you mean {1}? The commands are {2}.")
                         .with(inQuotes(name), nearestName(name, names), commaList(names)));
}

void declare(CLI::App& parser, const Option& option) {
    const std::string names = option.shortName.empty() ? option.name : option.shortName + ',' + option.name;
    if (option.value.empty()) {
        parser.add_flag(names)->disable_flag_override();
    } else {
        parser.add_option(names)->expected(1)->allow_extra_args(false)->take_all();
    }
}

/// What the parser did not know: at most one FILE.
std::optional<std::string> fileAmong(const std::vector<std::string>& rest, const Command& command) {
    std::optional<std::string> file;
    bool optionsEnded = false;
    for (const std::string& word : rest) {
        if (word == "--" && !optionsEnded) {
            optionsEnded = true;
        } else if (isOption(word) && !optionsEnded) {
            std::vector<std::string> names;
            std::ranges::transform(command.allOptions(), std::back_inserter(names), &Option::name);
            throw InputError(
                Phrase("command", "Unknown option {0}. Did you mean {1}? The options are {2}.")
                    .with(inQuotes(word), nearestName(word.substr(0, word.find('=')), names), commaList(names)));
        } else if (!command.readsScenarios) {
            throw InputError(Phrase("command", "{0} takes no file, but got {1}.").with(command.name, inQuotes(word)));
        } else if (file) {
            throw InputError(Phrase("command", "Give one file, not both {0} and {1}. A value with spaces needs "
                                               "quotes, and each setting needs its own --set.")
                                 .with(inQuotes(*file), inQuotes(word)));
        } else {
            file = word;
        }
    }
    return file;
}

void requireRightCount(const Option& option, const Invocation& invocation) {
    const bool onlyAsks = invocation.has("--help") || invocation.has("--version");
    if (option.required && !invocation.has(option.name) && !onlyAsks) {
        throw InputError(
            Phrase("command", "{0} {1} is required: {2}").with(option.name, option.value, option.help.text()));
    }
    if (!option.repeatable && !option.value.empty() && invocation.values(option.name).size() > 1) {
        throw InputError(Phrase("command", "{0} may be given only once.").with(option.name));
    }
}

} // namespace

std::optional<std::string> requestedLanguage(const std::vector<std::string>& arguments) {
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (arguments[i].starts_with("--language=")) {
            return arguments[i].substr(arguments[i].find('=') + 1);
        }
        if (arguments[i] == "--language" && i + 1 < arguments.size()) {
            return arguments[i + 1];
        }
    }
    return std::nullopt;
}

const Command& takeCommand(std::vector<std::string>& arguments) {
    for (auto word = arguments.begin(); word != arguments.end(); ++word) {
        const bool isValue = word != arguments.begin() && (word[-1] == "--language" || word[-1] == "--set");
        if (isOption(*word) || isValue) {
            continue;
        }
        if (*word == "help") {
            arguments.erase(word);
            arguments.emplace_back("--help");
            return takeCommand(arguments);
        }
        if (std::ranges::count(allCommands(), *word, &Command::name) == 0 && looksLikeFile(*word)) {
            break;
        }
        const Command& command = commandNamed(*word);
        arguments.erase(word);
        return command;
    }
    return commandNamed("");
}

Invocation parseArguments(const Command& command, const std::vector<std::string>& arguments) {
    const std::vector<Option> options = command.allOptions();
    CLI::App parser;
    parser.set_help_flag(); // help is ours, so that it can be translated
    parser.allow_extras();
    for (const Option& option : options) {
        declare(parser, option);
    }
    try {
        parser.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError& error) {
        throw InputError(Phrase("command", "An option lacks its value, or takes none ({0}).").with(error.what()));
    }

    Invocation invocation;
    invocation.file = fileAmong(parser.remaining(), command);
    for (const Option& option : options) {
        if (parser.count(option.name) > 0) {
            invocation.options[option.name] = parser.get_option(option.name)->results();
        }
    }
    for (const Option& option : options) {
        requireRightCount(option, invocation);
    }
    return invocation;
}

} // namespace ridgepoint

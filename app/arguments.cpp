#include "app/arguments.h"

#include "app/language.h"
#include "core/base/mapped.h"
#include "core/base/system.h"
#include "core/text/input_error.h"
#include "core/text/names.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <filesystem>
#include <ranges>

namespace ridgepoint {
namespace {

bool looksLikeFile(const std::string& word) {
    std::error_code ignored;
    return word == "-" || word.find_first_of("./\\") != std::string::npos ||
           std::filesystem::exists(pathFromText(word), ignored);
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

/// Options belong to the program, so that they may stand before the command too.
CLI::Option* declared(CLI::App& parser, const Option& option) {
    if (CLI::Option* known = parser.get_option_no_throw(option.name)) {
        return known;
    }
    const std::string names = option.shortName.empty() ? option.name : option.shortName + ',' + option.name;
    using enum CLI::MultiOptionPolicy;
    return option.value.empty() ? parser.add_flag(names)->disable_flag_override()
                                : parser.add_option(names)->multi_option_policy(option.repeatable ? TakeAll : Throw);
}

void declareCommands(CLI::App& parser) {
    parser.set_help_flag(); // help is ours, so that it can be translated
    parser.allow_extras()->fallthrough()->require_subcommand(0, 1);
    parser.add_subcommand("help")->add_option("FILE");
    for (const Command& command : allCommands()) {
        CLI::App* own = command.name.empty() ? &parser : parser.add_subcommand(command.name)->ignore_case();
        own->add_option("FILE");
        for (const Option& option : command.allOptions()) {
            if (CLI::Option* known = declared(parser, option); option.required) {
                own->needs(known);
            }
        }
    }
}

/// CLI11 has only English.
InputError translated(const CLI::ParseError& error, const Command& command, const Invocation& invocation) {
    for (const Option& option : command.allOptions()) {
        if (error.get_name() == "RequiresError" && option.required && !invocation.has(option.name)) {
            return InputError(
                Phrase("command", "{0} {1} is required: {2}").with(option.name, option.value, option.help.text()));
        }
        if (!option.repeatable && !option.value.empty() && invocation.values(option.name).size() > 1) {
            return InputError(Phrase("command", "{0} may be given only once.").with(option.name));
        }
    }
    return InputError(Phrase("command", "An option lacks its value, or takes none ({0}).").with(error.what()));
}

/// `extras` are what the parser had no place for.
void requireOwnArguments(const Command& command, const Invocation& invocation, std::vector<std::string> extras) {
    const std::vector<std::string> names = mapped(command.allOptions(), &Option::name);
    std::ranges::copy(std::views::keys(invocation.options), std::back_inserter(extras));
    std::erase_if(extras, [&](const std::string& word) { return word == "--" || std::ranges::count(names, word) > 0; });
    const auto unknown = std::ranges::find_if(extras, [](const auto& word) { return word[0] == '-' && word != "-"; });
    if (unknown != extras.end()) {
        throw InputError(Phrase("command", "Unknown option {0}. Did you mean {1}? The options are {2}.")
                             .with(inQuotes(*unknown), nearestName(unknown->substr(0, unknown->find('=')), names),
                                   commaList(names)));
    }
    if (invocation.file && !command.readsScenarios) {
        throw InputError(
            Phrase("command", "{0} takes no file, but got {1}.").with(command.name, inQuotes(*invocation.file)));
    }
    if (!extras.empty()) {
        throw InputError(Phrase("command", "Give one file, not both {0} and {1}. A value with spaces needs "
                                           "quotes, and each setting needs its own --set.")
                             .with(inQuotes(invocation.file.value_or(extras.back())), inQuotes(extras.front())));
    }
}

Invocation givenOptions(const CLI::App& parser) {
    Invocation invocation;
    for (const CLI::Option* option : parser.get_options()) {
        if (option->nonpositional() && !option->empty()) {
            invocation.options[option->get_name()] = option->results();
        }
    }
    return invocation;
}

} // namespace

std::pair<const Command&, Invocation> parseCommandLine(const std::vector<std::string>& arguments) {
    CLI::App parser;
    declareCommands(parser);
    std::optional<CLI::ParseError> failure;
    try {
        parser.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError& error) {
        failure = error;
    }
    Invocation invocation = givenOptions(parser);
    installLanguage(invocation.value("--language"));

    std::string name;
    std::vector<std::string> words = parser["FILE"]->results(); // a second file falls through to here
    for (const CLI::App* chosen : parser.get_subcommands()) {
        name = chosen->get_name();
        std::ranges::copy((*chosen)["FILE"]->results(), std::inserter(words, words.begin()));
    }
    if (name == "help") {
        invocation.options["--help"];
        name.clear();
        std::erase(words, "help");
    }
    if (name.empty() && !words.empty() && !looksLikeFile(words.front())) { // a topic of help, or else a slip
        name = words.front();
        words.erase(words.begin());
    }
    const Command& command = commandNamed(name);
    if (!words.empty()) {
        invocation.file = words.front();
        words.erase(words.begin());
    }
    std::ranges::copy(parser.remaining(true), std::back_inserter(words));
    if (command.takesSeveralFiles) {
        const auto isFile = [](const std::string& word) { return !word.starts_with('-') || word == "-"; };
        std::ranges::copy_if(words, std::back_inserter(invocation.moreFiles), isFile);
        std::erase_if(words, isFile);
    }
    requireOwnArguments(command, invocation, words);
    if (failure && !invocation.has("--help") && !invocation.has("--version")) {
        throw translated(*failure, command, invocation);
    }
    return {command, invocation};
}

} // namespace ridgepoint

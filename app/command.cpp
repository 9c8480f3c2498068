#include "app/command.h"

namespace ridgepoint {

bool Invocation::has(const std::string& option) const {
    return options.contains(option);
}

std::optional<std::string> Invocation::value(const std::string& option) const {
    const std::vector<std::string> given = values(option);
    return given.empty() ? std::nullopt : std::optional(given.back());
}

std::vector<std::string> Invocation::values(const std::string& option) const {
    return has(option) ? options.at(option) : std::vector<std::string>();
}

std::vector<Option> Command::allOptions() const {
    std::vector<Option> all = options;
    if (readsScenarios) {
        all.push_back({.name = "--set",
                       .value = "KEY=VALUE",
                       .help = Phrase("command", "Change a setting of every scenario, such as training.precision=fp8"),
                       .repeatable = true});
        all.push_back({.name = "--online",
                       .help = Phrase("command", "Fetch from the Hugging Face Hub the config.json of a model that is "
                                                 "neither a preset nor in your cache")});
    }
    if (printsJson) {
        all.push_back({.name = "--json", .help = Phrase("command", "Print JSON, for scripts")});
    }
    all.push_back(
        {.name = "--language", .value = "en|ko", .help = Phrase("command", "The language of text for people")});
    all.push_back({.name = "--help", .help = Phrase("command", "Show this help"), .shortName = "-h"});
    all.push_back({.name = "--version", .help = Phrase("command", "Show the version")});
    return all;
}

} // namespace ridgepoint

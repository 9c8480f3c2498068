#pragma once

#include "core/text/phrase.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ridgepoint {

inline constexpr int exitSuccess = 0; // also when the job does not fit
inline constexpr int exitFailure = 1;
inline constexpr int exitBadInput = 2;

struct Option {
    std::string name;    // "--vary"
    std::string value{}; // what --help calls its value, such as "KEY=VALUES"; empty for a switch
    Phrase help{};
    std::string shortName{}; // "-o"
    bool required = false;
    bool repeatable = false;
};

/// What the user typed after a command's name.
struct Invocation {
    std::optional<std::string> file; // "-" is standard input
    std::vector<std::string> moreFiles;
    std::map<std::string, std::vector<std::string>> options; // those given, by long name

    bool has(const std::string& option) const;
    std::optional<std::string> value(const std::string& option) const;
    std::vector<std::string> values(const std::string& option) const;

    bool json() const { return has("--json"); }
    bool online() const { return has("--online"); }
    std::vector<std::string> overrides() const { return values("--set"); }
};

/// Each is described in a file of app/commands, and has a row in commands.cpp.
struct Command {
    std::string name; // empty for the window
    Phrase summary{};
    bool readsScenarios = false; // takes FILE, --set and --online
    bool printsJson = false;     // takes --json
    bool takesSeveralFiles = false;
    std::vector<Option> options{};
    std::vector<std::string> examples{}; // whole command lines

    /// Returns the exit status. An InputError that escapes gives exitBadInput, any other exception exitFailure.
    /// No QApplication exists yet: a command that needs one makes it.
    int (*run)(const Invocation&) = nullptr;

    /// Its own options, then those that commands share.
    std::vector<Option> allOptions() const;
};

const std::vector<Command>& allCommands();

} // namespace ridgepoint

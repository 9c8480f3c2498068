#include "app/scenario_input.h"

#include "app/console.h"
#include "core/base/system.h"
#include "core/recipes/recipe_model.h"
#include "ui/files/file_reading.h"
#include "ui/files/hub_fetch.h"
#include "ui/files/import_reading.h"

namespace ridgepoint {
namespace {

using Answer = std::function<std::string(const Scenario&)>;

std::string_view withoutLastNewline(std::string_view text) {
    return text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0));
}

/// Each answer is printed when it is ready, so that the output takes no memory.
int printList(const ScenarioList& list, bool json, const Answer& answer) {
    int status = exitSuccess;
    printText(json ? "[" : "");
    for (std::size_t index = 0; index < list.size(); ++index) {
        std::string text;
        try {
            text = answer(list.at(index));
        } catch (const InputError& error) {
            printError(error.what());
            text = json ? writeError(error.what()) : "";
            status = exitBadInput;
        }
        if (json) {
            printText(index == 0 ? "\n" : ",\n");
            printText(withoutLastNewline(text));
        } else if (!text.empty()) {
            printLine(text);
            printText(index + 1 < list.size() ? "\n" : "");
        }
    }
    printText(json ? "\n]\n" : "");
    return status;
}

template <typename Read>
auto askingForModel(Read read) try {
    return read();
} catch (const MissingModel& missing) {
    throw InputError(fmt::format("{} {}", missing.what(),
                                 Phrase("command", "Give it with --set model=NAME or --set model.config=PATH, or let "
                                                   "--online fetch it.")
                                     .text()));
}

ScenarioList scenariosOfFile(const Invocation& invocation) {
    const ConfigFinder find = configFinder(invocation);
    if (invocation.file && *invocation.file != "-") {
        const std::filesystem::path path = pathFromText(*invocation.file);
        if (const std::optional<std::string> note = standInNote(path)) {
            printError(*note);
        }
        return openScenarios(path, invocation.overrides(), find);
    }
    return scenariosIn(invocation.file ? bytesUnlessLog(readStandardInputOrLog()) : "{}", invocation.overrides(), {},
                       find);
}

std::optional<ScenarioList> addFile(ImportSources& sources, const std::string& name, const Invocation& invocation) {
    const std::filesystem::path file = name == "-" ? "" : fileOrConfigIn(pathFromText(name));
    const auto bytes = addSource(sources, name == "-" ? readStandardInputOrLog() : readFileOrLog(file), file);
    return bytes ? std::optional(scenariosIn(*bytes, invocation.overrides(), file, configFinder(invocation)))
                 : std::nullopt;
}

} // namespace

ConfigFinder configFinder(const Invocation& invocation) {
    return invocation.online() ? cachedOrFetchedConfig : cachedConfig;
}

ScenarioList readScenarios(const Invocation& invocation) {
    ScenarioList list = askingForModel([&] { return scenariosOfFile(invocation); });
    std::ranges::for_each(list.notes(), printError);
    return list;
}

ImportSources readSources(const std::vector<std::string>& files, const Invocation& invocation) {
    ImportSources sources;
    for (const std::string& name : files) {
        if (const std::optional<ScenarioList> list = addFile(sources, name, invocation)) {
            sources.described = list->workspace().selected();
        }
    }
    return sources;
}

std::optional<ScenarioList> addDescription(ImportSources& sources, const Invocation& invocation) {
    return invocation.file ? addFile(sources, *invocation.file, invocation) : std::nullopt;
}

ImportedJob importWithOptions(const ImportSources& sources, const Invocation& invocation) {
    return askingForModel([&] {
        return importJob(sources, {{}, invocation.overrides(), decodedText, configFinder(invocation)});
    });
}

std::optional<Model> ownModel(const Recipe& recipe, const Invocation& invocation) try {
    return modelOf(recipe, decodedText, configFinder(invocation));
} catch (const InputError&) {
    return std::nullopt;
}

Workspace readWorkspace(const Invocation& invocation) {
    return readScenarios(invocation).workspace();
}

int printAnswers(const Invocation& invocation, const Answer& answer) {
    return printAnswers(readScenarios(invocation), invocation, answer);
}

int printAnswers(const ScenarioList& list, const Invocation& invocation, const Answer& answer) {
    if (list.isList()) {
        return printList(list, invocation.json(), answer);
    }
    printLine(answer(list.at(0)));
    return exitSuccess;
}

} // namespace ridgepoint

#include "app/scenario_input.h"

#include "app/console.h"
#include "core/base/system.h"
#include "core/text/input_error.h"
#include "ui/files/file_reading.h"
#include "ui/files/hub_fetch.h"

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

} // namespace

ConfigFinder configFinder(const Invocation& invocation) {
    return invocation.online() ? cachedOrFetchedConfig : cachedConfig;
}

ScenarioList readScenarios(const Invocation& invocation) {
    const ConfigFinder find = configFinder(invocation);
    if (invocation.file && *invocation.file != "-") {
        const std::filesystem::path path = pathFromText(*invocation.file);
        if (const std::optional<std::string> note = standInNote(path)) {
            printError(*note);
        }
        return openScenarios(path, invocation.overrides(), find);
    }
    return scenariosIn(invocation.file ? readStandardInput() : "{}", invocation.overrides(), {}, find);
}

Workspace readWorkspace(const Invocation& invocation) {
    return readScenarios(invocation).workspace();
}

int printAnswers(const Invocation& invocation, const Answer& answer) {
    const ScenarioList list = readScenarios(invocation);
    if (list.isList()) {
        return printList(list, invocation.json(), answer);
    }
    printLine(answer(list.at(0)));
    return exitSuccess;
}

} // namespace ridgepoint

#include "app/console.h"
#include "app/scenario_input.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_defaults.h"
#include "core/sweep/sweep_csv.h"
#include "core/text/input_error.h"

#include <algorithm>
#include <set>

namespace ridgepoint {
namespace {

void addScenarios(SweepCsv& csv, const ScenarioList& scenarios) {
    std::set<std::string> taken;
    for (std::size_t index = 0; index < scenarios.size(); ++index) {
        const std::string place = fmt::format("#{}", index + 1);
        try {
            const Scenario scenario = scenarios.at(index);
            const std::string label = scenarioLabel(scenario);
            csv.addScenario(scenario, taken.insert(label).second ? label : fmt::format("{} {}", label, place));
        } catch (const InputError& error) {
            csv.addFailure(place, error.what());
        }
    }
}

/// A workspace's own, or else the first scenario. None where that cannot be read, which its row reports.
std::optional<Scenario> baselineOf(const ScenarioList& scenarios) {
    try {
        if (scenarios.kind() == FileKind::Workspace || scenarios.kind() == FileKind::Export) {
            return scenarios.workspace().baseline();
        }
        return scenarios.size() > 0 ? std::optional(scenarios.at(0)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Those of a trainer's settings that --set names.
std::vector<const Setting*> chosenOverDefaults(const Invocation& invocation) {
    std::vector<const Setting*> chosen = trainerDefaultedSettings();
    std::erase_if(chosen, [&](const Setting* setting) {
        return std::ranges::none_of(invocation.overrides(), [setting](std::string_view assignment) {
            return settingOrNull(assignment.substr(0, assignment.find('='))) == setting;
        });
    });
    return chosen;
}

int runSweep(const Invocation& invocation) {
    const ScenarioList scenarios = readScenarios(invocation);
    std::vector<SweepAxis> axes =
        parseSweepAxes(invocation.values("--vary"), scenarios.size(), configFinder(invocation));
    if (!scenarios.isList()) {
        scenarios.at(0); // its error comes before any output
    }
    SweepCsv csv(std::move(axes), scenarios.isList(), printText, chosenOverDefaults(invocation));
    if (std::optional<Scenario> baseline = baselineOf(scenarios)) {
        csv.setBaseline(std::move(*baseline));
    }
    addScenarios(csv, scenarios);
    if (csv.failures() == 0) {
        return exitSuccess;
    }
    printError(Phrase("command", "Rows without a result: {0}. The first: {1}").with(csv.failures(), csv.firstError()));
    return exitBadInput;
}

} // namespace

Command sweepCommand() {
    return {
        .name = "sweep",
        .summary = Phrase("command", "Estimate every combination of some settings, as CSV"),
        .readsScenarios = true,
        .options = {{.name = "--vary",
                     .value = "KEY=VALUES",
                     .help = Phrase("command", "A list A,B,C, a linear range FROM..TO/COUNT, or a geometric range "
                                               "FROM..TO/COUNTlog"),
                     .required = true,
                     .repeatable = true}},
        .examples = {"ridgepoint sweep --vary training.precision=bf16,fp8,fp4 --vary model.parameters=1B..64B/7log"},
        .run = runSweep};
}

} // namespace ridgepoint

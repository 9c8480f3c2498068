#include "app/console.h"
#include "app/scenario_input.h"
#include "core/accuracy/evidence.h"
#include "core/compare/comparison_text.h"
#include "core/compare/prices.h"
#include "core/explain/names.h"
#include "core/explain/results.h"
#include "core/explain/verdict.h"
#include "core/explain/warnings.h"
#include "core/presets/trainers.h"
#include "core/report/figure.h"
#include "core/text/characters.h"
#include "core/text/format.h"
#include "core/text/text_table.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using enum Align;

constexpr std::size_t indent = 2;

std::string heading(const Scenario& scenario, const Estimate& result) {
    const Verdict words = verdict(scenario, result);
    return wrappedText(printable(fmt::format("{}: {}", scenarioLabel(scenario), words.job))) +
           wrappedText(words.headline()) + wrappedText(words.reasons());
}

std::string runTable(const Scenario& scenario, const Estimate& result) {
    TextTable table;
    table.addRow({Phrase("estimate", "Parameters").text(),
                  (trains(scenario) ? Phrase("estimate", "{0} in the model, {1} trained")
                                    : Phrase("estimate", "{0} in the model"))
                      .with(formatCount(result.parameters), formatCount(result.trainableParameters))});
    table.addRow(
        {Phrase("estimate", "Steps").text(),
         Phrase("estimate", "{0}, of {1} each").with(formatNumber(result.steps), formatDuration(result.stepTime))});
    if (const std::optional<Generated>& generated = result.generation) {
        table.addRow({Phrase("estimate", "Generated").text(),
                      Phrase("estimate", "{0} at a time; prefill at {1}, and decode at {2}")
                          .with(formatExact(generated->sequences), formatThroughput(generated->prefillRate, true),
                                formatThroughput(generated->decodeRate, true))});
    }
    if (const Training training = withSampleLengths(scenario); result.tokensPerStep && trains(scenario)) {
        table.addRow({Phrase("estimate", "Batch").text(),
                      Phrase("estimate", "{0} at a time, of up to {1} tokens")
                          .with(formatExact(training.microBatch), formatExact(training.sequence))});
    }
    const Backing backing = backingOf(scenario);
    table.addRow({Phrase("estimate", "Evidence").text(),
                  Phrase("estimate", "{0}; the nearest in `ridgepoint validate` is {1}")
                      .with(evidenceLabel(backing.evidence, scenario.job), backing.nearest.run->id)});
    if (result.energyJoules) {
        table.addRow({Phrase("estimate", "Energy").text(),
                      Phrase("estimate", "{0} at the assumed power").with(formatEnergy(*result.energyJoules))});
    }
    if (result.costUsd) {
        table.addRow({Phrase("estimate", "Cost").text(),
                      Phrase("estimate", "{0} a run: {1}").with(formatDollars(*result.costUsd), costBasis(scenario))});
    }
    return table.text(indent);
}

std::vector<std::string> timeRow(const WorkTotal& work, Seconds step) {
    return {groupLabel(work.group),
            formatDuration(work.seconds),
            formatPercent(work.seconds / step),
            work.hasDot() ? formatNumber(work.intensity().value) : "",
            work.hasDot() ? formatRate(work.rate()) : "",
            limitLabel(work.group ? work.bound : largestLimit(work.byLimit)),
            formatPercent(work.waitingShare())};
}

std::string timeTable(const Estimate& result) {
    TextTable table({Left, Right, Right, Right, Right, Left, Right});
    table.addRow({Phrase("estimate", "One step").text(), Phrase("estimate", "Time").text(),
                  Phrase("estimate", "Share").text(), Phrase("estimate", "FLOP/byte").text(),
                  Phrase("estimate", "Rate").text(), Phrase("estimate", "Bound by").text(),
                  Phrase("estimate", "Waits").text()});
    std::vector<WorkTotal> groups = mainTotals(result);
    if (result.job == Job::Supervised) { // stages keep their order
        std::ranges::stable_sort(groups, std::greater(), [](const WorkTotal& work) { return work.seconds.value; });
    }
    for (const WorkTotal& work : groups) {
        table.addRow(timeRow(work, result.stepTime));
    }
    table.addRow(timeRow(stepTotal(result), result.stepTime));
    return table.text(indent);
}

std::string memoryTable(const Estimate& result) {
    const MemoryPlan& memory = result.memory;
    const std::string stage = peakStageLabel(result);
    TextTable table({Left, Right});
    table.addRow({Phrase("estimate", "Memory per device").text() + (stage.empty() ? "" : ", " + stage),
                  Phrase("estimate", "Size").text()});
    for (const MemoryPart part : allMemoryParts) {
        if (hasMemoryPart(result.job, part)) {
            table.addRow({memoryPartLabel(part), formatMemory(memory.parts[part])});
        }
    }
    table.addRow({Phrase("estimate", "Needed, with allocator slack").text(), formatMemory(memory.reserved)});
    table.addRow({Phrase("estimate", "Usable").text(), formatMemory(memory.capacity)});
    if (memory.host.value > 0) {
        table.addRow({Phrase("estimate", "Offloaded").text(), formatMemory(memory.host)});
    }
    return table.text(indent);
}

std::string notes(const Scenario& scenario, const Estimate& result) {
    std::string text;
    for (const Warning& warning : warnings(scenario, result)) {
        text += wrappedText(printable(warning.sentence), "! ");
    }
    if (!result.memory.fits && trains(scenario) && scenario.training.software == noTrainer) {
        text +=
            wrappedText(Phrase("estimate", "No trainer is chosen, so none of a trainer's ways to save memory is on. "
                                           "Set training.software to yours; the window starts with {0}.")
                            .with(trainerOf(defaultWorkspace().selected()).name),
                        "! ");
    }
    return text + wrappedText(scopeSentence());
}

std::string describe(const Scenario& scenario, const Estimate& result) {
    return fmt::format("{}\n{}\n{}\n{}\n{}", heading(scenario, result), runTable(scenario, result), timeTable(result),
                       memoryTable(result), notes(scenario, result));
}

/// Of a workspace, or a list that could be one. What keeps it from that is reported with the scenarios' own answers.
void printComparison(const ScenarioList& scenarios) {
    if (scenarios.size() < 2 || scenarios.size() > maxWorkspaceScenarios) {
        return;
    }
    try {
        const Workspace workspace = scenarios.workspace();
        const std::string text = comparisonText(workspace, estimateAll(workspace));
        printText(text.empty() ? text : text + '\n');
    } catch (const InputError&) {
        return;
    }
}

int runEstimate(const Invocation& invocation) {
    const ScenarioList scenarios = readScenarios(invocation);
    if (!invocation.json()) {
        printComparison(scenarios);
    }
    const auto write = invocation.json() ? writeEstimate : describe;
    return printAnswers(scenarios, invocation,
                        [write](const Scenario& scenario) { return write(scenario, estimate(scenario)); });
}

} // namespace

Command estimateCommand() {
    return {.name = "estimate",
            .summary = Phrase("command", "Estimate whether a job fits, how long it takes, and what limits it"),
            .readsScenarios = true,
            .printsJson = true,
            .examples = {"ridgepoint estimate --set hardware=gh200 --set training.precision=fp8",
                         "ridgepoint estimate --set model.parameters=13B --set training.method=qlora --json",
                         "ridgepoint estimate --set job=generation --set generation.batch=16"},
            .run = runEstimate};
}

} // namespace ridgepoint

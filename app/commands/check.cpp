#include "core/check/check.h"
#include "app/console.h"
#include "app/scenario_input.h"
#include "core/base/system.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/text_table.h"

namespace ridgepoint {
namespace {

struct RateOption {
    RateUnit unit;
    const char* name;
    const char* value;
    Phrase help;
};

constexpr auto rateOptions = std::to_array<RateOption>({
    {RateUnit::TokensPerSecond, "--tokens-per-s", "N", Phrase("command", "Tokens a second, over all devices")},
    {RateUnit::SamplesPerSecond, "--samples-per-s", "N", Phrase("command", "Samples a second, over all devices")},
    {RateUnit::SecondsPerStep, "--seconds-per-step", "N", Phrase("command", "Seconds for an optimizer step (s/it)")},
    {RateUnit::StepsPerSecond, "--steps-per-s", "N", Phrase("command", "Optimizer steps a second (it/s)")},
    {RateUnit::TotalSeconds, "--total", "TIME", Phrase("command", "The time of the whole run, such as 4h12m")},
});

/// Nothing where a log gives it.
std::optional<MeasuredRate> readRate(const Invocation& invocation) {
    std::vector<std::string> names;
    std::vector<RateOption> given;
    for (const RateOption& option : rateOptions) {
        names.emplace_back(option.name);
        if (invocation.has(option.name)) {
            given.push_back(option);
        }
    }
    names.emplace_back("--log");
    if (given.size() + (invocation.has("--log") ? 1 : 0) != 1) {
        throw InputError(Phrase("command", "check takes exactly one of {0}.").with(commaList(names)));
    }
    if (given.empty()) {
        return std::nullopt;
    }
    try {
        return parseMeasuredRate(*invocation.value(given.front().name), given.front().unit);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", given.front().name, error.what()));
    }
}

std::string checkText(const RateCheck& check) {
    TextTable sums;
    for (const ArithmeticLine& line : check.arithmetic) {
        sums.addRow({line.label, line.sum});
    }
    std::string text = rateVerdictLabel(check.verdict) + '\n' + wrappedText(check.summary) + '\n' + sums.text(2);
    if (!check.explanations.empty()) {
        text += '\n' + Phrase("Check", "What would explain it").text() + '\n';
    }
    for (const Explanation& explanation : check.explanations) {
        text += wrappedText(explanation.sentence, "  - ");
    }
    if (check.verdict != RateVerdict::Impossible && !check.calibrated) {
        text += '\n' + wrappedText(check.calibrationNote);
    }
    return text;
}

std::string checkAnswer(const Invocation& invocation, const Scenario& scenario, MeasuredRate rate) {
    const RateCheck check = checkRate(scenario, rate);
    return invocation.json() ? writeCheck(check) : checkText(check);
}

/// The log completes the description, as with the average length.
std::string logAnswer(const Invocation& invocation, const ImportedJob& job) {
    if (job.measured->rate.empty()) {
        throw InputError(
            fmt::format("{}: {}", inQuotes(invocation.values("--log").back()), job.measured->cautions.back()));
    }
    for (const ReadSetting& line : job.learned) {
        printError(fmt::format("{}: {} ({})", line.label, line.value, line.origin));
    }
    return checkAnswer(invocation, job.scenario, parseMeasuredRate(job.measured->rate));
}

int checkLog(const Invocation& invocation) {
    ImportSources sources;
    for (const std::string& name : invocation.values("--log")) {
        sources.add(readLogFile(pathFromText(name)));
    }
    if (const std::optional<ScenarioList> list = addDescription(sources, invocation)) {
        return printAnswers(*list, invocation, [&](const Scenario& scenario) {
            sources.described = scenario;
            const ImportedJob job = importWithOptions(sources, invocation);
            std::ranges::for_each(job.measured->cautions, printError);
            return logAnswer(invocation, job);
        });
    }
    const ImportedJob job = importWithOptions(sources, invocation);
    const std::string answer = logAnswer(invocation, job);
    std::ranges::for_each(importNotes(job), printError);
    printLine(answer);
    return exitSuccess;
}

int runCheck(const Invocation& invocation) {
    const std::optional<MeasuredRate> rate = readRate(invocation);
    if (!rate) {
        return checkLog(invocation);
    }
    return printAnswers(invocation, [&](const Scenario& scenario) { return checkAnswer(invocation, scenario, *rate); });
}

} // namespace

Command checkCommand() {
    Command command{
        .name = "check",
        .summary = Phrase("command", "Judge a measured or advertised rate against the device's peaks"),
        .readsScenarios = true,
        .printsJson = true,
        .examples = {"ridgepoint check --set model=llama-3.2-3b --set training.method=full --tokens-per-s 82739",
                     "ridgepoint check --total 30h"},
        .run = runCheck};
    for (const RateOption& option : rateOptions) {
        command.options.push_back({.name = option.name, .value = option.value, .help = option.help});
    }
    command.options.push_back(
        {.name = "--log",
         .value = "LOG",
         .help = Phrase("command",
                        "A log of the run: trainer_state.json, all_results.json, trainer_log.jsonl or the console's"),
         .repeatable = true});
    return command;
}

} // namespace ridgepoint

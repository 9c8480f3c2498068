#include "app/scenario_input.h"
#include "core/advice/goals.h"
#include "core/text/characters.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/text_table.h"

namespace ridgepoint {
namespace {

std::string adviceText(const AdviceList& advice) {
    std::string text = wrappedText(advice.summary);
    for (const AdviceKind kind : allAdviceKinds) {
        const std::size_t figures = advice.showsSpeedups() ? 3 : 2;
        TextTable table(std::vector(figures, Align::Right));
        for (const Advice& item : advice.items) {
            if (item.kind == kind) {
                std::vector row{advice.timeOf(item), formatMemory(item.memory), printable(item.change())};
                if (advice.showsSpeedups()) {
                    row.insert(row.begin(), formatSpeedup(item.speedup));
                }
                table.addRow(row);
                row.assign(figures, {});
                row.push_back(item.reason);
                table.addRow(row);
                if (!item.switches.empty()) {
                    row.back() = item.how().value();
                    table.addRow(row);
                }
            }
        }
        if (const std::string rows = table.text(2); !rows.empty()) {
            text += '\n' + advice.heading(kind) + '\n' + rows;
        }
    }
    return text;
}

std::optional<Deadline> readDeadline(const Invocation& invocation) {
    const std::optional<std::string> text = invocation.value("--deadline");
    try {
        return text ? std::optional(parseDeadline(*text)) : std::nullopt;
    } catch (const InputError& error) {
        throw InputError(std::string("--deadline: ") + error.what());
    }
}

int runAdvise(const Invocation& invocation) {
    const std::optional<Deadline> deadline = readDeadline(invocation);
    const auto answer = [&](const Scenario& scenario) {
        if (invocation.has("--largest-model")) {
            return largestModels(scenario, deadline);
        }
        return deadline ? meetDeadline(scenario, *deadline) : advise(scenario);
    };
    return printAnswers(invocation, [&](const Scenario& scenario) {
        return invocation.json() ? writeAdvice(answer(scenario)) : adviceText(answer(scenario));
    });
}

} // namespace

Command adviseCommand() {
    return {.name = "advise",
            .summary = Phrase("command", "Rank the changes that would make a job faster, or make it fit"),
            .readsScenarios = true,
            .printsJson = true,
            .options = {{.name = "--largest-model", .help = Phrase("command", "Find the largest model that fits")},
                        {.name = "--deadline",
                         .value = "TIME",
                         .help = Phrase("command", "Find what finishes within this time, such as 12h")}},
            .examples = {"ridgepoint advise --set model=llama-3.1-70b", "ridgepoint advise --largest-model",
                         "ridgepoint advise --deadline 12h"},
            .run = runAdvise};
}

} // namespace ridgepoint

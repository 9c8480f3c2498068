#include "app/command.h"
#include "app/console.h"
#include "core/base/system.h"
#include "core/measure/measurement.h"
#include "core/measure/measurement_report.h"
#include "core/text/text_table.h"

#include <future>
#include <iostream>

namespace ridgepoint {
namespace {

using namespace std::chrono_literals;

/// Rewrites one line of the terminal until the work is done, and leaves it blank.
void showProgress(const Progress& progress, const std::future<std::optional<Measurement>>& work) {
    constexpr const char* clearLine = "\r\033[K";
    while (work.wait_for(250ms) == std::future_status::timeout) {
        std::cerr << clearLine
                  << Phrase("measure", "Measuring: {0} of {1} runs. Ctrl+C cancels.")
                         .with(progress.done.load(), progress.total.load());
    }
    std::cerr << clearLine;
}

Measurement measure() {
    Progress progress;
    auto work = std::async(std::launch::async, [&progress] { return measureThisComputer(progress); });
    if (isTerminal(stderr)) {
        showProgress(progress, work);
    }
    return work.get().value();
}

int runMeasure(const Invocation& invocation) {
    const Measurement measurement = measure();
    if (invocation.json()) {
        printLine(writeMeasurement(measurement));
    } else {
        printLine(measurementHeadline(measurement));
        printLine(wrappedText(measurementDetails(measurement)));
        printLine();
        printLine(kernelTable(measurement));
    }
    if (const std::string warning = measurementWarning(measurement); !warning.empty()) {
        printError(warning);
    }
    return exitSuccess;
}

} // namespace

Command measureCommand() {
    return {.name = "measure",
            .summary = Phrase("command", "Measure this computer's CPU, in about ten seconds. The JSON is a device"),
            .printsJson = true,
            .examples = {"ridgepoint measure", "ridgepoint measure --json > cpu.json"},
            .run = runMeasure};
}

} // namespace ridgepoint

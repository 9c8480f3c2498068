#include "app/command.h"
#include "app/console.h"
#include "core/accuracy/accuracy.h"
#include "core/accuracy/accuracy_text.h"
#include "core/text/text_table.h"

namespace ridgepoint {
namespace {

std::vector<Align> nameThenNumbers() {
    return {Align::Left, Align::Right, Align::Right, Align::Right, Align::Right};
}

/// Runs stand under the address that they were published at.
void printRuns(const Accuracy& accuracy) {
    const auto figuresOf = [](TableRow row) {
        row.resize(nameThenNumbers().size());
        return row;
    };
    const std::vector<RunScore>& runs = accuracy.runs;
    for (std::size_t index = 0; index < runs.size();) {
        const PublishedRun& first = *runs[index].run;
        TextTable table(nameThenNumbers());
        table.addRow(figuresOf(runHeadings()));
        for (; index < runs.size() && runs[index].run->url == first.url; ++index) {
            table.addRow(figuresOf(runRow(runs[index])));
        }
        printLine(first.source + ": " + first.url);
        printLine(table.text(2) + '\n');
    }
}

void printSummary(const Accuracy& accuracy) {
    printLine(Phrase("Accuracy", "Median error by source").text());
    TextTable table(nameThenNumbers());
    table.addRow(sourceHeadings());
    for (const ScoreRow& source : accuracy.bySource) {
        table.addRow(sourceRow(source));
    }
    printText(table.text(2));
    for (const std::string& paragraph : accuracySummary(accuracy)) {
        printText('\n' + wrappedText(paragraph));
    }
}

int runValidate(const Invocation& invocation) {
    const Accuracy accuracy = measureAccuracy();
    if (invocation.json()) {
        printLine(writeAccuracy(accuracy));
    } else {
        printRuns(accuracy);
        printSummary(accuracy);
    }
    return exitSuccess;
}

} // namespace

Command validateCommand() {
    return {.name = "validate",
            .summary = Phrase("Commands", "Show the error against published runs"),
            .printsJson = true,
            .examples = {"ridgepoint validate"},
            .run = runValidate};
}

} // namespace ridgepoint

#include "app/console.h"
#include "app/scenario_input.h"
#include "core/explain/verdict.h"
#include "core/text/characters.h"
#include "core/text/text_table.h"
#include "core/workspace/workspace.h"

namespace ridgepoint {
namespace {

std::string bulletSection(const Phrase& heading, const std::vector<std::string>& items) {
    std::string text = items.empty() ? "" : '\n' + heading.text() + '\n';
    for (const std::string& item : items) {
        text += wrappedText(printable(item), "  - ");
    }
    return text;
}

std::string importText(const ImportedJob& job) {
    const Verdict words = verdict(job.scenario, estimate(job.scenario));
    std::string text = wrappedText(printable(fmt::format("{}: {}", scenarioLabel(job.scenario), words.job))) +
                       wrappedText(words.headline());
    if (job.measured && !job.measured->rate.empty()) {
        text += wrappedText(
            Phrase("command", "The log shows {0}; ridgepoint check --log judges that.").with(job.measured->rate));
    }
    TextTable read;
    for (const auto* lines : {&job.read, &job.learned}) {
        for (const ReadSetting& line : *lines) {
            read.addRow({line.label, printable(line.value), line.origin});
        }
    }
    text += job.read.empty() && job.learned.empty() ? "" : '\n' + Phrase("recipe", "Read").text() + '\n' + read.text(2);
    return text + bulletSection(Phrase("recipe", "Assumed"), job.assumed) +
           bulletSection(Phrase("recipe", "May matter, but has no setting"), job.ignored);
}

int runImport(const Invocation& invocation) {
    if (!invocation.file) {
        throw InputError(Phrase("command", "import needs a FILE: a recipe, a launcher's file or a log.").text());
    }
    std::vector<std::string> files{*invocation.file};
    files.insert(files.end(), invocation.moreFiles.begin(), invocation.moreFiles.end());
    const ImportedJob job = importWithOptions(readSources(files, invocation), invocation);
    printLine(invocation.json() ? writeImport(job) : importText(job));
    return exitSuccess;
}

} // namespace

Command importCommand() {
    return {.name = "import",
            .summary = Phrase("command",
                              "Read a trainer's recipe, its launcher's files and its logs, and say what was assumed"),
            .readsScenarios = true,
            .printsJson = true,
            .takesSeveralFiles = true,
            .examples = {"printf 'base_model: Qwen/Qwen3-8B\\nadapter: qlora\\n' | ridgepoint import - --set "
                         "training.samples=50000"},
            .run = runImport};
}

} // namespace ridgepoint

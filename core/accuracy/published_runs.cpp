#include "core/accuracy/published_runs.h"
#include "core/base/embedded_files.h"
#include "core/files/scenario_file.h"
#include "core/workspace/workspace_edits.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ridgepoint {
namespace {

PublishedRun readRun(const nlohmann::json& entry, const std::string& source) {
    PublishedRun run;
    run.id = entry.at("id");
    run.source = source;
    run.software = entry.at("software");
    run.url = entry.at("url");
    run.scenario = readScenario(entry.at("scenario").dump());
    run.scenario.name = run.id;
    run.kind = rlJobs.has(run.scenario.job) ? RunKind::Rl : RunKind::Training;

    const nlohmann::json& measured = entry.at("measured");
    run.countsTokens = measured.contains("tokens_per_s");
    if (const auto rate = measured.find(run.countsTokens ? "tokens_per_s" : "samples_per_s"); rate != measured.end()) {
        run.rate = rate->get<double>();
    }
    if (measured.contains("step_seconds")) {
        run.rate = globalBatch(run.scenario) / measured.at("step_seconds").get<double>();
    }
    if (measured.contains("peak_bytes")) {
        run.peakBytes = measured.at("peak_bytes").get<double>();
        run.peakIsReserved = measured.at("peak_kind") == "reserved";
    }
    return run;
}

void addGenerationRates(PublishedRun run, const nlohmann::json& measured, std::vector<PublishedRun>& runs) {
    for (const std::string stage : {"decode", "output", "prefill"}) {
        if (const auto rate = measured.find(stage + "_tokens_per_s"); rate != measured.end()) {
            PublishedRun& added = runs.emplace_back(run);
            added.id += '-' + stage;
            added.kind = stage == "prefill" ? RunKind::Prefill : RunKind::Generation;
            added.rate = rate->get<double>();
            added.countsTokens = true;
            added.decodeOnly = stage == "decode";
            run.repeatsScenario = true;
            run.peakBytes.reset();
        }
    }
}

std::vector<PublishedRun> readRuns() {
    const auto file = nlohmann::json::parse(embeddedText("data/runs.json"));
    std::vector<PublishedRun> runs;
    for (const auto& [source, entries] : file.at("sources").items()) {
        for (const nlohmann::json& entry : entries) {
            if (PublishedRun run = readRun(entry, source); trains(run.scenario)) {
                runs.push_back(std::move(run));
            } else {
                addGenerationRates(std::move(run), entry.at("measured"), runs);
            }
        }
    }
    return runs;
}

} // namespace

std::string_view runKindId(RunKind kind) {
    constexpr EnumArray<RunKind, std::string_view> ids{{"training", "generation", "prefill", "rl"}};
    return ids[kind];
}

const std::vector<PublishedRun>& publishedRuns() {
    static const std::vector<PublishedRun> runs = readRuns();
    return runs;
}

void loadPublishedRun(Workspace& workspace, const PublishedRun& run) {
    if (std::ranges::count(publishedRuns(), workspace.selected(), &PublishedRun::scenario) > 0) {
        workspace.selected() = run.scenario;
    } else {
        addScenario(workspace, run.scenario);
    }
}

} // namespace ridgepoint

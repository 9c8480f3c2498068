#include "core/advice/generation_ideas.h"

#include "core/base/largest_passing.h"
#include "core/explain/verdict.h"
#include "core/presets/engines.h"
#include "core/settings/engine_switches.h"
#include "core/settings/setting_table.h"
#include "core/text/format.h"

#include <cmath>

namespace ridgepoint {

std::vector<Idea> quantizedWeights(const AdviceDraft& draft) {
    using enum ServedFormat;
    const std::vector<std::vector<ServedFormat>> widths{
        {Bf16}, {Fp8, GgufQ8, Int8}, {Int4, GgufQ4KM, Fp4, Nf4, Mxfp4, GgufQ4}};
    std::vector<Idea> ideas;
    for (const std::vector<ServedFormat>& formats : widths) {
        if (std::ranges::count(formats, servedFormat(draft.job())) > 0) {
            ideas.clear();
            continue;
        }
        for (const ServedFormat format : formats) {
            Idea idea = draft.idea(AdviceKind::Quality, {},
                                   [format](Scenario& scenario) { scenario.generation.weights = format; });
            if (lackedByEngine(idea.scenario).empty()) {
                idea.title = Phrase("Advice", "Generate from {0} weights").with(servedFormatLabel(idea.scenario));
                ideas.push_back(std::move(idea));
                break;
            }
        }
    }
    return ideas;
}

Idea fp8Cache(const AdviceDraft& draft) {
    return draft.idea(AdviceKind::Quality, Phrase("Advice", "FP8 cache").text(),
                      [](Scenario& scenario) { scenario.generation.cache = CacheFormat::Fp8; });
}

Idea leanestGeneration(const AdviceDraft& draft) {
    Idea both = fp8Cache(draft);
    if (const std::vector<Idea> narrower = quantizedWeights(draft); !narrower.empty()) {
        both.title = narrower.back().title + " + " + both.title;
        both.scenario.generation.weights = narrower.back().scenario.generation.weights;
    }
    return both;
}

Idea shorterCap(const AdviceDraft& draft) {
    const double cap = std::ceil(draft.job().generation.longest() / 2);
    const Estimate& before = draft.before();
    return draft.idea(AdviceKind::Quality, Phrase("Advice", "Outputs capped at {0} tokens").with(formatExact(cap)),
                      [&](Scenario& scenario) {
                          Training& training = scenario.training;
                          if (trains(scenario) && !training.steps && !training.samples) {
                              training.samples = std::ceil(before.steps * before.samplesPerStep / training.epochs);
                              training.tokens.reset();
                          }
                          scenario.generation.output = std::min(scenario.generation.output, cap);
                          scenario.generation.longestOutput = cap;
                      });
}

std::vector<Idea> otherEngines(const AdviceDraft& draft) {
    std::vector<Idea> ideas;
    for (const Engine& engine : engines()) {
        if (&engine != &engineOf(draft.job())) {
            Idea& idea = ideas.emplace_back(
                Idea{AdviceKind::Exact, Phrase("Advice", "Generate with {0}").with(engine.name), draft.job()});
            findSetting("generation.engine").set(idea.scenario, engine.id);
            idea.scenario.calibration.reset();
        }
    }
    return ideas;
}

std::optional<Scenario> withFittingSequences(const Leeway& leeway, Scenario scenario) {
    if (!leeway.canBeSet(scenario)) {
        return std::nullopt;
    }
    if (leeway.timeIfFits(scenario)) {
        return scenario;
    }
    scenario.generation.requests = allRequests(scenario);
    const auto withBatch = [&scenario](double batch) -> const Scenario& {
        scenario.generation.batch = static_cast<Count>(batch);
        return scenario;
    };
    const std::optional<double> largest =
        largestPassing(1, static_cast<double>(scenario.generation.batch),
                       [&](double batch) { return leeway.timeIfFits(withBatch(batch)).has_value(); });
    return largest ? std::optional(withBatch(*largest)) : std::nullopt;
}

} // namespace ridgepoint

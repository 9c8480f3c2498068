#include "core/advice/fastest_settings.h"
#include "core/advice/generation_ideas.h"
#include "core/advice/ideas.h"
#include "core/settings/setting_table.h"

namespace ridgepoint {
namespace {

/// The smallest doubling that comes near the best rate of any that fits, since each makes a sequence slower.
void offerMoreSequences(AdviceDraft& draft) {
    constexpr double nearly = 0.7;
    std::vector<std::pair<Scenario, double>> doublings;
    Scenario next = draft.job();
    for (next.generation.batch *= 2; isInRange(next, "generation.batch") && draft.leeway().timeIfAdvisable(next);
         next.generation.batch *= 2) {
        doublings.emplace_back(next, speedupOf(draft.before(), estimate(next)));
    }
    for (const auto& [scenario, speedup] : doublings) {
        if (speedup >= nearly * doublings.back().second && draft.offer({}, scenario, worthTheRisk)) {
            return;
        }
    }
}

void offerOtherEngine(AdviceDraft& draft, double leastSpeedup) {
    constexpr double worthChanging = 1.15;
    constexpr double tie = 1.15; // goes to the earlier engine, which is the more common
    std::optional<Idea> best;
    std::optional<Scenario> bestAdjusted;
    double toBeat = leastSpeedup * worthChanging;
    for (const Idea& idea : otherEngines(draft)) {
        const std::optional<Scenario> adjusted = withFittingBatch(draft.leeway(), idea.scenario);
        if (const double speedup = adjusted ? speedupOf(draft.before(), estimate(*adjusted)) : 0; speedup > toBeat) {
            best = idea;
            bestAdjusted = adjusted;
            toBeat = speedup * tie;
        }
    }
    if (best) {
        draft.offer(*best, bestAdjusted);
    }
}

/// What only GRPO can change.
void offerRolloutChanges(AdviceDraft& draft, double leastSpeedup) {
    constexpr double half = 0.5;
    const bool takesTurns = !draft.job().rl.engineMemory;
    const Phrase title = takesTurns ? Phrase("Advice", "The engine keeps half of the memory")
                                    : Phrase("Advice", "Engine and trainer take turns in memory");
    const Idea other = draft.idea(AdviceKind::Exact, title.text(), [&](Scenario& scenario) {
        scenario.rl.engineMemory = takesTurns ? std::optional(half) : std::nullopt;
    });
    if (!findSetting("rl.engine_memory").whyIdle(draft.job())) {
        draft.offer(other, withFittingBatch(draft.leeway(), other.scenario), leastSpeedup * noticeableSpeedup);
    }
    if (draft.before().memory.fits && usesLora(draft.job()) && !isQuantized(draft.job())) { // the engine's follow
        const Idea narrow = loraWith(draft, WeightFormat::Fp8);
        draft.offer(narrow, withFittingBatch(draft.leeway(), narrow.scenario), worthTheRisk);
    }
}

} // namespace

void offerGenerationSettings(AdviceDraft& draft) {
    const Scenario& job = draft.job();
    const bool fits = draft.before().memory.fits;
    if (!trains(job)) {
        draft.offer({}, withFittingSequences(draft.leeway(), job));
        offerMoreSequences(draft);
        draft.offer({}, fastestOn(draft.leeway(), job, job.cluster.devices, false), fits ? noticeableSpeedup : 0);
    }
    const double toBeat = fits ? 1 : draft.bestSpeedup(AdviceKind::Exact).value_or(0);
    const bool mayFit = fits || !trains(job); // a trainer's memory is not an engine's to mend
    if (mayFit) {
        offerOtherEngine(draft, toBeat);
        std::vector<Idea> trades = quantizedWeights(draft);
        trades.push_back(fp8Cache(draft));
        if (trains(job) || job.generation.longest() > job.generation.output) {
            trades.push_back(shorterCap(draft));
        }
        for (const Idea& idea : trades) {
            if (idea.scenario != job) {
                draft.offer(idea, withFittingBatch(draft.leeway(), idea.scenario), toBeat * worthTheRisk);
            }
        }
    }
    if (!fits && draft.items().empty() && !trains(job)) {
        const Idea both = leanestGeneration(draft);
        draft.offer(both, withFittingBatch(draft.leeway(), both.scenario));
    }
    if (trains(job)) {
        offerRolloutChanges(draft, toBeat);
    }
}

} // namespace ridgepoint

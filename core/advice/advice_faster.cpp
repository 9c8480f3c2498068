#include "core/advice/advice_draft.h"

#include "core/advice/fastest_settings.h"
#include "core/advice/ideas.h"
#include "core/text/format.h"
#include "core/text/phrase.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// What may cost quality has to gain more.
constexpr double worthTheRisk = 1.05;

/// Of the values of one setting only the best is offered, since the others would say the same.
void offerBest(AdviceDraft& draft, const std::vector<Scenario>& variants) {
    Fastest fastest;
    for (const Scenario& variant : variants) {
        fastest.consider(withFittingBatch(variant));
    }
    draft.offer({}, fastest.best(), noticeableSpeedup);
}

template <typename Value>
void offerBestOf(AdviceDraft& draft, Value Training::*setting, std::initializer_list<Value> values) {
    std::vector<Scenario> variants;
    for (const Value value : values) {
        variants.emplace_back(draft.job()).training.*setting = value;
    }
    offerBest(draft, variants);
}

void offerMicroBatch(AdviceDraft& draft) {
    std::vector<Scenario> variants;
    for (const Count microBatch : microBatchChoices(draft.job())) {
        setMicroBatch(variants.emplace_back(draft.job()), microBatch);
    }
    offerBest(draft, variants);
}

void offerLayout(AdviceDraft& draft) {
    std::vector<Scenario> variants;
    for (const Scenario& layout : layoutsOn(draft.job(), draft.job().cluster.devices)) {
        variants.push_back(layout);
        for (const Sharding sharding : shardingChoices(layout)) {
            variants.emplace_back(layout).cluster.sharding = sharding;
        }
    }
    offerBest(draft, variants);
}

void offerSingleChanges(AdviceDraft& draft) {
    const Training& training = draft.job().training;
    offerBestOf(draft, &Training::kernels, {training.kernels == Kernels::Eager ? Kernels::Compiled : Kernels::Tuned});
    offerBestOf(draft, &Training::attention, {fasterAttention(training.attention)});
    offerBestOf(draft, &Training::loss, {Loss::Fused, Loss::Chunked});
    offerBestOf(draft, &Training::checkpointing, {Checkpointing::None, Checkpointing::Selective, Checkpointing::PerOp});
    offerBestOf(draft, &Training::padding, {Padding::Packed});
    offerBestOf(draft, &Training::offload, {EnumSet<Offload>{}});
    offerBestOf(draft, &Training::offloadTo, {OffloadTarget::Host});
    offerMicroBatch(draft);
    offerLayout(draft);
}

void offerExactChanges(AdviceDraft& draft) {
    offerSingleChanges(draft);
    const double bestAlone = draft.bestSpeedup(AdviceKind::Exact).value_or(1);
    draft.offer({}, fastestFit(withoutWaste(draft.job()), Offloading::Never), bestAlone * noticeableSpeedup);
}

void offerRisky(AdviceDraft& draft, const Idea& idea) {
    draft.offer(idea, withFittingBatch(idea.scenario), worthTheRisk);
}

/// Each narrower format has to beat the one before it.
void offerPrecisions(AdviceDraft& draft) {
    double toBeat = 1;
    for (const Idea& idea : narrowerPrecisions(draft)) {
        if (draft.offer(idea, withFittingBatch(idea.scenario), toBeat * noticeableSpeedup)) {
            toBeat = draft.items().back().speedup;
        }
    }
}

/// Fewer optimizer steps for the same data, and larger matmuls where the memory allows.
void offerLargerBatch(AdviceDraft& draft) {
    constexpr Count factor = 4;
    constexpr double worthRetuning = 1.1; // the learning rate has to be found again
    const std::string title = Phrase("Advice", "Batch of {0} samples")
                                  .with(formatExact(static_cast<double>(factor * globalBatch(draft.job()))));
    const Idea idea = draft.idea(AdviceKind::Quality, title, [](Scenario& scenario) {
        Training& training = scenario.training;
        training.accumulation *= factor;
        training.optimizerInBackward = false;
        if (training.steps) {
            training.steps = std::ceil(*training.steps / factor);
        }
    });
    if (draft.before().steps >= factor * factor && isInRange(idea.scenario, "training.accumulation")) {
        draft.offer(idea, withFastestBatch(idea.scenario), worthRetuning);
    }
}

} // namespace

void offerFasterSettings(AdviceDraft& draft) {
    offerExactChanges(draft);
    offerPrecisions(draft);
    if (usesLora(draft.job())) {
        offerRisky(draft, loraWith(draft, WeightFormat::Bf16));
    } else {
        offerRisky(draft, loraWith(draft, draft.job().training.frozenWeights));
        offerRisky(draft, leanStates(draft).front());
    }
    offerLargerBatch(draft);
    for (const Idea& idea : prunings(draft)) {
        offerRisky(draft, idea);
    }
}

} // namespace ridgepoint

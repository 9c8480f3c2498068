#include "core/advice/advice_draft.h"

#include "core/advice/fastest_settings.h"
#include "core/advice/ideas.h"
#include "core/base/mapped.h"
#include "core/text/format.h"
#include "core/text/phrase.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// Of the values of one setting only the best is offered, since the others would say the same.
void offerBest(AdviceDraft& draft, const std::vector<Scenario>& variants) {
    Fastest fastest(draft.leeway());
    for (const Scenario& variant : variants) {
        fastest.consider(withFittingBatch(draft.leeway(), variant));
    }
    draft.offer({}, fastest.best(), noticeableSpeedup);
}

template <typename Value>
void offerBestOf(AdviceDraft& draft, Value Training::*setting, const std::vector<Value>& values) {
    offerBest(draft, mapped(values, [&](Value value) { return withSetting(draft.job(), setting, value); }));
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
            variants.push_back(withSharding(layout, sharding));
        }
    }
    offerBest(draft, variants);
}

void offerSingleChanges(AdviceDraft& draft) {
    const Training& training = draft.job().training;
    offerBestOf(draft, &Training::kernels, fasterKernels(draft.job()));
    offerBestOf(draft, &Training::attention, {fasterAttention(training.attention)});
    offerBestOf(draft, &Training::expertKernel, {ExpertKernel::Grouped});
    offerBestOf(draft, &Training::expertAdapters, {ExpertAdapters::Routed});
    offerBestOf(draft, &Training::scan, {ScanKernel::Fused});
    offerBestOf(draft, &Training::optimizerKernel, {OptimizerKernel::Fused});
    offerBestOf(draft, &Training::loss, {Loss::Fused, Loss::Chunked});
    offerBestOf(draft, &Training::checkpointing, {Checkpointing::None, Checkpointing::Selective, Checkpointing::PerOp});
    if (training.padding != Padding::Rows) {
        offerBestOf(draft, &Training::padding, {Padding::Packed});
    }
    offerBestOf(draft, &Training::offload, {EnumSet<Offload>{}});
    offerBestOf(draft, &Training::offloadTo, {OffloadTarget::Host});
    offerMicroBatch(draft);
    offerLayout(draft);
}

void offerExactChanges(AdviceDraft& draft) {
    offerSingleChanges(draft);
    const double bestAlone = draft.bestSpeedup(AdviceKind::Exact).value_or(1);
    draft.offer({}, fastestFit(draft.leeway(), withoutWaste(draft.leeway(), draft.job()), Offloading::Never),
                bestAlone * noticeableSpeedup);
}

void offerRisky(AdviceDraft& draft, const Idea& idea) {
    draft.offer(idea, withFittingBatch(draft.leeway(), idea.scenario), worthTheRisk);
}

/// Each narrower format has to beat the one before it.
void offerPrecisions(AdviceDraft& draft) {
    double toBeat = 1;
    for (const Idea& idea : narrowerPrecisions(draft)) {
        if (draft.offer(idea, withFittingBatch(draft.leeway(), idea.scenario), toBeat * noticeableSpeedup)) {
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
        const Scenario sameBatch = withFastestBatch(draft.leeway(), draft.job()).value_or(draft.job());
        const double toBeat = std::max(1.0, draft.before().trainingTime / estimate(sameBatch).trainingTime);
        draft.offer(idea, withFastestBatch(draft.leeway(), idea.scenario), toBeat * worthRetuning);
    }
}

/// In as many rows as hold about the samples of a step, which then varies in size.
void offerRows(AdviceDraft& draft) {
    const Training& job = draft.job().training;
    const bool hasShortRows = job.padding != Padding::Rows && averageLength(job) < static_cast<double>(job.sequence);
    if (draft.job().job != Job::Supervised || !readsText(draft.job().model.shape) || !hasShortRows || job.steps) {
        return;
    }
    const Idea idea = draft.idea(AdviceKind::Quality, {}, [&job](Scenario& scenario) {
        const double rows = job.microBatch * job.accumulation * averageLength(job) / job.sequence;
        scenario.training.padding = Padding::Rows;
        scenario.training.microBatch = std::max<Count>(1, std::llround(rows));
        scenario.training.accumulation = 1;
    });
    draft.offer(idea, withFastestBatch(draft.leeway(), idea.scenario), worthTheRisk);
}

} // namespace

void offerFasterSettings(AdviceDraft& draft) {
    offerExactChanges(draft);
    offerPrecisions(draft);
    if (usesLora(draft.job())) {
        offerRisky(draft, loraWith(draft, WeightFormat::Bf16));
        offerRisky(draft, withoutUpcast(draft));
        offerRisky(draft, withoutExpertAdapters(draft));
        offerRisky(draft, draft.idea(AdviceKind::Quality, Phrase("Advice", "No LoRA dropout").text(),
                                     [](Scenario& scenario) { scenario.training.loraDropout = 0; }));
    } else {
        offerRisky(draft, loraWith(draft, draft.job().training.frozenWeights));
        offerRisky(draft, leanStates(draft).front());
    }
    offerRows(draft);
    offerLargerBatch(draft);
    for (const Idea& idea : prunings(draft)) {
        offerRisky(draft, idea);
    }
}

} // namespace ridgepoint

#include "core/cost/jobs/stages.h"

#include "core/cost/layers/network_cost.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// The expected longest of a batch. Lengths spread exponentially, so the longest of n is 1 + 1/2 + ... + 1/n times
/// their mean, until the cut at `sequence` flattens it.
double batchLongest(const Training& training) {
    const double average = averageLength(training);
    const double room = training.sequence - average;
    const double tail = average * std::log((training.microBatch + 0.5) / 1.5);
    return room > 0 ? average - room * std::expm1(-tail / room) : average;
}

/// A checkpointed block saves and restores its state, and runs a backward pass of its own.
double checkpointCalls(const Setup& setup, const Stage& stage) {
    const bool checkpoints = stage.pass.gradients && setup.training.checkpointing != Checkpointing::None;
    return checkpoints ? setup.constants.checkpointCalls * setup.layout.blocks * stage.repeats : 0;
}

/// The packages of fused scans prepare each call in Python.
double scanCalls(const Setup& setup, const Stage& stage) {
    const double layers = setup.network.layersOf<DeltaNet>() + setup.network.layersOf<Mamba2>();
    const double visits = stage.pass.gradients ? 2 + setup.recomputed.scans : 1;
    return setup.fusesScans() ? setup.constants.scanCalls * setup.layout.stagePart(layers) * visits * stage.repeats : 0;
}

/// GRPO scores the completion alone. A pass without padding holds one of the longest at most.
Pass withCompletions(Pass pass, const Scenario& scenario) {
    const double given = scenario.generation.context + scenario.generation.promptTokens();
    pass.longestLength = pass.length + (pass.longestLength - pass.length) / scenario.training.microBatch;
    pass.scored = 1 - given / pass.length;
    return pass;
}

} // namespace

double paddedLength(const Training& training) {
    switch (training.padding) {
    case Padding::Packed: return averageLength(training);
    case Padding::Batch: return batchLongest(training);
    case Padding::Fixed:
    case Padding::Rows: break;
    }
    return training.sequence;
}

Scenario asTrained(const Scenario& scenario) {
    Scenario trained = scenario;
    trained.training = withSampleLengths(scenario);
    trained.training.microBatch *= scenario.job == Job::Dpo ? 2 : 1;
    return trained;
}

std::vector<Stage> trainerStages(const Setup& setup) {
    const Training& training = setup.training;
    const double length = setup.network.sampleLength.value_or(paddedLength(training));
    const bool joined = training.padding == Padding::Rows && !setup.network.sampleLength;
    Pass pass{.samples = setup.layout.context.part(training.microBatch),
              .length = length,
              .longestLength = setup.network.sampleLength.value_or(training.sequence),
              .span = joined ? averageLength(training) : length};
    const double passes = training.accumulation;
    // The first pass just keeps its gradients, unless they must be copied into buckets for the exchange.
    const double sums = setup.layout.data.isSplit() ? passes : passes - 1;
    const Scenario& scenario = setup.scenario;
    pass = scenario.job == Job::Grpo ? withCompletions(pass, scenario) : pass;

    std::vector<Stage> stages;
    stages.reserve(enumerators<StageKind>.size());
    stages.insert(stages.end(),
                  {{StageKind::Passes, pass, passes}, {StageKind::Accumulate, {}, sums}, {StageKind::Update, {}, 1}});
    pass.gradients = false;
    if (rlJobs.has(scenario.job) && scenario.rl.reference) {
        stages.push_back({StageKind::Reference, pass, passes});
    }
    if (scenario.job == Job::Grpo && scenario.rl.rescore) {
        stages.push_back({StageKind::Rescore, pass, passes});
    }
    return stages;
}

StageWork listStage(const Setup& setup, const Stage& stage) {
    StageWork work{stage.kind, &setup, stage.repeats};
    switch (stage.kind) {
    case StageKind::Transfer: break; // see listHandover()
    case StageKind::Prefill:
    case StageKind::Decode:
    case StageKind::Tail: listEngineStage(setup, stage, work); break;
    case StageKind::Reference:
    case StageKind::Rescore:
    case StageKind::Passes:
        if (!scores(stage.kind)) {
            work.kernels = listPass(setup, stage.pass, stage.repeats);
        }
        work.hostCalls = checkpointCalls(setup, stage) + scanCalls(setup, stage);
        listExchanges(setup, stage, work);
        listOffloadStreams(setup, stage, work);
        break;
    case StageKind::Accumulate: listAccumulation(setup, stage, work); break;
    case StageKind::Update: listUpdate(setup, work); break;
    }
    return work;
}

Transfer inputOf(const Setup& setup, const Stage& stage) {
    const Training& training = setup.training;
    const double usualBytes = setup.network.sampleBytes.value_or(4 * averageLength(training)); // 32-bit token ids
    const Bytes read{stage.repeats * stage.pass.realSamples() * training.sampleBytes.value_or(usualBytes)};
    const ByteRate rate =
        gigabytePerSecond * (generates(setup.scenario) ? INFINITY : training.inputGbS.value_or(INFINITY));
    return {"input", Overlap::Prefetched, {.in = rate, .out = rate, .route = Route::Ssd}, read, {}};
}

} // namespace ridgepoint

#include "core/cost/jobs/stages.h"

#include "core/cost/layers/network_cost.h"

#include <cmath>

namespace ridgepoint {
namespace {

/// The expected longest of a batch, for lengths with an exponential tail that flattens toward `sequence`.
double batchLongest(const Training& training) {
    const double average = averageLength(training);
    const double room = training.sequence - average;
    const double tail = average / 2 * std::log(static_cast<double>(training.microBatch));
    return tail > 0 ? average + tail * room / (tail + room) : average;
}

double paddedLength(const Training& training) {
    if (training.padding == Padding::Fixed) {
        return training.sequence;
    }
    return training.padding == Padding::Batch ? batchLongest(training) : averageLength(training);
}

} // namespace

std::vector<Stage> supervisedStages(const Setup& setup) {
    const Training& training = setup.training;
    const Pass pass{.samples = static_cast<double>(training.microBatch),
                    .length = setup.network.sampleLength.value_or(paddedLength(training)),
                    .longestLength = setup.network.sampleLength.value_or(training.sequence)};
    const double passes = training.accumulation;
    // The first pass just keeps its gradients, unless they must be copied into buckets for the exchange.
    const double sums = setup.layout.data.isSplit() ? passes : passes - 1;
    return {{StageKind::Passes, pass, passes}, {StageKind::Accumulate, {}, sums}, {StageKind::Update, {}, 1}};
}

StageWork listStage(const Setup& setup, const Stage& stage) {
    StageWork work{stage.kind};
    switch (stage.kind) {
    case StageKind::Passes:
        work.kernels = listPass(setup, stage.pass, stage.repeats);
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
    const Bytes read{stage.repeats * stage.pass.samples * training.sampleBytes.value_or(usualBytes)};
    const ByteRate rate = gigabytePerSecond * training.inputGbS.value_or(INFINITY);
    return {"input", Overlap::Prefetched, {rate, rate}, read, {}};
}

} // namespace ridgepoint

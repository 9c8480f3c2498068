#include "core/advice/fastest_settings.h"

#include "core/advice/generation_ideas.h"
#include "core/settings/setting_table.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr Count largestMicroBatch = 4096;

/// A change that a job can fit without stays in a combination only if it saves more time than this.
constexpr double worthKeeping = 1.03;

constexpr std::array offloadChoices{
    EnumSet<Offload>::of(Offload::Activations),
    EnumSet<Offload>::of(Offload::Optimizer),
    EnumSet<Offload>::of(Offload::Weights),
    EnumSet<Offload>::of(Offload::Optimizer, Offload::Gradients),
    EnumSet<Offload>::of(Offload::Weights, Offload::Activations),
    EnumSet<Offload>::of(Offload::Optimizer, Offload::Gradients, Offload::Weights),
    EnumSet<Offload>::of(Offload::Optimizer, Offload::Gradients, Offload::Weights, Offload::Activations)};

Count samplesPerRank(const Scenario& scenario) {
    return scenario.training.microBatch * scenario.training.accumulation;
}

/// These save time and memory alike, so there is nothing to search.
Scenario withFusedKernels(const Leeway& leeway, Scenario scenario) {
    const auto useIfAble = [&](auto setting, auto value) {
        if (Scenario changed = withSetting(scenario, setting, value); leeway.canBeSet(changed)) {
            scenario = std::move(changed);
        }
    };
    for (const Kernels kernels : fasterKernels(scenario)) {
        if (scenario.training.kernels == Kernels::Eager) {
            useIfAble(&Training::kernels, kernels);
        }
    }
    if (scenario.training.attention == Attention::Naive) {
        useIfAble(&Training::attention, Attention::Flash1);
        useIfAble(&Training::attention, Attention::Flash);
    }
    if (hasScans(scenario.model.shape)) {
        useIfAble(&Training::scan, ScanKernel::Fused);
    }
    if (scenario.training.optimizerKernel == OptimizerKernel::Unfused) {
        useIfAble(&Training::optimizerKernel, OptimizerKernel::Fused);
    }
    return scenario;
}

void shrinkActivations(Scenario& scenario) {
    setMicroBatch(scenario, 1);
    scenario.training.checkpointing = Checkpointing::Full;
    scenario.training.loss = Loss::Chunked;
}

void searchMicroBatch(Scenario& trial, const std::vector<Count>& choices, Fastest& fastest) {
    for (const Count microBatch : choices) {
        setMicroBatch(trial, microBatch);
        if (!fastest.consider(trial)) {
            return; // larger ones need more memory still
        }
    }
}

void searchActivations(Scenario trial, const std::vector<Count>& microBatches, Fastest& fastest) {
    shrinkActivations(trial);
    if (!fastest.leeway().timeIfFits(trial)) {
        return;
    }
    for (const auto checkpointing : enumerators<Checkpointing>) {
        for (const auto loss : {Loss::Fused, Loss::Chunked}) {
            trial.training.checkpointing = checkpointing;
            trial.training.loss = loss;
            searchMicroBatch(trial, microBatches, fastest);
        }
    }
}

/// Stepping in backward frees the gradients, but rules accumulation out: only one micro-batch is left to try.
void searchOptimizerInBackward(Scenario trial, Fastest& fastest) {
    setMicroBatch(trial, samplesPerRank(trial));
    trial.training.optimizerInBackward = true;
    trial.training.loss = Loss::Chunked;
    for (const auto checkpointing :
         {Checkpointing::Full, Checkpointing::PerOp, Checkpointing::Selective, Checkpointing::None}) {
        trial.training.checkpointing = checkpointing;
        if (!fastest.consider(trial)) {
            return;
        }
    }
}

void searchSharding(const Scenario& trial, const std::vector<Count>& microBatches, Fastest& fastest) {
    for (const Sharding sharding : shardingChoices(trial)) {
        const Scenario sharded = withSharding(trial, sharding);
        searchActivations(sharded, microBatches, fastest);
        searchOptimizerInBackward(sharded, fastest);
    }
}

void searchOffloading(Scenario trial, const std::vector<Count>& microBatches, Fastest& fastest) {
    for (const auto target : {OffloadTarget::Host, OffloadTarget::Nvme}) {
        const bool freesNothing = target == OffloadTarget::Host && trial.hardware.unifiedMemory;
        if (freesNothing) {
            continue;
        }
        for (const EnumSet<Offload> offload : offloadChoices) {
            trial.training.offloadTo = target;
            searchSharding(withSetting(trial, &Training::offload, offload), microBatches, fastest);
        }
    }
}

using Restore = void (*)(Scenario& changed, const Scenario& original);
constexpr std::array<Restore, 9> restores{
    [](Scenario& to, const Scenario& from) { to.training.checkpointing = from.training.checkpointing; },
    [](Scenario& to, const Scenario& from) {
        to.training.offload = from.training.offload;
        to.training.offloadTo = from.training.offloadTo;
    },
    [](Scenario& to, const Scenario& from) { to.training.optimizerKernel = from.training.optimizerKernel; },
    [](Scenario& to, const Scenario& from) { to.cluster.sharding = from.cluster.sharding; },
    [](Scenario& to, const Scenario& from) { to.training.optimizerInBackward = from.training.optimizerInBackward; },
    [](Scenario& to, const Scenario& from) { to.training.loss = from.training.loss; },
    [](Scenario& to, const Scenario& from) { setMicroBatch(to, from.training.microBatch); },
    [](Scenario& to, const Scenario& from) {
        static const Setting& attention = findSetting("training.attention");
        const bool follows = attention.get(from) == usualValue(attention, from);
        attention.set(to, follows ? usualValue(attention, to) : attention.get(from));
    },
    [](Scenario& to, const Scenario& from) { to.training.kernels = from.training.kernels; }};

Scenario withoutNeedlessChanges(const Leeway& leeway, Scenario best, const Scenario& original) {
    const Seconds slowest = *leeway.timeIfFits(best) * worthKeeping;
    for (const Restore restore : restores) {
        Scenario simpler = withChange(best, [&](Scenario& changed) { restore(changed, original); });
        if (const std::optional<Seconds> time = leeway.timeIfAdvisable(simpler); time && *time < slowest) {
            best = std::move(simpler);
        }
    }
    return best;
}

} // namespace

bool Fastest::consider(const Scenario& scenario) {
    constexpr double tie = 1.001; // goes to the earlier one, which is the plainer
    const std::optional<Seconds> time = m_leeway.timeIfFits(scenario);
    if (time && (!m_best || *time * tie < m_time) && m_leeway.canBeSet(scenario)) {
        m_best = scenario;
        m_time = *time;
    }
    return time.has_value();
}

std::vector<Kernels> fasterKernels(const Scenario& scenario) {
    if (scenario.model.shape.family != Family::Decoder) { // fused kernels are written for language models
        return {Kernels::Compiled};
    }
    return {Kernels::Compiled, Kernels::Fused};
}

std::vector<Sharding> shardingChoices(const Scenario& scenario) {
    if (scenario.cluster.replicas() == 1) {
        return {scenario.cluster.sharding};
    }
    return {Sharding::Ddp, Sharding::Zero1, Sharding::Zero2, Sharding::Zero3};
}

std::vector<Count> microBatchChoices(const Scenario& scenario) {
    const Count samples = samplesPerRank(scenario);
    std::vector<Count> choices{1};
    for (Count size = 2; size <= std::min(samples, largestMicroBatch); ++size) {
        const bool isNotable = 2 * size >= 3 * choices.back() || size == scenario.training.microBatch;
        if (isNotable && samples % size == 0) {
            choices.push_back(size);
        }
    }
    return choices;
}

void setMicroBatch(Scenario& scenario, Count microBatch) {
    Training& training = scenario.training;
    const Situation before = situationOf(scenario);
    training.accumulation = samplesPerRank(scenario) / microBatch;
    training.microBatch = microBatch;
    training.optimizerInBackward = training.optimizerInBackward && training.accumulation == 1;
    followTrainer(before, scenario);
}

std::optional<Scenario> withFastestBatch(const Leeway& leeway, Scenario scenario) {
    if (!trains(scenario)) {
        return withFittingSequences(leeway, scenario);
    }
    Fastest fastest(leeway);
    searchMicroBatch(scenario, microBatchChoices(scenario), fastest);
    return fastest.best();
}

std::optional<Scenario> withFittingBatch(const Leeway& leeway, const Scenario& scenario) {
    return leeway.timeIfAdvisable(scenario) ? scenario : withFastestBatch(leeway, scenario);
}

std::optional<Scenario> fastestFit(const Leeway& leeway, const Scenario& scenario, Offloading offloading) {
    if (!trains(scenario)) {
        return withFittingSequences(leeway, scenario);
    }
    const std::vector<Count> microBatches = microBatchChoices(scenario);
    Fastest fastest(leeway);
    fastest.consider(scenario);

    const Scenario trial = withSetting(withFusedKernels(leeway, scenario), &Training::offload, {});
    searchSharding(trial, microBatches, fastest);
    if (offloading == Offloading::WhenFaster || (offloading == Offloading::AsLastResort && !fastest.best())) {
        searchOffloading(trial, microBatches, fastest);
    }
    if (!fastest.best()) {
        return std::nullopt;
    }
    return withoutNeedlessChanges(leeway, *fastest.best(), scenario);
}

} // namespace ridgepoint

#pragma once

#include "core/hardware/device.h"
#include "core/model/model.h"
#include "core/scenario/job.h"
#include "core/scenario/training.h"

#include <bit>
#include <cmath>

namespace ridgepoint {

enum class Sharding { Ddp, Zero1, Zero2, Zero3 };

struct Cluster {
    Count devices = 1;
    std::optional<Count> devicesPerNode; // unset: by hardware
    Sharding sharding = Sharding::Ddp;
    Count tensorParallel = 1;
    bool sequenceParallel = true;
    Count pipelineParallel = 1;
    Count pipelineChunks = 1;
    Count expertParallel = 1;
    Count contextParallel = 1;
    std::optional<double> networkGbS; // unset: by hardware

    /// The devices that work on one batch together.
    constexpr Count perBatch() const { return tensorParallel * pipelineParallel * contextParallel; }
    constexpr Count dataParallel() const { return devices / perBatch(); }
    /// The copies of each weight, the routed experts' aside, that sharding can divide.
    constexpr Count replicas() const { return dataParallel() * contextParallel; }
    bool operator==(const Cluster&) const = default;
};

/// The fraction of each resource that this job gets on a shared machine.
struct Sharing {
    double bandwidth = 1;
    double compute = 1;
    double memory = 1;

    bool operator==(const Sharing&) const = default;
};

/// For the devices that are not owned already. Auto rents those that have a rental price, and buys any other.
enum class Payment { Auto, Buy, Rent };

struct Costs {
    double electricityUsdPerKwh = 0.15;
    double lifetimeYears = 3;
    std::optional<double> runsPerMonth; // unset: nonstop
    Payment payment = Payment::Auto;
    Count ownedDevices = 0; // they cost only their electricity

    /// Owning one device, or being able to rent it, says nothing of another.
    void forgetDevice() {
        payment = Payment::Auto;
        ownedDevices = 0;
    }
    bool operator==(const Costs&) const = default;
};

/// A correction from the owner's own measurement, which carries over to this scenario's what-ifs.
struct Calibration {
    double timeFactor = 1; // on every operation, though none is made faster than the device's peaks allow
    std::string measured;  // the rate as it was entered, such as "1,200 tokens/s"

    bool operator==(const Calibration&) const = default;
};

/// A whole question, with presets and text already resolved.
struct Scenario {
    std::string name;
    Device hardware;
    Model model;
    Job job = Job::Supervised;
    Training training;
    Generation generation;
    Rl rl;
    Cluster cluster;
    Sharing sharing;
    Costs costs;
    std::optional<Calibration> calibration;

    bool operator==(const Scenario&) const = default;
};

constexpr bool trains(const Scenario& scenario) {
    return trainingJobs.has(scenario.job);
}

constexpr bool generates(const Scenario& scenario) {
    return generatingJobs.has(scenario.job);
}

/// Whether they do the same with their models.
inline bool doTheSame(const Scenario& one, const Scenario& other) {
    return one.job == other.job && one.training == other.training && one.generation == other.generation &&
           one.rl == other.rl;
}

/// LoRA applies to transformers alone; any other network is trained in full.
constexpr bool usesLora(const Scenario& scenario) {
    return scenario.training.method == Method::Lora && isTransformer(scenario.model.shape);
}

/// Whether LoRA keeps the weights that it does not train in fewer than 16 bits.
constexpr bool isQuantized(const Scenario& scenario) {
    return usesLora(scenario) && scenario.training.frozenWeights != WeightFormat::Bf16;
}

/// Whether LoRA's targets in the MLP reach routed experts.
constexpr bool adaptsExperts(const Scenario& scenario) {
    return usesLora(scenario) && scenario.model.shape.experts.count > 0 && scenario.training.loraExperts;
}

/// PEFT merges adapters into fused tensors. Experts that are packed, or that run in a loop, are modules of their own.
constexpr bool canMergeAdapters(const Scenario& scenario) {
    const Training& training = scenario.training;
    return training.loraExperts && training.expertKernel == ExpertKernel::Grouped &&
           !(isQuantized(scenario) && training.quantizeExperts);
}

/// The format that an engine's weights have.
constexpr ServedFormat servedFormat(const Scenario& scenario) {
    using enum ServedFormat;
    constexpr EnumArray<WeightFormat, ServedFormat> served{{Bf16, Fp8, Int8, Nf4, Fp4, Mxfp4}};
    if (scenario.generation.weights != Auto) {
        return scenario.generation.weights;
    }
    if (!trains(scenario)) {
        return served[scenario.model.checkpointFormat];
    }
    return usesLora(scenario) ? served[scenario.training.frozenWeights] : Bf16;
}

/// The copies of the model that generate side by side.
constexpr Count engineReplicas(const Cluster& cluster) {
    return cluster.devices / (cluster.tensorParallel * cluster.pipelineParallel);
}

/// The sequences of a whole run of generation.
constexpr double allRequests(const Scenario& scenario) {
    return scenario.generation.requests.value_or(scenario.generation.batch * engineReplicas(scenario.cluster));
}

/// `training`, with the lengths of the samples that are trained on. GRPO pads to the longest of a whole rollout.
inline Training withSampleLengths(const Scenario& scenario) {
    Training training = scenario.training;
    if (const Generation& rollout = scenario.generation; scenario.job == Job::Grpo) {
        const double given = rollout.context + rollout.promptTokens();
        training.sequence = static_cast<Count>(std::ceil(given + rollout.longest()));
        training.averageSequence = given + rollout.output;
        const bool pads = training.padding == Padding::Batch || training.padding == Padding::Fixed;
        training.padding = pads ? Padding::Fixed : Padding::Packed;
    }
    return training;
}

/// A dense model has no experts to spread, and an engine spreads them by tensor parallelism alone.
constexpr Count expertParallel(const Scenario& scenario) {
    return trains(scenario) && scenario.model.shape.experts.count > 0 ? scenario.cluster.expertParallel : 1;
}

/// A Llama-like model by size has whatever number of experts gives that size, so it is split as if that were round.
constexpr Count expertsToSpread(const Model& model) {
    const Count count = model.shape.experts.count;
    const bool isDerived = model.source == ModelSource::Size && !model.scaledFrom;
    return isDerived && count > 0 ? static_cast<Count>(std::bit_ceil(static_cast<std::uint64_t>(count))) : count;
}

/// Whether so many devices can be split as the scenario asks.
constexpr bool layoutHoldsOn(const Scenario& scenario, Count devices) {
    const Cluster& cluster = scenario.cluster;
    const Count perBatch = trains(scenario) ? cluster.perBatch() : cluster.tensorParallel * cluster.pipelineParallel;
    return devices % perBatch == 0 && devices % (cluster.pipelineParallel * expertParallel(scenario)) == 0;
}

/// Whether weights, gradients or optimizer state leave the device.
constexpr bool offloadsModelState(const Scenario& scenario) {
    return scenario.training.offload.overlaps(
        EnumSet<Offload>::of(Offload::Optimizer, Offload::Weights, Offload::Gradients));
}

constexpr Count devicesToPayFor(const Scenario& scenario) {
    return std::max<Count>(0, scenario.cluster.devices - scenario.costs.ownedDevices);
}

/// Whether the devices that are not owned already would be rented.
constexpr bool prefersRenting(const Scenario& scenario) {
    const Payment payment = scenario.costs.payment;
    return payment == Payment::Auto ? scenario.hardware.rentalUsdPerHour.has_value() : payment == Payment::Rent;
}

constexpr Count rentedDevices(const Scenario& scenario) {
    return prefersRenting(scenario) ? devicesToPayFor(scenario) : 0;
}

constexpr Count boughtDevices(const Scenario& scenario) {
    return prefersRenting(scenario) ? 0 : devicesToPayFor(scenario);
}

/// The kernel that runs in place of the one asked for.
constexpr Attention runnableAttention(const Scenario& scenario) {
    const Attention wanted = scenario.training.attention;
    const Platform platform = scenario.hardware.platform;
    if (platform == Platform::OldCuda && (wanted == Attention::Flash || wanted == Attention::Cudnn)) {
        return Attention::Flash1;
    }
    return wanted == Attention::Cudnn && platform != Platform::Cuda ? Attention::Flash : wanted;
}

/// Samples, rows, pairs or completions in one optimizer step, over all devices.
constexpr Count globalBatch(const Scenario& scenario) {
    return scenario.training.microBatch * scenario.training.accumulation * scenario.cluster.dataParallel();
}

constexpr Count devicesPerNode(const Scenario& scenario) {
    const Device& device = scenario.hardware;
    return scenario.cluster.devicesPerNode.value_or(device.devicesPerNode.value_or(device.unifiedMemory ? 1 : 8));
}

} // namespace ridgepoint

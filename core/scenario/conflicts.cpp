#include "core/scenario/conflicts.h"

#include "core/text/input_error.h"
#include "core/text/phrase.h"
#include "core/text/quantity.h"

#include <algorithm>

namespace ridgepoint {
namespace {

/// A reason with the numbers that fill it in. It becomes text only when it is reported.
struct Conflict {
    Phrase reason;
    std::array<double, 4> numbers;
};
using Finding = std::optional<Conflict>;

template <typename... Numbers>
Conflict conflict(Phrase reason, Numbers... numbers) {
    return {reason, {static_cast<double>(numbers)...}};
}

Finding deviceConflict(const Scenario& scenario) {
    if (!hasPeak(scenario.hardware)) {
        return conflict(
            Phrase("conflict",
                   "hardware.peak_tflops is empty, but a device needs a peak in at least one format, such as bf16."));
    }
    return std::nullopt;
}

Finding shapeConflict(const Scenario& scenario) {
    const ModelShape& shape = scenario.model.shape;
    if (!isTransformer(shape)) {
        return std::nullopt;
    }
    if (shape.heads % shape.kvHeads != 0) {
        return conflict(Phrase("conflict", "model.heads ({0}) must be a multiple of model.kv_heads ({1}), because "
                                           "equal groups of heads share each key and value."),
                        shape.heads, shape.kvHeads);
    }
    if (shape.experts.perToken > shape.experts.count) {
        return conflict(Phrase("conflict", "model.experts_per_token ({0}) cannot exceed model.experts ({1})."),
                        shape.experts.perToken, shape.experts.count);
    }
    if (std::max(shape.experts.layers, shape.slidingLayers) > shape.layers) {
        return conflict(
            Phrase("conflict",
                   "Neither model.expert_layers ({0}) nor model.sliding_layers ({1}) can exceed model.layers ({2})."),
            shape.experts.layers, shape.slidingLayers, shape.layers);
    }
    if (shape.family == Family::Vit && shape.patch > shape.image) {
        return conflict(
            Phrase("conflict",
                   "model.patch ({0}) cannot exceed model.image ({1}), because patches are cut from the image."),
            shape.patch, shape.image);
    }
    if (shape.latent.kvRank > 0 && shape.latent.valueDim == 0) {
        return conflict(
            Phrase("conflict", "model.latent_kv_rank ({0}) needs model.latent_value_dim, the width of a value."),
            shape.latent.kvRank);
    }
    if (shape.latent.kvRank > 0 && shape.latent.rotaryDim > shape.headDim) {
        return conflict(Phrase("conflict", "model.head_dim ({0}) cannot be less than its rotary part ({1})."),
                        shape.headDim, shape.latent.rotaryDim);
    }
    return std::nullopt;
}

Finding stackConflict(const Scenario& scenario) {
    const ModelShape& shape = scenario.model.shape;
    const ScanShape& scan = shape.scan;
    if (shape.stack.empty()) {
        return std::nullopt;
    }
    if (shape.experts.layers > 0 || shape.slidingLayers > 0) {
        return conflict(Phrase("conflict", "The groups of model.stack say which layers slide or have experts. Leave "
                                           "out model.sliding_layers and model.expert_layers."));
    }
    if (stacks(shape, BlockPart::Experts) != (shape.experts.count > 0)) {
        return conflict(Phrase("conflict", "model.experts ({0}) must be above 0 if a group of model.stack has experts, "
                                           "and 0 if none has."),
                        shape.experts.count);
    }
    if ((hasScans(shape) && std::min({scan.heads, scan.headDim, scan.state, scan.convolution}) == 0) ||
        (stacks(shape, BlockPart::DeltaNet, BlockPart::Mamba2) && std::min(scan.groups, scan.chunk) == 0) ||
        (stacks(shape, BlockPart::Mamba1) && scan.rank == 0)) {
        return conflict(Phrase("conflict", "A scan needs model.scan_heads, scan_head_dim, scan_state and "
                                           "scan_convolution. Mamba-1 also needs scan_rank, and the others "
                                           "scan_groups and scan_chunk."));
    }
    return std::nullopt;
}

Finding jobConflict(const Scenario& scenario) {
    const ModelShape& shape = scenario.model.shape;
    const Generation& generation = scenario.generation;
    if (scenario.job != Job::Supervised && (shape.family != Family::Decoder || shape.head != Head::Vocabulary)) {
        return conflict(Phrase("conflict", "job must be supervised for this model, because generation, DPO and GRPO "
                                           "need a decoder that predicts the next token."));
    }
    if (generates(scenario) && generation.longest() < generation.output) {
        return conflict(Phrase("conflict", "generation.output ({0}) cannot exceed generation.longest_output ({1}), "
                                           "because it is the average."),
                        generation.output, generation.longest());
    }
    return std::nullopt;
}

Finding trainingConflict(const Scenario& scenario) {
    const Training training = withSampleLengths(scenario);
    if (!trains(scenario)) {
        return std::nullopt;
    }
    if (training.optimizerInBackward && training.accumulation > 1) {
        return conflict(Phrase("conflict", "training.optimizer_in_backward needs training.accumulation 1, not {0}: it "
                                           "uses each gradient at once, so there is none to add up."),
                        training.accumulation);
    }
    if (usesLora(scenario) && !scenario.model.shape.gated &&
        training.loraTargets == EnumSet<LoraTarget>::of(LoraTarget::Gate)) {
        return conflict(Phrase("conflict",
                               "training.lora_targets is only gate, but this model has no gate, so LoRA would "
                               "train nothing. Its targets are q, k, v, o, up and down."));
    }
    if (readsText(scenario.model.shape) && training.averageSequence > static_cast<double>(training.sequence)) {
        return conflict(
            Phrase(
                "conflict",
                "training.average_sequence ({0}) cannot exceed training.sequence ({1}), which is the longest sample."),
            *training.averageSequence, training.sequence);
    }
    return std::nullopt;
}

Finding layoutConflict(const Scenario& scenario) {
    const ModelShape& shape = scenario.model.shape;
    const Cluster& cluster = scenario.cluster;
    const Count tensor = cluster.tensorParallel;
    const Count stages = cluster.pipelineParallel;
    if (tensor * stages == 1) {
        return std::nullopt;
    }
    if (!isTransformer(shape)) {
        return conflict(Phrase("conflict",
                               "cluster.tensor_parallel ({0}) and cluster.pipeline_parallel ({1}) must both be 1 for "
                               "this model, because only transformers are split between devices."),
                        tensor, stages);
    }
    if (cluster.devices % (tensor * stages) != 0) {
        return conflict(
            Phrase("conflict",
                   "cluster.devices ({0}) must be a multiple of cluster.tensor_parallel ({1}) times "
                   "cluster.pipeline_parallel ({2}), because each copy of the model takes that many devices."),
            cluster.devices, tensor, stages);
    }
    if (hasAttention(shape) && shape.heads % tensor != 0) {
        return conflict(Phrase("conflict", "cluster.tensor_parallel ({0}) must divide the model's {1} attention heads, "
                                           "because each device takes whole heads."),
                        tensor, shape.heads);
    }
    if (hasAttention(shape) && shape.kvHeads % tensor != 0 && tensor % shape.kvHeads != 0) {
        return conflict(Phrase("conflict", "cluster.tensor_parallel ({0}) must divide the model's {1} key and value "
                                           "heads, or be a multiple of them, so that all devices get equally many."),
                        tensor, shape.kvHeads);
    }
    if (hasScans(shape) && shape.scan.heads % tensor != 0) {
        return conflict(Phrase("conflict", "cluster.tensor_parallel ({0}) must divide the model's {1} scan heads, "
                                           "because each device takes whole heads."),
                        tensor, shape.scan.heads);
    }
    if (const Count chunks = trains(scenario) ? cluster.pipelineChunks : 1;
        stages > 1 && stages * chunks > shape.layers) {
        return conflict(Phrase("conflict", "cluster.pipeline_parallel ({0}) times cluster.pipeline_chunks ({1}) cannot "
                                           "exceed the model's {2} layers, because each chunk needs a layer."),
                        stages, chunks, shape.layers);
    }
    return std::nullopt;
}

/// Of the experts over devices, and of a sample's tokens.
Finding spreadConflict(const Scenario& scenario) {
    const ModelShape& shape = scenario.model.shape;
    const Cluster& cluster = scenario.cluster;
    const Count context = cluster.contextParallel;
    const Count holders = expertParallel(scenario);
    if (!trains(scenario)) {
        return std::nullopt;
    }
    if (context > 1 && (!readsText(shape) || context > withSampleLengths(scenario).sequence)) {
        return conflict(Phrase("conflict", "cluster.context_parallel ({0}) needs a model that reads text, and samples "
                                           "of at least as many tokens."),
                        context);
    }
    if (cluster.devices % cluster.perBatch() != 0) {
        return conflict(Phrase("conflict", "cluster.devices ({0}) must be a multiple of cluster.context_parallel ({1}) "
                                           "times cluster.tensor_parallel ({2}) times cluster.pipeline_parallel ({3}), "
                                           "because each batch takes that many devices."),
                        cluster.devices, context, cluster.tensorParallel, cluster.pipelineParallel);
    }
    if (const Count ofStage = cluster.devices / cluster.pipelineParallel; ofStage % holders != 0) {
        return conflict(Phrase("conflict",
                               "cluster.expert_parallel ({0}) must divide the number of devices in a pipeline "
                               "stage ({1}), which is cluster.devices over cluster.pipeline_parallel."),
                        holders, ofStage);
    }
    if (const Count experts = expertsToSpread(scenario.model); experts % holders != 0) {
        return conflict(Phrase("conflict", "cluster.expert_parallel ({0}) must divide the model's {1} experts, because "
                                           "each device takes whole experts."),
                        holders, experts);
    }
    return std::nullopt;
}

Finding firstConflict(const Scenario& scenario) {
    for (const auto find : {deviceConflict, shapeConflict, stackConflict, jobConflict, trainingConflict, layoutConflict,
                            spreadConflict}) {
        if (const Finding found = find(scenario)) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace

bool isConsistent(const Scenario& scenario) {
    return !firstConflict(scenario);
}

void requireConsistent(const Scenario& scenario) {
    if (const Finding found = firstConflict(scenario)) {
        const auto& [first, second, third, fourth] = found->numbers;
        throw InputError(
            found->reason.with(spellNumber(first), spellNumber(second), spellNumber(third), spellNumber(fourth)));
    }
}

} // namespace ridgepoint

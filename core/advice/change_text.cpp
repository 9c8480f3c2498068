#include "core/advice/advice_draft.h"
#include "core/presets/trainers.h"
#include "core/text/phrase.h"

#include <fmt/ranges.h>

namespace ridgepoint {
namespace {

constexpr EnumArray<Kernels, Phrase> kernelChanges{
    {Phrase("Advice", "Compiled kernels"), Phrase("Advice", "Eager kernels"), Phrase("Advice", "A hand-tuned trainer"),
     Phrase("Advice", "Fused kernels")}};
constexpr EnumArray<Attention, Phrase> attentionChanges{
    {Phrase("Advice", "FlashAttention"), Phrase("Advice", "Naive attention"), Phrase("Advice", "FlashAttention-1"),
     Phrase("Advice", "cuDNN attention"), Phrase("Advice", "Masked attention")}};
constexpr EnumArray<Loss, Phrase> lossChanges{
    {Phrase("Advice", "Plain loss"), Phrase("Advice", "Fused loss"), Phrase("Advice", "Chunked loss")}};
constexpr EnumArray<Checkpointing, Phrase> checkpointingChanges{
    {Phrase("Advice", "No checkpointing"), Phrase("Advice", "Selective checkpointing"),
     Phrase("Advice", "Per-op checkpointing"), Phrase("Advice", "Full checkpointing")}};
constexpr EnumArray<Padding, Phrase> paddingChanges{
    {Phrase("Advice", "Padding-free batches"), Phrase("Advice", "Padding by batch"), Phrase("Advice", "Fixed padding"),
     Phrase("Advice", "Packing into rows")}};
constexpr EnumArray<Sharding, Phrase> shardingChanges{{Phrase("Advice", "No sharding"), Phrase("Advice", "ZeRO-1"),
                                                       Phrase("Advice", "ZeRO-2"), Phrase("Advice", "ZeRO-3")}};
constexpr EnumArray<Offload, Phrase> offloadedParts{{Phrase("Advice", "optimizer"), Phrase("Advice", "weights"),
                                                     Phrase("Advice", "gradients"), Phrase("Advice", "activations")}};

std::string describeOffload(const Training& training) {
    std::vector<std::string> parts;
    for (const Offload part : {Offload::Weights, Offload::Gradients, Offload::Optimizer, Offload::Activations}) {
        if (training.offload.has(part)) {
            parts.push_back(offloadedParts[part].text());
        }
    }
    if (parts.empty()) {
        return Phrase("Advice", "No offloading").text();
    }
    const Phrase text = training.offloadTo == OffloadTarget::Host ? Phrase("Advice", "Offload to the host ({0})")
                                                                  : Phrase("Advice", "Offload to the SSD ({0})");
    return text.with(fmt::to_string(fmt::join(parts, ", ")));
}

std::string describeBatch(const Training& training) {
    return training.accumulation == 1
               ? Phrase("Advice", "Micro-batch {0}").with(training.microBatch)
               : Phrase("Advice", "Micro-batch {0} ({1} passes)").with(training.microBatch, training.accumulation);
}

void addLayoutChanges(std::vector<std::string>& changes, const Cluster& before, const Cluster& after) {
    if (after.tensorParallel != before.tensorParallel) {
        changes.push_back(after.tensorParallel == 1
                              ? Phrase("Advice", "No tensor parallelism").text()
                              : Phrase("Advice", "Tensor parallel {0}").with(after.tensorParallel));
    }
    if (after.pipelineParallel != before.pipelineParallel) {
        changes.push_back(after.pipelineParallel == 1
                              ? Phrase("Advice", "No pipeline").text()
                              : Phrase("Advice", "{0} pipeline stages").with(after.pipelineParallel));
    }
    if (after.expertParallel != before.expertParallel) {
        changes.push_back(after.expertParallel == 1
                              ? Phrase("Advice", "No expert parallelism").text()
                              : Phrase("Advice", "Expert parallel {0}").with(after.expertParallel));
    }
    if (after.contextParallel != before.contextParallel) {
        changes.push_back(after.contextParallel == 1
                              ? Phrase("Advice", "No context parallelism").text()
                              : Phrase("Advice", "Context parallel {0}").with(after.contextParallel));
    }
    if (after.sharding != before.sharding) {
        changes.push_back(shardingChanges[after.sharding].text());
    }
}

} // namespace

std::vector<std::string> describeChanges(const Scenario& before, const Scenario& after) {
    const Training& from = before.training;
    const Training& to = after.training;
    // What merely follows its trainer's defaults is no change of its own.
    const Scenario followed = withChange(before, [&to](Scenario& changed) {
        changed.training.checkpointing = to.checkpointing;
        changed.training.padding = to.padding;
        changed.training.microBatch = to.microBatch;
    });
    const Training& usual = followed.training;
    std::vector<std::string> changes;
    const auto addChoice = [&](auto member, const auto& names) {
        if (to.*member != from.*member) {
            changes.push_back(names[to.*member].text());
        }
    };
    addLayoutChanges(changes, before.cluster, after.cluster);
    if (!trains(after)) {
        if (after.generation.batch != before.generation.batch) {
            changes.push_back(Phrase("Advice", "Batch of {0} sequences").with(after.generation.batch));
        }
        return changes;
    }
    if (to.offload != usual.offload || (!to.offload.empty() && to.offloadTo != from.offloadTo)) {
        changes.push_back(describeOffload(to));
    }
    addChoice(&Training::padding, paddingChanges);
    addChoice(&Training::kernels, kernelChanges);
    if (to.attention != usual.attention) {
        changes.push_back(attentionChanges[to.attention].text());
    }
    if (to.states != from.states && to.states == States::Mixed) {
        changes.push_back(Phrase("Advice", "FP32 master weights").text());
    }
    if (to.expertKernel != from.expertKernel) {
        changes.push_back(Phrase("Advice", "Grouped expert matmuls").text());
    }
    if (to.scan != from.scan) {
        changes.push_back(Phrase("Advice", "Install {0}").with(scanPackage(after.model.shape)));
    }
    if (to.expertAdapters != from.expertAdapters) {
        changes.push_back(Phrase("Advice", "Routed expert adapters").text());
    }
    if (to.optimizerKernel != from.optimizerKernel) {
        changes.push_back(Phrase("Advice", "Fused optimizer").text());
    }
    addChoice(&Training::checkpointing, checkpointingChanges);
    addChoice(&Training::loss, lossChanges);
    if (to.optimizerInBackward != from.optimizerInBackward) {
        const Phrase text = to.optimizerInBackward ? Phrase("Advice", "Optimizer in backward")
                                                   : Phrase("Advice", "Optimizer after backward");
        changes.push_back(text.text());
    }
    if (to.microBatch != from.microBatch || to.accumulation != from.accumulation) {
        changes.push_back(describeBatch(to));
    }
    return changes;
}

} // namespace ridgepoint

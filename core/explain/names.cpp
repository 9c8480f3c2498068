#include "core/explain/names.h"

#include "core/base/mapped.h"
#include "core/text/input_error.h"
#include "core/text/names.h"

namespace ridgepoint {
namespace {

struct Name {
    std::string_view id;
    Phrase label;
};

constexpr EnumArray<Limit, Name> limits{{
    {"compute", Phrase("Names", "compute")},
    {"bandwidth", Phrase("Names", "memory bandwidth")},
    {"link", Phrase("Names", "links")},
    {"input", Phrase("Names", "input")},
    {"overhead", Phrase("Names", "overhead")},
}};

constexpr EnumArray<MemoryPart, Name> memoryParts{{
    {"weights", Phrase("Names", "Weights")},
    {"gradients", Phrase("Names", "Gradients")},
    {"optimizer", Phrase("Names", "Optimizer")},
    {"activations", Phrase("Names", "Activations")},
    {"cache", Phrase("Names", "Cache")},
    {"other", Phrase("Names", "Other")},
}};

constexpr EnumArray<Cargo, Name> cargoNames{{
    {"weights", Phrase("Names", "Weights")},
    {"gradients", Phrase("Names", "Gradients")},
    {"optimizer", Phrase("Names", "Optimizer state")},
    {"activations", Phrase("Names", "Activations")},
    {"cache", Phrase("Names", "Cache")},
    {"input", Phrase("Names", "Input")},
}};

constexpr EnumArray<Route, Name> routeNames{{
    {"memory_bus", Phrase("Names", "Memory bus")},
    {"host_link", Phrase("Names", "Host link")},
    {"cpu", Phrase("Names", "The CPU's way to memory")},
    {"ssd", Phrase("Names", "SSD")},
    {"peers", Phrase("Names", "Link to the peers in a node")},
    {"network", Phrase("Names", "Network")},
}};

constexpr EnumArray<Group, Name> groups{{
    {"matmuls", Phrase("Names", "Matmuls")},
    {"adapters", Phrase("Names", "LoRA adapters")},
    {"attention", Phrase("Names", "Attention")},
    {"scans", Phrase("Names", "Scans")},
    {"elementwise", Phrase("Names", "Norms and activations")},
    {"casts", Phrase("Names", "Casts")},
    {"recomputation", Phrase("Names", "Recomputation")},
    {"embedding", Phrase("Names", "Embedding")},
    {"head", Phrase("Names", "Output head")},
    {"loss", Phrase("Names", "Loss")},
    {"optimizer", Phrase("Names", "Optimizer")},
    {"offload", Phrase("Names", "Offloading")},
    {"communication", Phrase("Names", "Communication")},
    {"idle", Phrase("Names", "Standing idle")},
    {"input", Phrase("Names", "Input")},
    {"transfer", Phrase("Names", "Handover to the engine")},
    {"prefill", Phrase("Names", "Prefill")},
    {"decode", Phrase("Names", "Decode")},
    {"tail", Phrase("Names", "Decode, long tail")},
    {"reference", Phrase("Names", "Scoring by the reference")},
    {"rescoring", Phrase("Names", "Scoring by the policy")},
    {"policy", Phrase("Names", "Policy training")},
    {"update", Phrase("Names", "Update")},
}};

} // namespace

std::string_view limitId(Limit limit) {
    return limits[limit].id;
}

std::string limitLabel(Limit limit) {
    return limits[limit].label.text();
}

std::string_view memoryPartId(MemoryPart part) {
    return memoryParts[part].id;
}

std::string memoryPartLabel(MemoryPart part) {
    return memoryParts[part].label.text();
}

std::string_view cargoId(Cargo cargo) {
    return cargoNames[cargo].id;
}

std::string cargoLabel(Cargo cargo) {
    return cargoNames[cargo].label.text();
}

std::string_view routeId(Route route) {
    return routeNames[route].id;
}

std::string routeLabel(Route route) {
    return routeNames[route].label.text();
}

std::string_view phaseId(Phase phase) {
    constexpr EnumArray<Phase, std::string_view> ids{
        {"forward", "recompute", "input_gradient", "weight_gradient", "backward", "update", "transfer", "wait"}};
    return ids[phase];
}

std::string_view stageId(StageKind stage) {
    constexpr EnumArray<StageKind, std::string_view> ids{
        {"transfer", "prefill", "decode", "decode", "score", "score", "train", "update", "update"}};
    return ids[stage];
}

bool hasMemoryPart(Job job, MemoryPart part) {
    const bool isTrainers = part == MemoryPart::Gradients || part == MemoryPart::Optimizer;
    return (isTrainers ? trainingJobs : part == MemoryPart::Cache ? generatingJobs : allJobs).has(job);
}

std::string peakStageLabel(const Estimate& result) {
    const Phrase stage = result.memory.isOfRollout ? Phrase("Names", "in the rollout") : Phrase("Names", "in training");
    return result.job == Job::Grpo ? stage.text() : "";
}

std::string_view groupId(Group group) {
    return groups[group].id;
}

Group findGroup(std::string_view id) {
    for (const Group group : enumerators<Group>) {
        if (groupId(group) == normalizedName(id)) {
            return group;
        }
    }
    const auto ids = mapped(groups.values, [](const Name& name) { return std::string(name.id); });
    throw InputError(Phrase("Names", "{0} is not an operation. Did you mean {1}? The operations are {2}.")
                         .with(inQuotes(id), nearestName(id, ids), commaList(ids)));
}

std::string groupLabel(std::optional<Group> group) {
    return (group ? groups[*group].label : Phrase("Names", "Whole step")).text();
}

std::string_view precisionLabel(Precision precision) {
    constexpr PerPrecision<std::string_view> labels{{"FP32", "TF32", "FP16", "BF16", "FP8", "FP4"}};
    return labels[precision];
}

} // namespace ridgepoint

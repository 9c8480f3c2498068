#include "core/advice/gain_text.h"

#include "core/explain/breakdown.h"
#include "core/text/format.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <map>

namespace ridgepoint {
namespace {

constexpr EnumArray<Group, Phrase> workNames{{Phrase("Gain", "matmuls"),
                                              Phrase("Gain", "adapters"),
                                              Phrase("Gain", "attention"),
                                              Phrase("Gain", "scans"),
                                              Phrase("Gain", "norms and activations"),
                                              Phrase("Gain", "casts"),
                                              Phrase("Gain", "recomputation"),
                                              Phrase("Gain", "embeddings"),
                                              Phrase("Gain", "the output layer"),
                                              Phrase("Gain", "the loss"),
                                              Phrase("Gain", "the optimizer"),
                                              Phrase("Gain", "offloading"),
                                              Phrase("Gain", "communication"),
                                              Phrase("Gain", "idle time"),
                                              Phrase("Gain", "input waits"),
                                              Phrase("Gain", "the handover"),
                                              Phrase("Gain", "prefill"),
                                              Phrase("Gain", "decode"),
                                              Phrase("Gain", "the long tail"),
                                              Phrase("Gain", "scoring"),
                                              Phrase("Gain", "scoring"),
                                              Phrase("Gain", "training"),
                                              Phrase("Gain", "the update")}};

constexpr PerLimit<Phrase> limitNames{{Phrase("Gain", "arithmetic"), Phrase("Gain", "memory waits"),
                                       Phrase("Gain", "link waits"), Phrase("Gain", "input waits"),
                                       Phrase("Gain", "overhead")}};
constexpr EnumArray<MemoryPart, Phrase> partNames{{Phrase("Gain", "weights"), Phrase("Gain", "gradients"),
                                                   Phrase("Gain", "optimizer states"), Phrase("Gain", "activations"),
                                                   Phrase("Gain", "the cache"), Phrase("Gain", "buffers")}};

std::string cut(const Phrase& what, const std::string& from, const std::string& to) {
    return Phrase("Gain", "Cuts {0} from {1} to {2}.").with(what.text(), from, to);
}

/// Over the whole run, which stays comparable when the step changes size.
struct Saving {
    Seconds before{};
    Seconds after{};

    double size() const { return (before - after).value; }
    std::string text(const Phrase& what) const {
        return after.value > 0 ? cut(what, formatDuration(before), formatDuration(after))
                               : Phrase("Gain", "Saves {1} of {0}.").with(what.text(), formatDuration(before));
    }
};

} // namespace

std::string describeWorkSaved(const Estimate& before, const Estimate& after) {
    const auto partOf = [](const Operation& operation) {
        return runsInEngine(operation.stage) ? stageOf(operation.stage) : groupOf(operation);
    };
    std::map<Group, Saving> savings;
    for (const Operation& operation : before.operations) {
        savings[partOf(operation)].before += operation.seconds * before.steps;
    }
    for (const Operation& operation : after.operations) {
        savings[partOf(operation)].after += operation.seconds * after.steps;
    }
    const auto largest = std::ranges::max_element(savings, {}, [](const auto& saving) { return saving.second.size(); });
    return largest->second.text(workNames[largest->first]);
}

std::string describeLimitEased(const Estimate& before, const Estimate& after) {
    const auto saving = [&](Limit limit) {
        return Saving{before.trainingTime * before.timeShare[limit], after.trainingTime * after.timeShare[limit]};
    };
    const Limit eased = std::ranges::max(allLimits, {}, [&](Limit limit) { return saving(limit).size(); });
    return saving(eased).text(limitNames[eased]);
}

std::string describeSharedRounds(const Estimate& after) {
    const Generated& generated = after.generation.value();
    return Phrase("Gain", "Gives {0} in all, and {1} to each sequence. The first token takes {2}.")
        .with(formatThroughput(generated.outputRate, true), formatThroughput(generated.sequenceRate, true),
              formatDuration(generated.firstToken));
}

std::string describeRoomGained(const Scenario& after, const MemoryPlan& from, const MemoryPlan& to) {
    const auto freed = [&](MemoryPart part) { return (from.parts[part] - to.parts[part]).value; };
    const MemoryPart part = std::ranges::max(allMemoryParts, {}, freed);
    const double added = (to.capacity - from.capacity).value;
    if (2 * (to.host - from.host).value > std::max({added, freed(part), 0.0})) {
        const Phrase text = after.training.offloadTo == OffloadTarget::Host ? Phrase("Gain", "Keeps {0} on the host.")
                                                                            : Phrase("Gain", "Keeps {0} on the SSD.");
        return text.with(formatMemory(to.host));
    }
    if (from.isOfRollout != to.isOfRollout && added < freed(part)) { // their parts are of different moments
        return cut(Phrase("Gain", "the memory needed"), formatMemory(from.reserved), formatMemory(to.reserved));
    }
    if (added >= freed(part)) {
        return Phrase("Gain", "Has room for {0}.").with(formatMemory(to.capacity));
    }
    return cut(partNames[part], formatMemory(from.parts[part]), formatMemory(to.parts[part]));
}

} // namespace ridgepoint

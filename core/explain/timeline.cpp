#include "core/explain/timeline.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace ridgepoint {
namespace {

using Kind = Stretch::Kind;

/// Those of a layer, in the order of its forward pass.
constexpr auto layerOrder = std::to_array<OperationKind>({"weight_offload",
                                                          "weight_gather",
                                                          "norms",
                                                          "dequantization",
                                                          "casts",
                                                          "sparsifying",
                                                          "adapter_merging",
                                                          "convolutions",
                                                          "dense_layers",
                                                          "attention_in",
                                                          "mixer_in",
                                                          "rotary",
                                                          "short_convolution",
                                                          "cache_copy",
                                                          "attention",
                                                          "softmax",
                                                          "scan",
                                                          "context_exchange",
                                                          "interaction",
                                                          "attention_out",
                                                          "mixer_out",
                                                          "router",
                                                          "expert_routing",
                                                          "expert_exchange",
                                                          "expert_latent",
                                                          "mlp_in",
                                                          "expert_in",
                                                          "activations",
                                                          "mlp_out",
                                                          "expert_out",
                                                          "adapters",
                                                          "per_layer_input",
                                                          "tensor_exchange",
                                                          "residuals",
                                                          "activation_offload",
                                                          "dispatch"});

/// The parts of a stage, in order. All but the first and the last belong to each of its passes.
enum class Place { Before, Embedding, Forward, Head, HeadBack, Backward, EmbeddingBack, After };

bool runsBackward(const Operation& operation) {
    return operation.phase >= Phase::Recompute && operation.phase <= Phase::Backward;
}

std::ptrdiff_t orderInLayer(const Operation& operation) {
    return std::ranges::find(layerOrder, operation.kind) - layerOrder.begin();
}

Place placeInStage(const Operation& operation) {
    const Group group = operation.kind->group;
    if (group == Group::Input) {
        return Place::Before;
    }
    if (operation.stage == StageKind::Transfer || operation.stage > StageKind::Passes) {
        return Place::After;
    }
    if (group == Group::Embedding) {
        return runsBackward(operation) ? Place::EmbeddingBack : Place::Embedding;
    }
    if (group == Group::Head || group == Group::Loss || operation.kind == "scheduling") {
        return runsBackward(operation) ? Place::HeadBack : Place::Head;
    }
    if (orderInLayer(operation) == std::ssize(layerOrder)) {
        return Place::After;
    }
    return runsBackward(operation) ? Place::Backward : Place::Forward;
}

void append(Stretch& whole, Stretch part) {
    if (part.seconds > Seconds{}) {
        whole.seconds += part.seconds;
        for (const Lane lane : allLanes) {
            whole.busy[lane] += part.busy[lane];
        }
        whole.parts.push_back(std::move(part));
    }
}

/// Lays out one stage. Until it is done, times are those of all repeats together.
class StageUnroller {
public:
    StageUnroller(const Estimate& result, StageKind stage) : m_result(result), m_stage(stage) {
        for (const Operation& operation : result.operations) {
            if (operation.stage == stage) {
                place(operation);
            }
        }
        hideTransfers();
        order();
    }

    void appendTo(Stretch& step) {
        Stretch passes{Kind::Passes, m_stage, nullptr, std::max(1.0, std::round(m_result.repeats[m_stage]))};
        for (const Place place : enumerators<Place>) {
            if (place == Place::Forward || place == Place::Backward) {
                append(passes, layers(place));
                continue;
            }
            if (place == Place::After) {
                append(step, std::exchange(passes, {}));
            }
            for (Stretch& part : m_places[place]) {
                append(place == Place::Before || place == Place::After ? step : passes, std::move(part));
            }
        }
    }

private:
    /// A layer's transfers and waits come in both directions.
    void place(const Operation& operation) {
        const Place place = placeInStage(operation);
        const bool isBothWays =
            place == Place::Forward && operation.phase >= Phase::Transfer && m_stage == StageKind::Passes;
        const double share = isBothWays ? 0.5 : 1;
        const Seconds exposed = std::min(operation.linkTime, operation.seconds);
        const Stretch part{Kind::Operation,
                           m_stage,
                           &operation,
                           1,
                           operation.seconds * share,
                           {{operation.computeTime * share, operation.memoryTime * share, exposed * share}}};
        m_places[place].push_back(part);
        if (isBothWays) {
            m_places[Place::Backward].push_back(part);
        }
        const bool followsGradients = operation.kind->cargo == Cargo::Gradients;
        (followsGradients ? m_hiddenInBackward : m_hidden) += operation.linkTime - exposed;
    }

    /// What a link does beside other work is spread evenly over that work. Gradients go while the backward pass makes
    /// them, as far as it lasts.
    void hideTransfers() {
        const bool hasKernels = std::ranges::any_of(m_result.operations, [this](const Operation& operation) {
            return operation.stage == m_stage && operation.phase != Phase::Transfer;
        });
        const auto cover = [this, hasKernels](Place first) {
            std::vector<Stretch*> parts;
            Seconds length{};
            for (const Place place : std::span(enumerators<Place>).subspan(static_cast<std::size_t>(first))) {
                for (Stretch& part : m_places[place]) {
                    if (part.operation->phase != Phase::Transfer || !hasKernels) {
                        parts.push_back(&part);
                        length += part.seconds;
                    }
                }
            }
            return std::pair(parts, length);
        };
        const auto spread = [&](Seconds hidden, Place first) {
            for (const auto [parts, length] = cover(first); Stretch * part : parts) {
                part->busy[Lane::Links] += length > Seconds{} ? hidden * (part->seconds / length) : Seconds{};
            }
        };
        const bool fitsBackward = m_hiddenInBackward <= cover(Place::HeadBack).second;
        spread(m_hiddenInBackward, fitsBackward ? Place::HeadBack : Place::Before);
        spread(m_hidden, Place::Before);
    }

    /// Backward, a layer first repeats what checkpointing dropped, and then runs in reverse.
    void order() {
        const auto forward = [](const Stretch& part) { return orderInLayer(*part.operation); };
        std::ranges::stable_sort(m_places[Place::Forward], {}, forward);
        std::ranges::stable_sort(m_places[Place::Backward], {}, [&](const Stretch& part) {
            const bool comesFirst =
                part.operation->phase == Phase::Recompute ||
                (part.operation->phase == Phase::Transfer && part.operation->kind->cargo == Cargo::Weights);
            return std::pair(!comesFirst, comesFirst ? forward(part) : -forward(part));
        });
        const auto isLoss = [](const Stretch& part) { return part.operation->kind->group == Group::Loss; };
        std::ranges::stable_sort(m_places[Place::Head], std::less{}, isLoss);
        std::ranges::stable_sort(m_places[Place::HeadBack], std::greater{}, isLoss);
    }

    Stretch layers(Place place) {
        Stretch all{place == Place::Forward ? Kind::ForwardLayers : Kind::BackwardLayers, m_stage, nullptr,
                    std::max(1.0, std::round(m_result.layers))};
        for (Stretch& part : m_places[place]) {
            append(all, std::move(part));
        }
        return all;
    }

    const Estimate& m_result;
    StageKind m_stage;
    EnumArray<Place, std::vector<Stretch>> m_places;
    Seconds m_hidden{};
    Seconds m_hiddenInBackward{};
};

/// Makes the times of each part those within one repeat of what holds it.
void divideAmongRepeats(Stretch& stretch, double outerRepeats) {
    stretch.seconds *= 1 / outerRepeats;
    for (Seconds& busy : stretch.busy.values) {
        busy *= 1 / outerRepeats;
    }
    for (Stretch& part : stretch.parts) {
        divideAmongRepeats(part, outerRepeats * stretch.count);
    }
}

struct SlotList {
    Seconds from;
    Seconds to;
    std::vector<Slot> slots{};

    void add(const Stretch& stretch, Seconds start) {
        constexpr double mostRepeats = 40; // that are told apart in sight
        constexpr double mostOpened = 6;
        const Seconds each = stretch.each();
        if (start >= to || start + stretch.seconds <= from) {
            return;
        }
        if (stretch.parts.empty() || each * mostRepeats < to - from) {
            slots.push_back({&stretch, start, stretch.seconds});
            return;
        }
        const double first = std::max(0.0, std::floor((from - start) / each));
        const double repeats = std::min(stretch.count, std::ceil((to - start) / each)) - first;
        const bool opens = each * mostOpened >= to - from || stretch.count == 1;
        for (int index = 0; index < std::min(repeats, mostRepeats + 2); ++index) {
            const Seconds begin = start + each * (first + index);
            if (opens) {
                addParts(stretch, begin);
            } else {
                slots.push_back({&stretch, begin, each, first + index});
            }
        }
    }

    void addParts(const Stretch& stretch, Seconds start) {
        for (const Stretch& part : stretch.parts) {
            add(part, start);
            start += part.seconds;
        }
    }
};

} // namespace

Stretch timelineOf(const Estimate& result) {
    Stretch step{Kind::Step};
    for (const StageKind stage : enumerators<StageKind>) {
        StageUnroller(result, stage).appendTo(step);
    }
    divideAmongRepeats(step, 1);
    return step;
}

std::vector<Slot> slotsBetween(const Stretch& step, Seconds from, Seconds to) {
    SlotList list{from, to};
    list.addParts(step, {});
    return std::move(list.slots);
}

std::vector<Slot> slotsOfALayer(const Stretch& step) {
    const Stretch& longest = *std::ranges::max_element(
        step.parts, {}, [](const Stretch& part) { return part.kind == Kind::Passes ? part.seconds.value : 0; });
    std::vector<Slot> slots;
    Seconds start{};
    for (const Stretch& layers : longest.parts) {
        for (const Stretch& part : layers.parts) {
            slots.push_back({&part, start, part.seconds});
            start += part.seconds;
        }
    }
    return slots;
}

} // namespace ridgepoint

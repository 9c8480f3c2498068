#pragma once

#include "core/cost/work/work.h"

namespace ridgepoint {

struct Scenario;

enum class MemoryPart { Weights, Gradients, Optimizer, Activations, Cache, Other };
inline constexpr auto allMemoryParts = enumerators<MemoryPart>;
using MemoryParts = EnumArray<MemoryPart, Bytes>;

/// Where the memory of a step turns, in order. An engine has the first two, and a trainer the others.
enum class Moment { FirstToken, LastToken, Start, Loss, BackwardStart, BackwardEnd, Update };

/// Per device, at the moment of the step when most is live.
struct MemoryPlan {
    MemoryParts parts;
    Bytes peak{};                      // the sum of the parts
    Bytes reserved{};                  // that plus allocator slack
    Bytes capacity{};                  // usable by this job
    Bytes host{};                      // offloaded
    std::optional<Bytes> hostCapacity; // unset: not known, so taken as unlimited
    Bytes loading{};                   // the brief peak while the checkpoint is loaded
    bool fits = false;
    bool isOfRollout = false;               // which is then fuller than the training that follows it
    EnumArray<Moment, MemoryParts> moments; // `parts` is the fullest of them
};

/// For a training stage, and the update that follows it.
MemoryPlan planMemory(const Setup& setup, const Stage& stage);

/// Where all that a device holds is these parts, and `slack` beside them.
MemoryPlan planOf(const Scenario& scenario, const MemoryParts& parts, Bytes slack);

/// With more that is resident all the while.
MemoryPlan withResident(MemoryPlan plan, MemoryPart part, Bytes more);

/// What one pass with samples of the longest length sends to the host or the SSD.
Bytes offloadedActivations(const Setup& setup, const Pass& pass);

} // namespace ridgepoint

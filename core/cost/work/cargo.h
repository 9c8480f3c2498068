#pragma once

#include "core/base/enum_array.h"
#include "core/base/quantities.h"

namespace ridgepoint {

/// What travels. The gradients of activations count as activations.
enum class Cargo { Weights, Gradients, Optimizer, Activations, Cache, Input };
inline constexpr auto allCargo = enumerators<Cargo>;
using CargoBytes = EnumArray<Cargo, Bytes>;

/// Parts of the bytes that some work moves. The rest is the usual cargo of its kind.
struct Itemized {
    Bytes weights{};
    Bytes gradients{};
    Bytes state{}; // an engine's cache, or else the optimizer's

    constexpr Bytes sum() const { return weights + gradients + state; }
    constexpr Itemized operator*(double factor) const { return {weights * factor, gradients * factor, state * factor}; }
    constexpr void operator+=(const Itemized& other) {
        weights += other.weights;
        gradients += other.gradients;
        state += other.state;
    }
};

/// The ways that bytes take. On unified memory, the CPU's way to the pool is the only one of the host.
enum class Route { MemoryBus, HostLink, Cpu, Ssd, Peers, Network };
inline constexpr auto allRoutes = enumerators<Route>;

} // namespace ridgepoint

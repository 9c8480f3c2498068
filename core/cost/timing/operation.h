#pragma once

#include "core/cost/work/work.h"

#include <span>

namespace ridgepoint {

enum class Limit { Compute, Bandwidth, Link, Input, Overhead };
inline constexpr auto allLimits = enumerators<Limit>;
template <typename Value>
using PerLimit = EnumArray<Limit, Value>;

/// Identical work of all layers and passes of one stage of a step, on one device.
struct Operation {
    OperationKind kind;
    Phase phase;
    Precision precision; // whose roof applies
    StageKind stage = StageKind::Passes;
    Route route = Route::MemoryBus;
    Flops flops{};
    Bytes bytes{};        // of its tensors, each read or written once
    Bytes busBytes{};     // that cross the memory bus, so with a matmul's re-reads
    Bytes linkBytes{};    // moved over a link, or read as input
    Bytes networkBytes{}; // of those, what leaves the node
    Itemized itemized{};  // of the bus bytes, or else of the link bytes
    Intensity ridge{};    // of that roof, as rated

    // What each resource would take alone.
    Seconds computeTime{};
    Seconds memoryTime{};
    Seconds linkTime{};
    Seconds overheadTime{};

    Seconds seconds{};       // what it adds to the step, after overlap
    Seconds unlimitedTime{}; // the same with unlimited bandwidth; a wait grows, since less work hides it

    void operator+=(const Operation& other);
};

/// Its bus bytes or its link bytes, by what they are.
CargoBytes cargoOf(const Operation& operation);

/// Where kernels stall for memory, unlimited bandwidth would save that time, unless the CPU, a link or the input then
/// keeps them waiting instead. These are the shares of all stalls that are down to each limit.
PerLimit<double> stallSharesOf(std::span<const Operation> step);

/// Sums operations' seconds by the limits that cause them. Over a step, compute is the time of the arithmetic itself,
/// and bandwidth what unlimited bandwidth would save.
class LimitSums {
public:
    void add(const Operation& operation);
    PerLimit<Seconds> total(const PerLimit<double>& stallShares) const;

private:
    PerLimit<Seconds> m_certain;
    Seconds m_stalls{};
};

Limit largestLimit(const PerLimit<Seconds>& seconds);

/// The side of the ridge that a kernel stands on, unless the gaps between launches take most of its time.
Limit boundOf(const Operation& operation);

} // namespace ridgepoint

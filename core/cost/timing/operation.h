#pragma once

#include "core/cost/work/work.h"

namespace ridgepoint {

enum class Limit { Compute, Bandwidth, Link, Input, Overhead };
inline constexpr auto allLimits = enumerators<Limit>;
template <typename Value>
using PerLimit = EnumArray<Limit, Value>;

/// Identical work of all layers and passes of one optimizer step, on one device.
struct Operation {
    OperationKind kind;
    Phase phase;
    Precision precision; // whose roof applies
    Flops flops{};
    Bytes bytes{};     // moved in device memory
    Bytes linkBytes{}; // moved over a link, or read as input

    // What each resource would take alone.
    Seconds computeTime{};
    Seconds memoryTime{};
    Seconds rereadTime{}; // of memoryTime, what reading a matmul's operands again adds
    Seconds linkTime{};
    Seconds overheadTime{};

    Seconds seconds{}; // what it adds to the step, after overlap

    void operator+=(const Operation& other);
};

/// Adds an operation's seconds to the limits that cause them. Near the ridge, compute and bandwidth share them.
void addByLimit(const Operation& operation, PerLimit<Seconds>& sums);

Limit largestLimit(const PerLimit<Seconds>& seconds);

/// As addByLimit(), but with a matmul's re-reads left out, so that the largest limit agrees with the side of the ridge
/// that the operation is drawn on.
void addByRoofline(const Operation& operation, PerLimit<Seconds>& sums);

/// The largest limit by addByRoofline().
Limit boundOf(const Operation& operation);

} // namespace ridgepoint

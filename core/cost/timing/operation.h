#pragma once

#include "core/hardware/device.h"
#include "core/base/quantities.h"

#include <cstdint>

namespace ridgepoint {

enum class Limit { Compute, Bandwidth, Link, Input, Overhead };
inline constexpr std::array allLimits{Limit::Compute, Limit::Bandwidth, Limit::Link, Limit::Input, Limit::Overhead};
template <typename Value>
using PerLimit = EnumArray<Limit, Value, allLimits.size()>;

enum class Phase : std::uint8_t { Forward, InputGradient, WeightGradient, Backward, Recompute, Update, Transfer, Wait };
inline constexpr std::size_t phaseCount = static_cast<std::size_t>(Phase::Wait) + 1;

/// Defined in core/cost/work/operation_kind.h. Views name one with operationName(), and group them by Group.
enum class OperationKind : std::uint8_t;

/// Identical work of all layers and passes of one optimizer step, on one device.
struct Operation {
    OperationKind kind;
    Phase phase;
    Precision precision; // whose roof applies
    Flops flops;
    Bytes bytes;     // moved in device memory
    Bytes linkBytes; // moved over a link, or read as input

    // What each resource would take alone.
    Seconds computeTime;
    Seconds memoryTime;
    Seconds rereadTime; // of memoryTime, what reading a matmul's operands again adds
    Seconds linkTime;
    Seconds overheadTime;

    Seconds seconds; // what it adds to the step, after overlap
};

/// Adds an operation's seconds to the limits that cause them. Near the ridge, compute and bandwidth share them.
void addByLimit(const Operation& operation, PerLimit<Seconds>& sums);

Limit largestLimit(const PerLimit<Seconds>& seconds);

/// As addByLimit(), but with a matmul's re-reads left out, so that the largest limit agrees with the side of the ridge
/// that the operation is drawn on.
void addByRoofline(const Operation& operation, PerLimit<Seconds>& sums);

/// The largest limit by addByRoofline().
Limit boundOf(const Operation& operation);

/// A list without allocation, which would cost a tenth of an estimate.
class OperationList {
public:
    // User-provided, so that value-initialization leaves the unused slots untouched.
    OperationList() {}

    Operation& append() { return m_slots.at(m_size++); }
    Operation* begin() { return m_slots.data(); }
    Operation* end() { return m_slots.data() + m_size; }
    const Operation* begin() const { return m_slots.data(); }
    const Operation* end() const { return m_slots.data() + m_size; }
    std::size_t size() const { return m_size; }

private:
    std::size_t m_size = 0;
    std::array<Operation, 88> m_slots;
};

} // namespace ridgepoint

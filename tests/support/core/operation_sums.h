#pragma once

#include "core/cost/estimate.h"

// Sums over the operations of a step that are of one kind.
namespace ridgepoint::test {

template <typename Quantity>
double sum(const Estimate& result, Quantity Operation::*member, std::initializer_list<OperationKind> kinds,
           std::optional<Phase> phase = {}) {
    double total = 0;
    for (const Operation& operation : result.operations) {
        if (std::ranges::count(kinds, operation.kind) > 0 && phase.value_or(operation.phase) == operation.phase) {
            total += (operation.*member).value;
        }
    }
    return total;
}

inline double flops(const Estimate& result, OperationKind kind, std::optional<Phase> phase = {}) {
    return sum(result, &Operation::flops, {kind}, phase);
}

inline double bytes(const Estimate& result, OperationKind kind, std::optional<Phase> phase = {}) {
    return sum(result, &Operation::bytes, {kind}, phase);
}

inline double sent(const Estimate& result, OperationKind kind) {
    return sum(result, &Operation::linkBytes, {kind});
}

inline double seconds(const Estimate& result, OperationKind kind) {
    return sum(result, &Operation::seconds, {kind});
}

} // namespace ridgepoint::test

#include "core/cost/timing/operation.h"

#include <algorithm>

namespace ridgepoint {
namespace {

/// What takes an operation's time, beside arithmetic and memory.
Limit otherLimitOf(const Operation& operation) {
    if (operation.phase != Phase::Transfer || operation.kind == "weight_transfer") { // which the CPU sets the pace of
        return Limit::Overhead;
    }
    return operation.kind == "input" ? Limit::Input : Limit::Link;
}

} // namespace

void Operation::operator+=(const Operation& other) {
    flops += other.flops;
    bytes += other.bytes;
    busBytes += other.busBytes;
    linkBytes += other.linkBytes;
    networkBytes += other.networkBytes;
    itemized += other.itemized;
    computeTime += other.computeTime;
    memoryTime += other.memoryTime;
    linkTime += other.linkTime;
    overheadTime += other.overheadTime;
    seconds += other.seconds;
    unlimitedTime += other.unlimitedTime;
}

CargoBytes cargoOf(const Operation& operation) {
    const Itemized& itemized = operation.itemized;
    // The matmul of a weight gradient writes it where the other two read the weights.
    const bool writesGradient = operation.phase == Phase::WeightGradient;
    CargoBytes cargo;
    cargo[writesGradient ? Cargo::Gradients : Cargo::Weights] += itemized.weights;
    cargo[Cargo::Gradients] += itemized.gradients;
    cargo[runsInEngine(operation.stage) ? Cargo::Cache : Cargo::Optimizer] += itemized.state;
    const Bytes all = operation.busBytes + operation.linkBytes;
    constexpr double rounding = 1e-12;
    if (const Bytes rest = all - itemized.sum(); rest > all * rounding) {
        cargo[writesGradient ? Cargo::Activations : operation.kind->cargo] += rest;
    }
    return cargo;
}

PerLimit<double> stallSharesOf(std::span<const Operation> step) {
    Seconds stalls{};
    PerLimit<Seconds> uncovered;
    for (const Operation& operation : step) {
        if (const Seconds stall = operation.seconds - operation.unlimitedTime; stall < Seconds{}) {
            uncovered[otherLimitOf(operation)] += Seconds{} - stall;
        } else {
            stalls += stall;
        }
    }
    PerLimit<double> shares;
    double left = 1;
    for (const Limit limit : {Limit::Link, Limit::Input, Limit::Overhead}) {
        shares[limit] = stalls > Seconds{} ? std::min(left, uncovered[limit] / stalls) : 0;
        left -= shares[limit];
    }
    shares[Limit::Bandwidth] = left;
    return shares;
}

void LimitSums::add(const Operation& operation) {
    const Seconds stall = std::max(Seconds{}, operation.seconds - operation.unlimitedTime);
    m_stalls += stall;
    m_certain[Limit::Compute] += operation.computeTime;
    m_certain[otherLimitOf(operation)] += std::max(Seconds{}, operation.seconds - stall - operation.computeTime);
}

PerLimit<Seconds> LimitSums::total(const PerLimit<double>& stallShares) const {
    PerLimit<Seconds> sums = m_certain;
    for (const Limit limit : allLimits) {
        sums[limit] += m_stalls * stallShares[limit];
    }
    return sums;
}

Limit largestLimit(const PerLimit<Seconds>& seconds) {
    return std::ranges::max(allLimits, {}, [&seconds](Limit limit) { return seconds[limit].value; });
}

Limit boundOf(const Operation& operation) {
    if (operation.busBytes == Bytes{} || operation.overheadTime * 2 > operation.seconds) {
        return otherLimitOf(operation);
    }
    return operation.flops / operation.busBytes < operation.ridge ? Limit::Bandwidth : Limit::Compute;
}

} // namespace ridgepoint

#include "core/cost/setup/machine.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using enum Precision;
using Preference = std::array<Precision, allPrecisions.size()>;

/// The format itself, then the wider ones from the nearest, then the narrower ones from the widest.
constexpr PerPrecision<Preference> fallbacks{{{
    {Fp32, Tf32, Bf16, Fp16, Fp8, Fp4},
    {Tf32, Fp32, Bf16, Fp16, Fp8, Fp4},
    {Fp16, Bf16, Tf32, Fp32, Fp8, Fp4},
    {Bf16, Fp16, Tf32, Fp32, Fp8, Fp4},
    {Fp8, Bf16, Fp16, Tf32, Fp32, Fp4},
    {Fp4, Fp8, Bf16, Fp16, Tf32, Fp32},
}}};

} // namespace

Bytes memoryReserve(const Device& device) {
    // A driver's context on a graphics card; on unified memory the operating system too, as measured on a Spark.
    const double usualGib = device.unifiedMemory ? 6 : 0.5;
    return gibibyte * device.reserveGib.value_or(std::min(usualGib, device.memoryGib / 10));
}

Count devicesPerNode(const Scenario& scenario) {
    const Device& device = scenario.hardware;
    return scenario.cluster.devicesPerNode.value_or(device.devicesPerNode.value_or(device.unifiedMemory ? 1 : 8));
}

double multiprocessors(const Device& device) {
    constexpr double typicalTflopsEach = 3; // 16-bit; the presets span 0.3 to 15
    if (device.multiprocessors) {
        return *device.multiprocessors;
    }
    return device.peakTflops[runnablePrecision(device, Bf16)].value_or(0) / typicalTflopsEach;
}

Precision runnablePrecision(const Device& device, Precision wanted) {
    for (const Precision precision : fallbacks[wanted]) {
        if (device.peakTflops[precision]) {
            return precision;
        }
    }
    return wanted;
}

double matmulShare(const Device& device, Precision precision) {
    if (const auto measured = device.achieved.matmul[precision]) {
        return *measured;
    }
    // FP32 runs on other units than the rest, so its share says nothing about theirs.
    const auto& nearest = fallbacks[precision];
    const auto* const found = std::ranges::find_if(
        nearest, [&device](Precision other) { return other != Fp32 && device.achieved.matmul[other]; });
    return found == nearest.end() ? typicalMatmulShare : std::min(1.0, *device.achieved.matmul[*found]);
}

Roof ratedRoof(const Scenario& scenario, Precision wanted) {
    const Device& device = scenario.hardware;
    const Precision precision = runnablePrecision(device, wanted);
    return {precision, teraflopPerSecond * device.peakTflops[precision].value_or(0) * scenario.sharing.compute,
            gigabytePerSecond * device.bandwidthGbS * scenario.sharing.bandwidth};
}

Roof achievedRoof(const Scenario& scenario, Precision wanted) {
    Roof roof = ratedRoof(scenario, wanted);
    roof.compute *= matmulShare(scenario.hardware, roof.precision);
    roof.bandwidth *= scenario.hardware.achieved.bandwidth.value_or(typicalBandwidthShare);
    return roof;
}

Roof ceilingRoof(const Scenario& scenario, Precision wanted) {
    const Roof rated = ratedRoof(scenario, wanted);
    const Roof achieved = achievedRoof(scenario, wanted);
    return {rated.precision, std::max(rated.compute, achieved.compute), std::max(rated.bandwidth, achieved.bandwidth)};
}

} // namespace ridgepoint

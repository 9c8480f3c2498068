#include "core/hardware/assumptions.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using enum Precision;
using Preference = std::array<Precision, allPrecisions.size()>;

/// The format itself, then the wider ones from the nearest, then the narrower ones from the widest.
constexpr PerPrecision<Preference> fallbacks{{
    {Fp32, Tf32, Bf16, Fp16, Fp8, Fp4},
    {Tf32, Fp32, Bf16, Fp16, Fp8, Fp4},
    {Fp16, Bf16, Tf32, Fp32, Fp8, Fp4},
    {Bf16, Fp16, Tf32, Fp32, Fp8, Fp4},
    {Fp8, Bf16, Fp16, Tf32, Fp32, Fp4},
    {Fp4, Fp8, Bf16, Fp16, Tf32, Fp32},
}};

bool isCredible(std::optional<double> share) {
    return share && *share <= highestBoost;
}

} // namespace

Bytes memoryReserve(const Device& device) {
    // A driver's context on a graphics card; on unified memory the operating system too, as measured on a Spark.
    const double usualGib = device.unifiedMemory ? 6 : 0.5;
    return gibibyte * device.reserveGib.value_or(std::min(usualGib, device.memoryGib / 10));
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
    const auto isMeasured = [&device](Precision format) { return isCredible(device.achieved.matmul[format]); };
    if (isMeasured(precision)) {
        return *device.achieved.matmul[precision];
    }
    // FP32 runs on other units than the rest, so its share says nothing about theirs.
    const auto& nearest = fallbacks[precision];
    const auto* const found =
        std::ranges::find_if(nearest, [&](Precision other) { return other != Fp32 && isMeasured(other); });
    return found == nearest.end() ? typicalMatmulShare : std::min(1.0, *device.achieved.matmul[*found]);
}

double bandwidthShare(const Device& device) {
    return isCredible(device.achieved.bandwidth) ? *device.achieved.bandwidth : typicalBandwidthShare;
}

} // namespace ridgepoint

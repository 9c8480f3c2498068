#pragma once

#include "core/base/enum_array.h"

#include <algorithm>
#include <optional>
#include <string>

namespace ridgepoint {

/// Number formats of matmuls, widest first.
enum class Precision { Fp32, Tf32, Fp16, Bf16, Fp8, Fp4 };
inline constexpr auto allPrecisions = enumerators<Precision>;
template <typename Value>
using PerPrecision = EnumArray<Precision, Value>;

/// Whose kernels run on a device. OldCuda is NVIDIA's before Ampere.
enum class Platform { Cuda, OldCuda, Rocm, Metal };

/// What benchmarks reach, as a share of the rated figure, so that it follows a changed peak or bandwidth.
/// A measured pair counts as its midpoint. Unset means not measured.
struct AchievedShares {
    PerPrecision<std::optional<double>> matmul;
    std::optional<double> bandwidth;
    std::optional<double> hostLink;
    std::optional<double> peerLink;
    std::optional<double> network;

    bool operator==(const AchievedShares&) const = default;
};

/// One accelerator, in the units of its datasheet. Unset means unknown: see assumptions.h for what is assumed.
struct Device {
    std::string base; // id of the preset it started from; empty for a custom device
    std::string name;
    PerPrecision<std::optional<double>> peakTflops; // dense; unset where the device lacks the format
    double bandwidthGbS = 0;
    double memoryGib = 0;
    std::optional<double> reserveGib; // what the system and the driver keep
    bool unifiedMemory = false;
    bool sparseUnits = true; // 2:4
    Platform platform = Platform::Cuda;
    std::optional<double> l2Mib;
    std::optional<double> multiprocessors;
    std::optional<double> hostMemoryGib;
    std::optional<double> hostBandwidthGbS;
    std::optional<double> hostLinkGbS;
    std::optional<double> peerLinkGbS;
    std::optional<int> peerLinkDevices; // that it joins; unset: a whole node
    std::optional<double> networkGbS;
    std::optional<double> ssdReadGbS;
    std::optional<double> ssdWriteGbS;
    std::optional<int> devicesPerNode;
    std::optional<double> powerW;
    std::optional<double> priceUsd;
    std::optional<double> rentalUsdPerHour;
    AchievedShares achieved;

    bool operator==(const Device&) const = default;
};

inline bool hasPeak(const Device& device) {
    return std::ranges::any_of(device.peakTflops.values, [](std::optional<double> peak) { return peak.has_value(); });
}

} // namespace ridgepoint

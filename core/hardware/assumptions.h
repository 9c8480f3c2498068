#pragma once

#include "core/base/quantities.h"
#include "core/hardware/device.h"

namespace ridgepoint {

// Assumed where a device does not say.
inline constexpr double typicalMatmulShare = 0.82;    // the median of the presets' measurements
inline constexpr double typicalBandwidthShare = 0.87; // likewise
inline constexpr double assumedL2Mib = 40;
inline constexpr double assumedHostBandwidthGbS = 100;
inline constexpr double assumedHostLinkGbS = 31; // PCIe 4.0 x16
inline constexpr double assumedSsdGbS = 7;
inline constexpr double assumedNetworkGbS = 25;

/// No chip boosts further above its rating: a GeForce card reaches 1.17. A benchmark beyond this is a faulty one.
inline constexpr double highestBoost = 1.25;

/// What the system and the driver keep of the device's memory, given or assumed.
Bytes memoryReserve(const Device& device);

/// As given, or as many as a typical GPU would have for this peak.
double multiprocessors(const Device& device);

/// The format that runs: the one asked for, else the nearest that is at least as wide, else the device's widest.
Precision runnablePrecision(const Device& device, Precision wanted);

/// Measured matmul rate over rated peak, or that of the device's nearest measured format, or a typical GPU's.
double matmulShare(const Device& device, Precision precision);

/// Measured over rated bandwidth, or a typical GPU's.
double bandwidthShare(const Device& device);

} // namespace ridgepoint

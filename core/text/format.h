#pragma once

#include "core/base/quantities.h"

#include <string>

// Numbers for people: rounded to what is known, never in exponent form, the same under any locale.
namespace ridgepoint {

std::string formatNumber(double value, int significantDigits = 3); // "1,150", "0.25", "24"
std::string formatExact(double count);                             // "8,030,261,248"
std::string formatCount(double count);                             // "512", "100M", "8.03B", "1.5T"
std::string formatTick(double value);                              // "0.1", "1", "10", "1k", "10M"
std::string formatPercent(double share);                           // "45%", "0.3%"
std::string formatShare(double share);                             // likewise, but "<0.1%" and never "0%" for a part
std::string formatRatio(double ratio);                             // "1.3x", "0.85x", "15x"
std::string formatDuration(Seconds time);                          // "4.2 µs", "850 ms", "24 h", "12 days"
std::string formatDurationRange(Seconds low, Seconds high);        // "21–29 h"
std::string formatMemory(Bytes capacity);                          // binary: "61 GiB", "512 MiB"
std::string formatTraffic(Bytes moved);                            // decimal: "1.2 TB"
std::string formatFlops(Flops work);                               // "23.1 TFLOP"
std::string formatRate(FlopRate rate);                             // "125 TFLOP/s"
std::string formatRate(ByteRate rate);                             // "273 GB/s", "4 TB/s"
std::string formatThroughput(double perSecond, bool ofTokens);     // "1,150 tokens/s", "3.5 samples/s"
std::string formatIntensity(Intensity intensity);                  // "458 FLOP/byte"
std::string formatEnergy(double joules);                           // "5.8 kWh"
std::string formatDollars(double dollars);                         // "$4.20", "$1,300"

// For the cells of a row, in the unit that `model` would get.
std::string formatDurationInUnitOf(Seconds time, Seconds model);
std::string formatMemoryInUnitOf(Bytes capacity, Bytes model);
std::string formatEnergyInUnitOf(double joules, double model);

// For the ticks of an axis, which share one unit.
Seconds durationUnit(Seconds time);                          // the one that formatDuration() chooses
std::string formatDurationLike(Seconds time, Seconds model); // unrounded, in the unit of `model`

} // namespace ridgepoint

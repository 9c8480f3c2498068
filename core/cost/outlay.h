#pragma once

#include "core/scenario/scenario.h"

// What runs cost. A job on a shared machine is charged its share of the compute, of the purchase too.
namespace ridgepoint {

inline constexpr double monthsPerYear = 12;
inline constexpr Seconds averageMonth = hour * (365.25 * 24 / monthsPerYear);

/// In dollars.
struct Outlay {
    double upFront = 0; // for the devices that are bought
    double perRun = 0;  // rent, and the electricity of those that are not rented

    double after(double runs) const { return upFront + perRun * runs; }
};

/// Unset where the power is unknown.
std::optional<double> runEnergyJoules(const Scenario& scenario, Seconds runTime);

/// Unset where the price is unknown, or the power of devices that cost nothing else.
std::optional<Outlay> outlayOf(const Scenario& scenario, Seconds runTime);

/// Infinite where all devices are rented, since more can be rented side by side.
double mostRunsPerMonth(const Scenario& scenario, Seconds runTime);

/// With a purchase spread over the runs of its lifetime: those asked for, as far as there is time for them.
std::optional<double> runCostUsd(const Scenario& scenario, Seconds runTime);

} // namespace ridgepoint

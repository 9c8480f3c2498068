#include "core/cost/outlay.h"

#include <limits>

namespace ridgepoint {

std::optional<double> runEnergyJoules(const Scenario& scenario, Seconds runTime) {
    const std::optional<double>& watts = scenario.hardware.powerW;
    const Seconds deviceTime = runTime * (scenario.cluster.devices * scenario.sharing.compute);
    return watts ? std::optional(*watts * deviceTime.value) : std::nullopt;
}

std::optional<Outlay> outlayOf(const Scenario& scenario, Seconds runTime) {
    constexpr double joulesPerKwh = 3.6e6;
    const Device& device = scenario.hardware;
    const double rented = rentedDevices(scenario);
    const double bought = boughtDevices(scenario);
    if ((rented > 0 && !device.rentalUsdPerHour) || (bought > 0 && !device.priceUsd) ||
        (rented + bought == 0 && !device.powerW)) {
        return std::nullopt;
    }
    const double share = scenario.sharing.compute;
    const double rent = device.rentalUsdPerHour.value_or(0) * (runTime * (rented * share) / hour);
    const double joules = runEnergyJoules(scenario, runTime).value_or(0) * (1 - rented / scenario.cluster.devices);
    return Outlay{device.priceUsd.value_or(0) * bought * share,
                  rent + joules / joulesPerKwh * scenario.costs.electricityUsdPerKwh};
}

double mostRunsPerMonth(const Scenario& scenario, Seconds runTime) {
    return rentedDevices(scenario) == scenario.cluster.devices ? std::numeric_limits<double>::infinity()
                                                               : averageMonth / runTime;
}

std::optional<double> runCostUsd(const Scenario& scenario, Seconds runTime) {
    const std::optional<Outlay> outlay = outlayOf(scenario, runTime);
    if (!outlay) {
        return std::nullopt;
    }
    const Costs& costs = scenario.costs;
    const double nonstop = averageMonth / runTime;
    const double runs = std::min(costs.runsPerMonth.value_or(nonstop), nonstop) * monthsPerYear * costs.lifetimeYears;
    return outlay->upFront / runs + outlay->perRun;
}

} // namespace ridgepoint

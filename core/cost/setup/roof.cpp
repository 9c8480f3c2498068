#include "core/cost/setup/roof.h"

#include "core/cost/setup/engine_setup.h"

#include <algorithm>

namespace ridgepoint {

Precision leadingPrecision(const Scenario& scenario) {
    return trains(scenario) ? scenario.training.precision : servedPrecision(scenario);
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
    roof.bandwidth *= bandwidthShare(scenario.hardware);
    return roof;
}

Roof ceilingRoof(const Scenario& scenario, Precision wanted) {
    const Roof rated = ratedRoof(scenario, wanted);
    const Roof achieved = achievedRoof(scenario, wanted);
    return {rated.precision, std::max(rated.compute, achieved.compute), std::max(rated.bandwidth, achieved.bandwidth)};
}

} // namespace ridgepoint

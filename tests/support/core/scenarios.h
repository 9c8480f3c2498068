#pragma once

#include "core/cost/estimate.h"
#include "core/files/scenario_file.h"

namespace ridgepoint::test {

/// The default scenario, changed as by --set.
inline Scenario scenarioWith(const std::vector<std::string>& settings) {
    return readScenario("{}", {.overrides = settings});
}

inline Estimate estimateWith(const std::vector<std::string>& settings) {
    return estimate(scenarioWith(settings));
}

} // namespace ridgepoint::test

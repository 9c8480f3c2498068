#pragma once

#include "core/estimate/estimate.h"
#include "core/json/scenario_file.h"

namespace ridgepoint::test {

/// The default scenario, changed as by --set.
inline Scenario scenarioWith(const std::vector<std::string>& settings) {
    return readScenario("{}", {.overrides = settings});
}

inline Estimate estimateWith(const std::vector<std::string>& settings) {
    return estimate(scenarioWith(settings));
}

} // namespace ridgepoint::test

#pragma once

#include "core/scenario/scenario.h"

#include <map>
#include <string_view>
#include <vector>

// The engines of resources/data/engines.json, as people know them. The cost model reads their traits.
namespace ridgepoint {

struct Engine {
    std::string id;
    std::string name;
    std::vector<std::string> aliases;
    bool needsCuda = false;
    bool runsOnMetal = false;
    /// By "key" for any value, or "key=value". Empty where it takes a checkpoint of that kind, and no switch.
    std::map<std::string, std::string, std::less<>> switches;
};

/// In the order of Generation::engine.
const std::vector<Engine>& engines();

inline const Engine& engineOf(const Scenario& scenario) {
    return engines().at(scenario.generation.engine);
}

/// What to type for this value of a scenario's key, with {} for the value. Null if the engine cannot do it.
const std::string* engineSwitch(const Engine& engine, std::string_view key, std::string_view value);

} // namespace ridgepoint

#pragma once

#include "core/schema/setting.h"

// The length of a run is given in one of three units, each a setting of its own.
namespace ridgepoint {

enum class LengthUnit { Samples, Tokens, Steps };

inline constexpr EnumArray<LengthUnit, std::string_view> runLengthKeys{
    {"training.samples", "training.tokens", "training.steps"}};

/// The unit that the scenario's run is given in.
LengthUnit lengthUnitOf(const Scenario& scenario);

/// One epoch in this unit: as it was given, or else the whole number that makes the run as long. Unset for tokens of a
/// model that reads no text.
std::optional<double> lengthIn(LengthUnit unit, const Scenario& scenario);

/// Chooses the unit, and keeps the run as long as it was. Its choices are in the enum's order. It is no key of a file.
const Setting& lengthUnitSetting();

} // namespace ridgepoint

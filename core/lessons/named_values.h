#pragma once

#include "core/cost/estimate.h"

#include <string_view>

namespace ridgepoint {

/// A setting or a result, as a lesson tests it and as it shows it.
struct NamedValue {
    std::optional<double> number; // a setting in its own unit, a result in base units
    std::string id;               // for what is not a number: "fp8", "true"
    std::string text;             // "273 GB/s"
};

NamedValue numberValue(double number, std::string text);
/// For what this scenario lacks, such as the attention of a convolutional network. It meets no condition.
NamedValue missingValue();

/// Throws InputError, naming the nearest name.
NamedValue namedValue(std::string_view name, const Scenario& scenario);

} // namespace ridgepoint

#pragma once

#include "core/workspace/workspace.h"

#include <functional>
#include <string_view>

namespace ridgepoint {

/// The powers of a Quantity, for formulas that are only known when a lesson is read.
struct Dimension {
    int flops = 0;
    int bytes = 0;
    int seconds = 0;

    bool operator==(const Dimension&) const = default;
};

/// A setting or a result, as a lesson tests it and as it shows it.
struct NamedValue {
    std::optional<double> number;                // a setting in its own unit, a result in base units
    std::string id;                              // for what is not a number: "fp8", "true"
    std::string text;                            // "273 GB/s"
    std::function<std::string(double)> format{}; // for another number of this kind
    Dimension dimension{};
    double unitSize = 1; // of the number's unit, in base units
};

NamedValue numberValue(double number, std::function<std::string(double)> format, Dimension dimension = {});
/// In the usual unit of that dimension, if it has one.
NamedValue quantityValue(double number, Dimension dimension);
/// For what this scenario lacks, such as the attention of a convolutional network. It meets no condition.
NamedValue missingValue();

/// Of one scenario, or of the sandbox on its device. Throws InputError, naming the nearest name.
NamedValue namedValue(std::string_view name, const Workspace& workspace, std::size_t scenario);

} // namespace ridgepoint

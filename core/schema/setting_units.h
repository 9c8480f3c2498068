#pragma once

#include "core/schema/setting.h"

namespace ridgepoint {

/// A number with or without a unit, in `unit`: "4 TB/s" is 4000 GB/s. Nothing for text that is no such quantity.
/// Throws InputError where there is more to say, as for bits or a decimal comma.
std::optional<double> parseQuantity(const Setting& setting, std::string_view text);

/// "273 GB/s". It may round.
std::string describeQuantity(double value, Unit unit);

/// "GB/s"; empty for a plain number or a count.
std::string_view unitSymbol(Unit unit);

} // namespace ridgepoint

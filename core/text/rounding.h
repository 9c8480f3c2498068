#pragma once

#include "core/base/quantities.h"

#include <string>

namespace ridgepoint {

// To so many significant digits, so that a computed setting reads like a typed one.
double roundedTo(double value, int digits);
double roundedDownTo(double value, int digits);

/// To three digits, for a time that is held against a deadline.
std::string formatCloseDuration(Seconds time);

} // namespace ridgepoint

#pragma once

namespace ridgepoint {

// To so many significant digits, so that a computed setting reads like a typed one.
double roundedTo(double value, int digits);
double roundedDownTo(double value, int digits);

} // namespace ridgepoint

#include "tests/support/core/near.h"

#include <fmt/format.h>

#include <cmath>

namespace ridgepoint::test {

bool isNear(double actual, double expected, double relativeTolerance) {
    return std::abs(actual - expected) <= relativeTolerance * std::abs(expected);
}

std::string describeMiss(const char* expression, double actual, double expected) {
    return fmt::format("{} is {:.12g}, expected {:.12g}", expression, actual, expected);
}

} // namespace ridgepoint::test

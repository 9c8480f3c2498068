#include "tests/support/core/near.h"

#include <cmath>

namespace ridgepoint::test {

bool isNear(double actual, double expected, double relativeTolerance) {
    return std::abs(actual - expected) <= relativeTolerance * std::abs(expected);
}

QByteArray describeMiss(const char* expression, double actual, double expected) {
    return QString("%1 is %2, expected %3").arg(expression).arg(actual, 0, 'g', 12).arg(expected, 0, 'g', 12).toUtf8();
}

} // namespace ridgepoint::test

#pragma once

#include <QTest>

#include <string>

namespace ridgepoint::test {

bool isNear(double actual, double expected, double relativeTolerance);
std::string describeMiss(const char* expression, double actual, double expected);

} // namespace ridgepoint::test

/// Passes when `actual` is within `relativeTolerance` of `expected`, and prints both when it is not.
#define COMPARE_NEAR(actual, expected, relativeTolerance)                                                              \
    QVERIFY2(ridgepoint::test::isNear(actual, expected, relativeTolerance),                                            \
             ridgepoint::test::describeMiss(#actual, actual, expected).c_str())

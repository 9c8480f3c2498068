#pragma once

#include "core/explain/breakdown.h"

#include <string>

namespace ridgepoint {

struct ArithmeticLine {
    std::string label; // "Compute time"
    std::string sum;   // "246 TFLOP ÷ 88 TFLOP/s = 2.8 s"
};

/// "246 TFLOP ÷ 88 TFLOP/s = 2.8 s"
std::string quotient(const std::string& dividend, const std::string& divisor, const std::string& result);

/// Why a dot is where it is, with the numbers filled in.
struct Arithmetic {
    std::string title;
    std::string meaning; // one sentence on what this work is
    std::vector<ArithmeticLine> lines;
    std::string conclusion;
};

/// For one group, or for the whole step when `group` is unset or does not occur in it.
Arithmetic explainArithmetic(const Scenario& scenario, const Estimate& result, std::optional<Group> group);

} // namespace ridgepoint

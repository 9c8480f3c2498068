#pragma once

#include "core/accuracy/evidence.h"

#include <map>
#include <string>
#include <vector>

// resources/data/constants.json, and left_out_constants.json beside it.
namespace ridgepoint {

/// A constant as the fit sees it.
struct BoundedConstant {
    std::string name;
    double Constants::*member;
    double prior; // what benchmarks of single kernels suggest, before any run is seen
    double min;
    double max;
    std::string meaning;
    bool ofEngines;
};

/// For each source of published runs, the constants fitted without it.
using LeftOutConstants = std::map<std::string, Constants>;

using Ranges = EnumArray<RunKind, RangeFactors>;

std::vector<BoundedConstant> boundedConstants();
LeftOutConstants leftOutConstants();
const RangeFactors& rangeFactors(RunKind kind);

std::string writeConstants(const Constants& constants, const Ranges& ranges);
std::string writeLeftOutConstants(const LeftOutConstants& bySource);

} // namespace ridgepoint

#pragma once

#include "core/accuracy/accuracy.h"

namespace ridgepoint {

/// The object of `validate --json`; docs/accuracy.md lists its keys.
std::string writeAccuracy(const Accuracy& accuracy);

} // namespace ridgepoint

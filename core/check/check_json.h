#pragma once

#include "core/advice/advice.h"
#include "core/check/check.h"

// What `advise --json` and `check --json` print. Each `scenario` is complete, and can be read back.
namespace ridgepoint {

std::string writeAdvice(const AdviceList& advice);
std::string writeCheck(const RateCheck& check);

} // namespace ridgepoint

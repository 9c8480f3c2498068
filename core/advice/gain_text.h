#pragma once

#include "core/cost/estimate.h"

// The one-line reasons of advice. Each compares two estimates and names what shrank most.
namespace ridgepoint {

/// "Cuts matmuls from 14 h to 7.5 h."
std::string describeWorkSaved(const Estimate& before, const Estimate& after);

/// "Cuts memory waits from 9 h to 4.5 h."
std::string describeLimitEased(const Estimate& before, const Estimate& after);

/// "Cuts weights from 131 GiB to 37 GiB."
std::string describeRoomGained(const Scenario& after, const MemoryPlan& from, const MemoryPlan& to);

/// For generation with another batch: "Gives 900 tokens/s in all, and 11 tokens/s to each sequence."
std::string describeSharedRounds(const Estimate& after);

} // namespace ridgepoint

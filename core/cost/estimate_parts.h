#pragma once

#include "core/cost/estimate.h"
#include "core/cost/timing/step.h"

// What estimate() puts together.
namespace ridgepoint {

void countParametersOf(const Setup& setup, Estimate& result);
void listStages(const Setup& setup, std::span<const Stage> stages, std::vector<StageWork>& work);

/// Its time and operations, and their sums.
void takeStep(const Layout& layout, TimedStep step, Estimate& result);

/// All but the costs.
Estimate estimateGeneration(const Scenario& scenario, const Constants& constants);

/// Takes a step of GRPO, with the rollout before the trainer's stages. `result` has the memory of those.
void takeStepWithRollout(const Setup& trainer, std::span<const Stage> trained, const Transfer& input, Estimate& result);

} // namespace ridgepoint

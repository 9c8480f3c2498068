#pragma once

#include "core/cost/setup/setup.h"

// A job expands into stages, and each stage into its work; docs/cost-model.md gives the formulas.
namespace ridgepoint {

/// DPO's or GRPO's scenario with the samples that its trainer sees: both sides of each pair, or prompt and completion.
Scenario asTrained(const Scenario& scenario);

/// The mean length of a sample as it is computed.
double paddedLength(const Training& training);

/// The passes with gradients, the sums of those gradients, the update, and last the passes that only score.
std::vector<Stage> trainerStages(const Setup& setup);

StageWork listStage(const Setup& setup, const Stage& stage);

/// The samples that a stage reads from outside.
Transfer inputOf(const Setup& setup, const Stage& stage);

/// What a step with this training stage sends to the host or the SSD.
Bytes offloadWritten(const Setup& setup, const Stage& stage);

// The parts of listStage().
void listExchanges(const Setup& setup, const Stage& stage, StageWork& work);
void listOffloadStreams(const Setup& setup, const Stage& stage, StageWork& work);
void listAccumulation(const Setup& setup, const Stage& stage, StageWork& work);
void listUpdate(const Setup& setup, StageWork& work);
void listEngineStage(const Setup& engine, const Stage& stage, StageWork& work);

} // namespace ridgepoint

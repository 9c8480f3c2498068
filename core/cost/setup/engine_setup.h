#pragma once

#include "core/cost/setup/setup.h"

namespace ridgepoint {

/// Of the engine's weight matmuls.
Precision servedPrecision(const Scenario& scenario);

/// The scenario as its engine runs it: a frozen model in replicas, with none of a trainer's settings.
Scenario asServed(const Scenario& scenario);

/// `served` is from asServed(). `trainer` is null where nothing is trained.
Setup makeEngineSetup(const Scenario& served, const Constants& constants, const Network& network,
                      const Weights& weights, const Setup* trainer);

/// On the busiest device.
Bytes servedWeights(const Setup& engine);

/// What of those every decoded token has to read there: all but the embedding and the experts that it skips.
Bytes weightsOfAToken(const Setup& engine);

} // namespace ridgepoint

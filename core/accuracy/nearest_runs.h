#pragma once

#include "core/accuracy/published_runs.h"

#include <string_view>

// How far a job lies from each published run that has a speed. docs/accuracy.md gives the weights.
namespace ridgepoint {

enum class Aspect {
    Device,
    Architecture,
    Size,
    Method,
    Kernels,
    Precision,
    Batch,
    Checkpointing,
    Cluster,
    Offloading,
    Job,
    Engine
};

struct Neighbour {
    const PublishedRun* run;
    EnumArray<Aspect, double> distances; // 1 is about as far as a model five times the size

    double distance() const;
    /// Those in which the two differ to speak of, the largest first.
    std::vector<Aspect> differences() const;
};

/// The nearest first, and none of the source `leftOut`. All are of its job, with DPO and GRPO as one.
std::vector<Neighbour> nearestRuns(const Scenario& scenario, std::size_t count, std::string_view leftOut = {});

/// "model size, kernels"
std::string describeDifferences(const Neighbour& neighbour);

} // namespace ridgepoint

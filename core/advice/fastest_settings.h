#pragma once

#include "core/advice/leeway.h"
#include "core/settings/trainer_defaults.h"

// Searches over settings that leave the result of training as it is. All keep the samples per optimizer step.
namespace ridgepoint {

/// Remembers the fastest of the scenarios that can be advised.
class Fastest {
public:
    explicit Fastest(const Leeway& leeway) : m_leeway(leeway) {}

    /// Returns whether it fits.
    bool consider(const Scenario& scenario);
    bool consider(const std::optional<Scenario>& scenario) { return scenario && consider(*scenario); }
    const std::optional<Scenario>& best() const { return m_best; }
    const Leeway& leeway() const { return m_leeway; }

private:
    const Leeway& m_leeway;
    std::optional<Scenario> m_best;
    Seconds m_time{};
};

template <typename Value>
Scenario withSetting(const Scenario& scenario, Value Training::*setting, Value value) {
    return withChange(scenario, [&](Scenario& changed) { changed.training.*setting = value; });
}

inline Scenario withSharding(const Scenario& scenario, Sharding sharding) {
    return withChange(scenario, [sharding](Scenario& changed) { changed.cluster.sharding = sharding; });
}

/// The kinds of kernels that are one switch away from eager ones. A hand-tuned trainer is not.
std::vector<Kernels> fasterKernels(const Scenario& scenario);

/// Sharding matters only between data-parallel ranks.
std::vector<Sharding> shardingChoices(const Scenario& scenario);

/// Micro-batches that divide a rank's samples per step, rising. Of many, it keeps about one per doubling.
std::vector<Count> microBatchChoices(const Scenario& scenario);

/// Trades accumulation for a micro-batch from microBatchChoices().
void setMicroBatch(Scenario& scenario, Count microBatch);

/// The consistent ways to lay the job out on this many devices, with tensor, pipeline and data parallelism.
std::vector<Scenario> layoutsOn(const Scenario& scenario, Count devices);

/// With the fastest micro-batch that fits.
std::optional<Scenario> withFastestBatch(const Leeway& leeway, Scenario scenario);

/// The scenario itself or, when it does not fit, with the fastest micro-batch that does.
std::optional<Scenario> withFittingBatch(const Leeway& leeway, const Scenario& scenario);

enum class Offloading { Never, AsLastResort, WhenFaster };

/// The fastest combination of micro-batch, checkpointing, kernels, loss, sharding and offloading that fits,
/// without the changes that it can do without.
std::optional<Scenario> fastestFit(const Leeway& leeway, const Scenario& scenario, Offloading offloading);

} // namespace ridgepoint

#pragma once

#include "core/cost/estimate.h"

#include <limits>
#include <vector>

// Searches over settings that leave the result of training as it is. All keep the samples per optimizer step.
namespace ridgepoint {

inline constexpr Bytes anySsd{std::numeric_limits<double>::infinity()};

/// Remembers the fastest of the scenarios that fit.
class Fastest {
public:
    explicit Fastest(Bytes ssd = anySsd) : m_ssd(ssd) {}

    /// Returns whether it fits.
    bool consider(const Scenario& scenario);
    bool consider(const std::optional<Scenario>& scenario) { return scenario && consider(*scenario); }
    const std::optional<Scenario>& best() const { return m_best; }

private:
    Bytes m_ssd;
    std::optional<Scenario> m_best;
    Seconds m_time{};
};

/// Sharding matters only between data-parallel ranks.
std::vector<Sharding> shardingChoices(const Scenario& scenario);

/// Micro-batch times accumulation times data-parallel ranks.
Count globalBatch(const Scenario& scenario);

/// Micro-batches that divide a rank's samples per step, rising. Of many, it keeps about one per doubling.
std::vector<Count> microBatchChoices(const Scenario& scenario);

/// Trades accumulation for a micro-batch from microBatchChoices().
void setMicroBatch(Scenario& scenario, Count microBatch);

/// The consistent ways to lay the job out on this many devices, with tensor, pipeline and data parallelism.
std::vector<Scenario> layoutsOn(const Scenario& scenario, Count devices);

/// The training time, if the scenario is consistent and fits, with an SSD of this size for each device.
std::optional<Seconds> timeIfFits(const Scenario& scenario, Bytes ssd = anySsd);

/// With the fastest micro-batch that fits.
std::optional<Scenario> withFastestBatch(Scenario scenario);

/// The scenario itself or, when it does not fit, with the fastest micro-batch that does.
std::optional<Scenario> withFittingBatch(const Scenario& scenario);

enum class Offloading { Never, AsLastResort, WhenFaster };

/// The fastest combination of micro-batch, checkpointing, kernels, loss, sharding and offloading that fits,
/// without the changes that it can do without.
std::optional<Scenario> fastestFit(const Scenario& scenario, Offloading offloading);

} // namespace ridgepoint

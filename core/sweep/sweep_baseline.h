#pragma once

#include "core/cost/estimate.h"
#include "core/sweep/sweep_axis.h"

namespace ridgepoint {

/// Whether the baseline is varied along with the other scenarios. It is for what all of them face alike: the job, its
/// use, the lifetime and the price of electricity. It keeps its own machine, and how that is paid for.
bool baselineFollows(const Setting& setting);

/// The baseline at the points of a sweep. It keeps its last estimate, so each thread needs its own.
class SweepBaseline {
public:
    /// All must outlive it. The `pinned` settings keep their values.
    SweepBaseline(const Scenario& scenario, std::span<const SweepAxis> axes,
                  std::span<const Setting* const> pinned = {});

    /// At one index of each axis. Null where the baseline cannot take those values.
    const Estimate* at(std::span<const std::size_t> indices);

private:
    std::optional<Estimate> estimateAt(std::span<const std::size_t> indices) const;

    const Scenario& m_scenario;
    std::span<const SweepAxis> m_axes;
    std::span<const Setting* const> m_pinned;
    std::vector<std::size_t> m_followed; // of the axes, in the order in which they are applied
    std::vector<std::size_t> m_indices;  // of m_estimate
    std::optional<Estimate> m_estimate;
};

} // namespace ridgepoint

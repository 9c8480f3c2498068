#include "core/sweep/sweep_baseline.h"

#include "core/scenario/conflicts.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"

#include <algorithm>

namespace ridgepoint {

bool baselineFollows(const Setting& setting) {
    return describesJob(setting) ||
           isAmong(setting.key, "costs.runs_per_month costs.lifetime_years costs.electricity_usd_per_kwh");
}

SweepBaseline::SweepBaseline(const Scenario& scenario, std::span<const SweepAxis> axes,
                             std::span<const Setting* const> pinned)
    : m_scenario(scenario), m_axes(axes), m_pinned(pinned), m_followed(applicationOrder(axes)) {
    std::erase_if(m_followed, [axes](std::size_t axis) { return !baselineFollows(axes[axis].setting()); });
}

const Estimate* SweepBaseline::at(std::span<const std::size_t> indices) {
    const auto hasMoved = [&](std::size_t axis) { return indices[axis] != m_indices[axis]; };
    if (m_indices.empty() || std::ranges::any_of(m_followed, hasMoved)) {
        m_indices.assign(indices.begin(), indices.end());
        m_estimate = estimateAt(indices);
    }
    return m_estimate ? &*m_estimate : nullptr;
}

std::optional<Estimate> SweepBaseline::estimateAt(std::span<const std::size_t> indices) const {
    Scenario scenario = m_scenario;
    try {
        for (const std::size_t axis : m_followed) {
            m_axes[axis].apply(scenario, indices[axis]);
        }
        for (const Setting* setting : m_pinned) {
            setting->set(scenario, setting->get(m_scenario));
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    return isConsistent(scenario) ? std::optional(estimate(scenario)) : std::nullopt;
}

} // namespace ridgepoint

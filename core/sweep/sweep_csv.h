#pragma once

#include "core/sweep/sweep_axis.h"

namespace ridgepoint {

/// A sweep as CSV, a row per point, the last axis fastest. It holds only a few hundred rows at a time.
class SweepCsv {
public:
    using Sink = std::function<void(std::string_view)>;

    /// Writes the header. The `pinned` settings keep their values, whatever defaults a varied setting brings.
    SweepCsv(std::vector<SweepAxis> axes, bool hasScenarioColumn, Sink sink, std::vector<const Setting*> pinned = {});

    /// What the speed-up and the cost ratio are to. Without one, their columns are empty.
    void setBaseline(Scenario baseline) { m_baseline = std::move(baseline); }

    /// A point whose settings conflict keeps its row, with the reason in the `error` column.
    void addScenario(const Scenario& base, std::string_view label);
    /// One row in place of a scenario that could not be read.
    void addFailure(std::string_view label, const std::string& error);

    std::size_t failures() const { return m_failures; }
    const std::string& firstError() const { return m_firstError; }

private:
    struct Block;

    std::string lead(std::string_view label) const;
    void fill(Block& block, const Scenario& base, const std::string& start, std::size_t first) const;
    void write(const Block& block);

    std::vector<SweepAxis> m_axes;
    std::vector<const Setting*> m_pinned;
    std::optional<Scenario> m_baseline;
    std::size_t m_points = 1;
    bool m_hasScenarioColumn;
    Sink m_sink;
    std::size_t m_failures = 0;
    std::string m_firstError;
};

} // namespace ridgepoint

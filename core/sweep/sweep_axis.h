#pragma once

#include "core/files/hub_model.h"
#include "core/schema/setting.h"

#include <map>
#include <span>

namespace ridgepoint {

inline constexpr std::size_t maxSweepPoints = 10'000'000;

struct SweepRange {
    double from = 0;
    double to = 0;
    std::size_t count = 0;
    bool logarithmic = false;

    bool operator==(const SweepRange&) const = default;
};

/// The values that one setting takes in a sweep. A range computes them on demand, so its memory does not grow.
class SweepAxis {
public:
    /// Reads KEY=A,B,C, KEY=FROM..TO/COUNT or KEY=FROM..TO/COUNTlog. Throws InputError.
    /// With `findConfig`, a `model` may be other than a preset; only apply() can then set it.
    explicit SweepAxis(std::string_view vary, ConfigFinder findConfig = nullptr);

    const Setting& setting() const { return *m_setting; }
    std::size_t size() const { return m_list.empty() ? m_range->count : m_list.size(); }
    /// Unset for a list.
    const std::optional<SweepRange>& range() const { return m_range; }

    /// A range over a whole-number setting is rounded.
    SettingValue value(std::size_t index) const;
    void apply(Scenario& scenario, std::size_t index) const;
    /// For people: "273 GB/s", "BF16".
    std::string describe(std::size_t index) const;

    /// A range rising, without repeats, and to three digits where its points lie far enough apart, so that a click
    /// adopts the value that is shown. It has at most `mostPoints`. A list stays as it is.
    SweepAxis forChart(std::size_t mostPoints = maxSweepPoints) const;

    /// True for a range, and for a list of rising numbers. Any other list is a row of categories.
    bool isNumeric() const { return m_numeric; }
    bool isLogarithmic() const { return m_range && m_range->logarithmic; }
    /// Where a value lies on a chart: the number itself, or the index of a category.
    double position(std::size_t index) const;
    /// Where this scenario's own value lies, if it is on the axis.
    std::optional<double> positionOf(const Scenario& scenario) const;

private:
    void readList(std::string_view text, ConfigFinder findConfig);

    const Setting* m_setting = nullptr;
    std::optional<SweepRange> m_range;
    std::vector<SettingValue> m_list;
    std::map<std::size_t, Model> m_hubModels; // by place in the list
    bool m_numeric = true;
};

/// Throws InputError for a setting that is varied twice, and when `scenarios` of them exceed maxSweepPoints.
std::vector<SweepAxis> parseSweepAxes(std::span<const std::string> vary, std::size_t scenarios = 1,
                                      ConfigFinder findConfig = nullptr);

/// The text that SweepAxis reads back as this range.
std::string spellSweepRange(const Setting& setting, const SweepRange& range);

/// The scenario with one index of each axis applied. Throws InputError when the settings conflict there.
Scenario scenarioAt(const Scenario& base, std::span<const SweepAxis> axes, std::span<const std::size_t> indices);

/// The order in which to apply axes, so that a preset does not undo a setting that is varied with it.
std::vector<std::size_t> applicationOrder(std::span<const SweepAxis> axes);

} // namespace ridgepoint

#include "core/sweep/sweep_csv.h"

#include "core/base/parallel.h"
#include "core/explain/names.h"
#include "core/explain/results.h"
#include "core/sweep/sweep_baseline.h"
#include "core/text/csv.h"
#include "core/text/input_error.h"
#include "core/text/quantity.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr std::size_t rowsPerBlock = 512;

/// The results that lead, then `words`, then those that trail. `field` gives the text of a result.
template <typename Field>
void appendColumns(std::string& row, std::string_view words, Field field) {
    for (const ScalarResult& scalar : sweepResults()) {
        if (!scalar.trails) {
            row.append(field(scalar)) += ',';
        }
    }
    row += words;
    for (const ScalarResult& scalar : sweepResults()) {
        if (scalar.trails) {
            (row += ',').append(field(scalar));
        }
    }
    row += '\n';
}

void appendResults(std::string& row, const Estimate& result, const Estimate* baseline) {
    appendColumns(row, fmt::format("{},{},", result.memory.fits, limitId(result.bound)),
                  [&result, baseline](const ScalarResult& scalar) {
                      const std::optional<double> value = resultValue(scalar, result, baseline);
                      return value ? spellNumber(*value) : std::string();
                  });
}

std::string valueField(const SweepAxis& axis, std::size_t index) {
    const SettingValue value = axis.value(index);
    const double* number = std::get_if<double>(&value);
    return number != nullptr ? spellNumber(*number) : csvField(spellSetting(axis.setting(), value));
}

} // namespace

struct SweepCsv::Block {
    std::string text;
    std::size_t failures = 0;
    std::string firstError;

    void endRowWith(const std::string& error) {
        appendColumns(text, ",," + csvField(error), [](const ScalarResult&) { return ""; });
        if (failures++ == 0) {
            firstError = error;
        }
    }
};

SweepCsv::SweepCsv(std::vector<SweepAxis> axes, bool hasScenarioColumn, Sink sink, std::vector<const Setting*> pinned)
    : m_axes(std::move(axes)), m_pinned(std::move(pinned)), m_hasScenarioColumn(hasScenarioColumn),
      m_sink(std::move(sink)) {
    std::string header = lead("scenario");
    for (const SweepAxis& axis : m_axes) {
        header += axis.setting().key + ',';
        m_points *= axis.size();
        std::erase(m_pinned, &axis.setting());
    }
    appendColumns(header, "fits,bound,error", [](const ScalarResult& scalar) { return scalar.key; });
    m_sink(header);
}

void SweepCsv::addScenario(const Scenario& base, std::string_view label) {
    const std::string start = lead(label);
    std::vector<Block> blocks(std::min(coreCount(), (m_points + rowsPerBlock - 1) / rowsPerBlock));
    for (std::size_t first = 0; first < m_points; first += blocks.size() * rowsPerBlock) {
        parallelFor(blocks.size(),
                    [&](std::size_t block) { fill(blocks[block], base, start, first + block * rowsPerBlock); });
        for (const Block& block : blocks) {
            write(block);
        }
    }
}

void SweepCsv::addFailure(std::string_view label, const std::string& error) {
    Block block;
    block.text = lead(label).append(m_axes.size(), ',');
    block.endRowWith(error);
    write(block);
}

std::string SweepCsv::lead(std::string_view label) const {
    return m_hasScenarioColumn ? csvField(label) + ',' : std::string();
}

void SweepCsv::fill(Block& block, const Scenario& base, const std::string& start, std::size_t first) const {
    block.text.clear();
    block.failures = 0;
    std::vector<std::size_t> indices(m_axes.size());
    SweepBaseline baseline(m_baseline ? *m_baseline : base, m_axes, m_pinned);
    const auto follows = [](const SweepAxis& axis) { return baselineFollows(axis.setting()); };
    const bool isOwnBaseline = m_baseline == base && std::ranges::all_of(m_axes, follows); // saves half the work
    for (std::size_t point = first; point < std::min(first + rowsPerBlock, m_points); ++point) {
        block.text += start;
        std::size_t stride = m_points;
        for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
            stride /= m_axes[axis].size();
            indices[axis] = point / stride % m_axes[axis].size();
            block.text.append(valueField(m_axes[axis], indices[axis])) += ',';
        }
        try {
            Scenario scenario = scenarioAt(base, m_axes, indices);
            for (const Setting* setting : m_pinned) {
                setting->set(scenario, setting->get(base));
            }
            const Estimate result = estimate(scenario);
            const Estimate* reference = m_baseline && !isOwnBaseline ? baseline.at(indices) : nullptr;
            appendResults(block.text, result, isOwnBaseline ? &result : reference);
        } catch (const InputError& error) {
            block.endRowWith(error.what());
        }
    }
}

void SweepCsv::write(const Block& block) {
    if (m_failures == 0 && block.failures > 0) {
        m_firstError = block.firstError;
    }
    m_failures += block.failures;
    m_sink(block.text);
}

} // namespace ridgepoint

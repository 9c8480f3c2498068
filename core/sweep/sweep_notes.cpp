#include "core/explain/names.h"
#include "core/sweep/sweep.h"
#include "core/text/format.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

constexpr double plateauGain = 0.10;

/// Shapes and whole numbers make a line rough, so near a border the limit may flicker. A limit counts once it has
/// held for this share of the axis.
constexpr double shortestStretch = 0.03;

bool holdsFrom(std::span<const SweepPoint> points, std::size_t first) {
    const auto length = static_cast<std::size_t>(std::ceil(shortestStretch * static_cast<double>(points.size())));
    return std::ranges::all_of(
        points.subspan(first, std::min(length, points.size() - first)),
        [&](const SweepPoint& point) { return !point.consistent || point.bound == points[first].bound; });
}

std::vector<SweepNote> limitChanges(const SweepAxis& axis, std::span<const SweepPoint> points) {
    std::vector<SweepNote> notes;
    std::optional<Limit> limit;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const SweepPoint& point = points[index];
        if (!point.consistent || point.bound == limit || !holdsFrom(points, index)) {
            continue;
        }
        if (limit) {
            const auto text = Phrase("Sweep", "limited by {0} from {1}");
            notes.push_back(
                {SweepNote::Kind::LimitChange, index, text.with(limitLabel(point.bound), axis.describe(index))});
        }
        limit = point.bound;
    }
    return notes;
}

/// The gain of doubling the setting, at the slope between a point and the next.
double gainOfDoubling(const SweepAxis& axis, std::span<const SweepPoint> points, std::size_t index) {
    const double slope = std::log(points[index + 1].value / points[index].value) /
                         std::log(axis.position(index + 1) / axis.position(index));
    return std::exp2(std::abs(slope)) - 1;
}

std::optional<SweepNote> plateau(const SweepAxis& axis, const ScalarResult& result,
                                 std::span<const SweepPoint> points) {
    const bool showsSpeed =
        result.unit == ResultUnit::Duration || result.unit == ResultUnit::Rate || result.key == "speedup";
    const bool variesRate = axis.setting().unit == Unit::GbPerS || axis.setting().unit == Unit::Tflops;
    if (!showsSpeed || !variesRate || points.size() < 3) {
        return std::nullopt;
    }
    std::size_t start = points.size() - 1;
    while (start > 0 && gainOfDoubling(axis, points, start - 1) < plateauGain) {
        --start;
    }
    if (start == 0 || start == points.size() - 1) {
        return std::nullopt;
    }
    const auto text = Phrase("Sweep", "past {0}, doubling gains under {1}");
    return SweepNote{SweepNote::Kind::Plateau, start, text.with(axis.describe(start), formatPercent(plateauGain))};
}

} // namespace

std::vector<SweepNote> sweepNotes(const SweepAxis& axis, const ScalarResult& result,
                                  std::span<const SweepPoint> points) {
    if (!axis.isNumeric()) {
        return {};
    }
    std::vector<SweepNote> notes = limitChanges(axis, points);
    if (std::optional<SweepNote> note = plateau(axis, result, points)) {
        notes.push_back(std::move(*note));
    }
    return notes;
}

} // namespace ridgepoint

#include "core/charts/contour.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace ridgepoint {
namespace {

struct Corner {
    std::size_t index;
    ChartPoint at;
    double value;
};

/// The side of a square, by the indices of its ends.
using Side = std::pair<std::size_t, std::size_t>;

struct Crossing {
    ChartPoint at;
    std::vector<Side> neighbours; // at most two, one in each square that has this side
};

using Crossings = std::map<Side, Crossing>;

void addSquare(Crossings& crossings, const std::array<Corner, 4>& corners) {
    if (!std::ranges::all_of(corners, [](const Corner& corner) { return std::isfinite(corner.value); })) {
        return;
    }
    std::optional<Side> unpaired;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Corner& from = corners[index];
        const Corner& to = corners[(index + 1) % corners.size()];
        if ((from.value > 0) == (to.value > 0)) {
            continue;
        }
        const double share = from.value / (from.value - to.value);
        const Side side = std::minmax(from.index, to.index);
        crossings[side].at = {std::lerp(from.at.x, to.at.x, share), std::lerp(from.at.y, to.at.y, share)};
        if (unpaired) {
            crossings[side].neighbours.push_back(*unpaired);
            crossings[*unpaired].neighbours.push_back(side);
        }
        unpaired = unpaired ? std::nullopt : std::optional(side);
    }
}

/// Uses up the links that it follows.
std::vector<ChartPoint> follow(Crossings& crossings, Side side) {
    std::vector<ChartPoint> curve{crossings[side].at};
    while (!crossings[side].neighbours.empty()) {
        const Side next = crossings[side].neighbours.back();
        crossings[side].neighbours.pop_back();
        std::erase(crossings[next].neighbours, side);
        curve.push_back(crossings[next].at);
        side = next;
    }
    return curve;
}

} // namespace

std::vector<std::vector<ChartPoint>> zeroContours(std::size_t columns, std::size_t rows,
                                                  const std::function<double(std::size_t, std::size_t)>& valueAt) {
    const auto corner = [&](std::size_t column, std::size_t row) {
        return Corner{
            row * columns + column, {static_cast<double>(column), static_cast<double>(row)}, valueAt(column, row)};
    };
    Crossings crossings;
    for (std::size_t row = 1; row < rows; ++row) {
        for (std::size_t column = 1; column < columns; ++column) {
            addSquare(crossings, {corner(column - 1, row - 1), corner(column, row - 1), corner(column, row),
                                  corner(column - 1, row)});
        }
    }
    // Open curves first, from one of their ends. What is left then are loops.
    std::vector<std::vector<ChartPoint>> curves;
    for (const std::size_t links : {1U, 2U}) {
        for (const auto& [side, crossing] : crossings) {
            if (crossing.neighbours.size() == links) {
                curves.push_back(follow(crossings, side));
            }
        }
    }
    return curves;
}

} // namespace ridgepoint

#include "ui/charts/label_placer.h"

#include "ui/charts/geometry.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ridgepoint {
namespace {

QPointF normalOf(QPointF direction) {
    return {direction.y(), -direction.x()};
}

/// Half the length of the box's shadow on an axis.
double reachAlong(QSizeF size, QPointF direction, QPointF axis) {
    return (size.width() * std::abs(QPointF::dotProduct(direction, axis)) +
            size.height() * std::abs(QPointF::dotProduct(normalOf(direction), axis))) /
           2;
}

TurnedBox boxAround(const QLineF& line) {
    const double length = std::max(line.length(), 1e-6);
    return {line.center(), {length, 1}, line.length() > 0 ? (line.p2() - line.p1()) / length : QPointF(1, 0)};
}

bool overlapsAny(const TurnedBox& box, const std::vector<TurnedBox>& others) {
    return std::ranges::any_of(others, [&](const TurnedBox& other) { return box.overlaps(other); });
}

/// Sides of a dot, best first: beside it, then at its corners, then above and below.
constexpr std::array<QPointF, 8> sides{{{1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}}};

} // namespace

TurnedBox::TurnedBox(QPointF boxCentre, QSizeF boxSize, QPointF boxDirection)
    : centre(boxCentre), size(boxSize), direction(boxDirection) {
    const QPointF reach(reachAlong(size, direction, {1, 0}), reachAlong(size, direction, {0, 1}));
    bounds = QRectF(centre - reach, centre + reach);
}

bool TurnedBox::overlaps(const TurnedBox& other) const {
    if (bounds.right() <= other.bounds.left() || other.bounds.right() <= bounds.left() ||
        bounds.bottom() <= other.bounds.top() || other.bounds.bottom() <= bounds.top()) {
        return false;
    }
    const std::array axes{direction, normalOf(direction), other.direction, normalOf(other.direction)};
    return std::ranges::none_of(axes, [&](QPointF axis) {
        return std::abs(QPointF::dotProduct(other.centre - centre, axis)) >=
               reachAlong(size, direction, axis) + reachAlong(other.size, other.direction, axis);
    });
}

LabelPlacer::LabelPlacer(const QRectF& area, double em) : m_area(area), m_em(em) {}

void LabelPlacer::avoidDot(QPointF centre, double radius) {
    m_dots.emplace_back(centre, QSizeF(1.8 * radius, 1.8 * radius));
}

void LabelPlacer::avoidLine(const QLineF& line, double cost) {
    m_lines.push_back({boxAround(line), cost});
}

std::optional<LabelPlace> LabelPlacer::nearDot(QSizeF size, QPointF centre, double radius) {
    std::vector<LabelPlace> places;
    addPlacesAround(places, size, centre, radius, 0, 6);
    return takeBest(std::move(places));
}

std::optional<LabelPlace> LabelPlacer::alongLine(QSizeF size, const QLineF& line) {
    const double length = line.length();
    if (length < size.width()) {
        return std::nullopt;
    }
    const QPointF backwards = (line.p1() - line.p2()) / length;
    const bool readsBackwards = backwards.x() > 0 || (backwards.x() == 0 && backwards.y() < 0);
    const QPointF direction = readsBackwards ? backwards : -backwards;
    const QPointF above = normalOf(direction) * (size.height() / 2 + 0.12 * m_em);
    std::vector<LabelPlace> places;
    for (int step = 0; step * m_em + size.width() <= length; ++step) {
        const QPointF middle = line.p2() + backwards * ((step + 0.2) * m_em + size.width() / 2);
        places.push_back({{middle + above, size, direction}, 0.08 * step});
        places.push_back({{middle - above, size, direction}, 0.08 * step + 1.2});
    }
    return takeBest(std::move(places));
}

std::optional<LabelPlace> LabelPlacer::nearCurve(QSizeF size, const QPolygonF& curve) {
    std::vector<LabelPlace> places;
    std::optional<QPointF> previous;
    double cost = 0;
    for (auto point = curve.rbegin(); point != curve.rend(); ++point) {
        if (!previous || lengthOf(*point - *previous) > 2 * m_em) {
            addPlacesAround(places, size, *point, 0.2 * m_em, cost, 3);
            previous = *point;
            cost += 0.15;
        }
    }
    return takeBest(std::move(places));
}

std::optional<LabelPlace> LabelPlacer::atOneOf(QSizeF size, const QPolygonF& centres) {
    std::vector<LabelPlace> places;
    for (const QPointF centre : centres) {
        places.push_back({{centre, size}, 0.2 * static_cast<double>(places.size())});
    }
    return takeBest(std::move(places));
}

void LabelPlacer::addPlacesAround(std::vector<LabelPlace>& places, QSizeF size, QPointF centre, double radius,
                                  double cost, int rings) const {
    for (int ring = 0; ring < rings; ++ring) {
        const double distance = radius + (0.1 + 1.1 * ring) * m_em;
        double sideCost = cost + (ring == 0 ? 0 : 0.7 + 0.6 * ring);
        for (const QPointF side : sides) {
            const QPointF outwards = side / lengthOf(side);
            const QPointF nearest = centre + outwards * distance;
            const QPointF half(side.x() * size.width() / 2, side.y() * size.height() / 2);
            LabelPlace& place = places.emplace_back(LabelPlace{{nearest + half, size}, sideCost});
            if (ring > 0) {
                place.leader = QLineF(centre + outwards * radius, nearest);
            }
            sideCost += 0.06;
        }
    }
}

bool LabelPlacer::isFree(const TurnedBox& box) const {
    return m_area.contains(box.bounds) && !overlapsAny(box, m_labels) && !overlapsAny(box, m_dots);
}

double LabelPlacer::leaderCost(const QLineF& leader) const {
    const TurnedBox box = boxAround({leader.pointAt(0.25), leader.p2()});
    return (overlapsAny(box, m_labels) ? 8 : 0) + (overlapsAny(box, m_dots) ? 2 : 0);
}

std::optional<LabelPlace> LabelPlacer::takeBest(std::vector<LabelPlace> places) {
    std::ranges::stable_sort(places, {}, &LabelPlace::cost);
    std::optional<LabelPlace> best;
    for (LabelPlace& place : places) {
        if (best && place.cost >= best->cost) {
            break;
        }
        if (!isFree(place.box)) {
            continue;
        }
        double crossingCost = 0;
        for (const Obstacle& line : m_lines) {
            if (line.cost > crossingCost && place.box.overlaps(line.box)) {
                crossingCost = line.cost;
            }
        }
        place.crossesLine = crossingCost > 0;
        place.cost += crossingCost + (place.leader ? leaderCost(*place.leader) : 0);
        if (!best || place.cost < best->cost) {
            best = place;
        }
    }
    if (best) {
        m_labels.push_back(best->box);
        if (best->leader) {
            avoidLine(*best->leader, 6);
        }
    }
    return best;
}

} // namespace ridgepoint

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

/// A way from a dot to its label, and the point of the label that it leads to, from -1 to 1 across and down.
struct Side {
    QPointF way;
    QPointF anchor;
};

/// Best first: beside the dot, then below and above it, then at its corners.
constexpr std::array<Side, 14> sides{{{{1, 0}, {-1, 0}},
                                      {{-1, 0}, {1, 0}},
                                      {{0, 1}, {0, -1}},
                                      {{0, -1}, {0, 1}},
                                      {{1, 1}, {-1, -0.7}},
                                      {{-1, -1}, {1, 0.7}},
                                      {{1, -1}, {-1, 0.7}},
                                      {{-1, 1}, {1, -0.7}},
                                      {{0, 1}, {-0.8, -1}},
                                      {{0, 1}, {0.8, -1}},
                                      {{0, -1}, {-0.8, 1}},
                                      {{0, -1}, {0.8, 1}},
                                      {{1, 0.4}, {-1, -0.4}},
                                      {{-1, 0.4}, {1, -0.4}}}};

} // namespace

TurnedBox::TurnedBox(QPointF boxCentre, QSizeF boxSize, QPointF boxDirection)
    : centre(boxCentre), size(boxSize), direction(boxDirection) {
    const QPointF reach(reachAlong(size, direction, {1, 0}), reachAlong(size, direction, {0, 1}));
    bounds = QRectF(centre - reach, centre + reach);
}

QPolygonF TurnedBox::outline() const {
    const QPointF along = direction * size.width() / 2;
    const QPointF across = normalOf(direction) * size.height() / 2;
    return QPolygonF(
        {centre - along - across, centre + along - across, centre + along + across, centre - along + across});
}

bool TurnedBox::overlaps(const TurnedBox& other) const {
    if (bounds.right() <= other.bounds.left() || other.bounds.right() <= bounds.left() ||
        bounds.bottom() <= other.bounds.top() || other.bounds.bottom() <= bounds.top()) {
        return false;
    }
    // The other is most often a long line, which its normal rules out at once.
    const std::array axes{normalOf(other.direction), normalOf(direction), other.direction, direction};
    return std::ranges::none_of(axes, [&](QPointF axis) {
        return std::abs(QPointF::dotProduct(other.centre - centre, axis)) >=
               reachAlong(size, direction, axis) + reachAlong(other.size, other.direction, axis);
    });
}

LabelPlacer::LabelPlacer(const QRectF& area, double em) : m_area(area), m_em(em) {}

void LabelPlacer::avoidDot(QPointF centre, double radius) {
    m_dots.emplace_back(centre, QSizeF(1.8 * radius, 1.8 * radius));
}

void LabelPlacer::reserve(const TurnedBox& box) {
    m_labels.push_back(box);
}

void LabelPlacer::avoidLine(const QPolygonF& points, double cost) {
    Obstacle& obstacle = m_lines.emplace_back(Obstacle{{}, cost});
    for (qsizetype index = 1; index < points.size(); ++index) {
        obstacle.pieces.push_back(boxAround({points[index - 1], points[index]}));
    }
}

void LabelPlacer::avoidArea(const QPolygonF& outline, double cost) {
    avoidLine(outline, cost);
    m_lines.back().inside = outline;
}

std::optional<LabelPlace> LabelPlacer::nearDot(QSizeF size, QPointF centre, double radius, double mostCost) {
    const int rings = radius > 0 ? 9 : 1;
    std::vector<LabelPlace> places;
    places.reserve(rings * sides.size());
    if (radius == 0) {
        places.push_back({{centre, size}});
    }
    for (int ring = 0; ring < rings; ++ring) {
        double cost = ring == 0 ? 0 : 0.7 + 0.45 * ring;
        for (const Side& side : sides) {
            const QPointF outwards = side.way / lengthOf(side.way);
            const QPointF nearest = centre + outwards * (radius + (0.1 + 0.9 * ring) * m_em);
            const QPointF half(side.anchor.x() * size.width() / 2, side.anchor.y() * size.height() / 2);
            QPointF middle = nearest - half;
            if (side.way.x() == 0) { // above or below its dot, it may slide in from the edge
                middle.setX(movedInside(TurnedBox(middle, size).bounds, m_area.adjusted(1, 0, -1, 0)).center().x());
            }
            LabelPlace& place = places.emplace_back(LabelPlace{{middle, size}, cost});
            if (ring > 0) {
                place.leader = QLineF(centre + outwards * radius, nearest);
            }
            cost += 0.035;
        }
    }
    return takeBest(std::move(places), mostCost, centre);
}

std::optional<LabelPlace> LabelPlacer::alongLine(QSizeF size, const QLineF& line, double idealShare, double mostCost) {
    const double spare = line.length() - size.width() - 0.1 * m_em;
    if (spare < 0) {
        return std::nullopt;
    }
    const QPointF forwards = (line.p2() - line.p1()) / line.length();
    const bool readsForwards = forwards.x() > 0 || (forwards.x() == 0 && forwards.y() < 0);
    const QPointF direction = readsForwards ? forwards : -forwards;
    const QPointF above = normalOf(direction) * (size.height() / 2 + 0.1 * m_em);
    std::vector<LabelPlace> places;
    for (int step = 0; step * m_em <= spare; ++step) {
        const double start = spare - step * m_em;
        const QPointF middle = line.p1() + forwards * (start + size.width() / 2);
        const double cost = 0.06 * std::abs(start - idealShare * spare) / m_em;
        places.push_back({{middle + above, size, direction}, cost});
        places.push_back({{middle - above, size, direction}, cost + 1.2});
    }
    return takeBest(std::move(places), mostCost);
}

std::optional<LabelPlace> LabelPlacer::atOneOf(QSizeF size, const QPolygonF& centres) {
    std::vector<LabelPlace> places;
    for (const QPointF centre : centres) {
        places.push_back({{centre, size}, 0.2 * static_cast<double>(places.size())});
    }
    return takeBest(std::move(places), INFINITY);
}

bool LabelPlacer::isBesideAnotherDot(const LabelPlace& place, QPointF own) const {
    const TurnedBox wider(place.box.centre, place.box.size + m_em * (place.leader ? QSizeF(2.6, 0) : QSizeF(1, 0.4)));
    return std::ranges::any_of(m_dots, [&](const TurnedBox& dot) { return dot.centre != own && wider.overlaps(dot); });
}

bool LabelPlacer::isFree(const TurnedBox& box) const {
    return m_area.contains(box.bounds) && !overlapsAny(box, m_labels) && !overlapsAny(box, m_dots) &&
           !overlapsAny(box, m_leaders);
}

double LabelPlacer::leaderCost(const QLineF& leader) const {
    const TurnedBox box = boxAround({leader.pointAt(0.15), leader.p2()});
    if (overlapsAny(box, m_labels)) {
        return INFINITY;
    }
    double cost = (overlapsAny(box, m_dots) ? 5 : 0) + (overlapsAny(box, m_leaders) ? 2 : 0);
    for (const Obstacle& line : m_lines) {
        cost += overlapsAny(box, line.pieces) ? line.cost / 2.5 : 0;
    }
    return cost;
}

/// As far as it takes to reach `mostCost`.
void LabelPlacer::addCosts(LabelPlace& place, double mostCost, std::optional<QPointF> ownDot) const {
    if (ownDot && isBesideAnotherDot(place, *ownDot)) {
        place.cost += place.leader ? 3 : INFINITY;
    }
    for (const Obstacle& line : m_lines) {
        if (place.cost < mostCost &&
            (overlapsAny(place.box, line.pieces) || line.inside.containsPoint(place.box.centre, Qt::OddEvenFill))) {
            place.cost += line.cost;
            place.crossesLine = true;
        }
    }
    place.cost += place.leader && place.cost < mostCost ? leaderCost(*place.leader) : 0;
}

std::optional<LabelPlace> LabelPlacer::takeBest(std::vector<LabelPlace> places, double mostCost,
                                                std::optional<QPointF> ownDot) {
    std::ranges::stable_sort(places, {}, &LabelPlace::cost);
    std::optional<LabelPlace> best;
    for (LabelPlace& place : places) {
        if (place.cost >= mostCost) {
            break;
        }
        if (!isFree(place.box)) {
            continue;
        }
        addCosts(place, mostCost, ownDot);
        if (place.cost < mostCost) {
            best = place;
            mostCost = place.cost;
        }
    }
    if (best) {
        m_labels.push_back(best->box);
        if (best->leader) {
            m_leaders.push_back(boxAround(*best->leader));
        }
    }
    return best;
}

} // namespace ridgepoint

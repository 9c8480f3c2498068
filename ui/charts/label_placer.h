#pragma once

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

#include <optional>
#include <vector>

namespace ridgepoint {

/// A rectangle that may be turned.
struct TurnedBox {
    TurnedBox(QPointF boxCentre, QSizeF boxSize, QPointF boxDirection = {1, 0});

    QPolygonF outline() const;
    bool overlaps(const TurnedBox& other) const;

    QPointF centre;
    QSizeF size;
    QPointF direction; // of its width, as a unit vector
    QRectF bounds;
};

struct LabelPlace {
    TurnedBox box;
    double cost = 0;                // how much worse than the ideal place
    std::optional<QLineF> leader{}; // from the mark to a label that had to stand off
    bool crossesLine = false;
};

/// Finds room for labels, first come first served. A label never covers another label or a dot, never stands beside
/// another dot than its own without a leader, never leaves the area, and crosses a line only when it must. Each
/// function gives nothing if no place costs less than `mostCost`.
class LabelPlacer {
public:
    LabelPlacer(const QRectF& area, double em);

    void avoidDot(QPointF centre, double radius);
    /// For a label or a note that the author has placed.
    void reserve(const TurnedBox& box);
    /// `cost` is the price of crossing it, where 1 is about as bad as standing two ems further off.
    void avoidLine(const QPolygonF& points, double cost);
    void avoidArea(const QPolygonF& outline, double cost);

    /// With a radius of zero it is a caption, which stands on the point or right beside it.
    std::optional<LabelPlace> nearDot(QSizeF size, QPointF centre, double radius, double mostCost);
    /// Turned to run beside the line, near this share of the way along it.
    std::optional<LabelPlace> alongLine(QSizeF size, const QLineF& line, double idealShare, double mostCost);
    /// Level, centred on the first of these points where there is room.
    std::optional<LabelPlace> atOneOf(QSizeF size, const QPolygonF& centres);

private:
    struct Obstacle {
        std::vector<TurnedBox> pieces;
        double cost;
        QPolygonF inside{};
    };

    bool isBesideAnotherDot(const LabelPlace& place, QPointF own) const;
    bool isFree(const TurnedBox& box) const;
    double leaderCost(const QLineF& leader) const;
    void addCosts(LabelPlace& place, double mostCost, std::optional<QPointF> ownDot) const;
    std::optional<LabelPlace> takeBest(std::vector<LabelPlace> places, double mostCost,
                                       std::optional<QPointF> ownDot = {});

    QRectF m_area;
    double m_em;
    std::vector<TurnedBox> m_dots;
    std::vector<TurnedBox> m_labels;
    std::vector<TurnedBox> m_leaders;
    std::vector<Obstacle> m_lines;
};

} // namespace ridgepoint

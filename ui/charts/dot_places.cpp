#include "ui/charts/dot_places.h"

#include "core/base/mapped.h"
#include "ui/charts/geometry.h"
#include "ui/charts/mark_shapes.h"
#include "ui/charts/plot_geometry.h"

#include <algorithm>

namespace ridgepoint {
namespace {

struct Disc {
    QPointF centre;
    double radius;

    double gapTo(const Disc& other) const { return lengthOf(centre - other.centre) - radius - other.radius; }

    /// Much of the smaller is under the other, and it is not so small that it shows on top.
    bool hides(const Disc& other) const {
        const auto [smaller, larger] = std::minmax(radius, other.radius);
        return gapTo(other) < -0.6 * smaller && smaller > 0.4 * larger;
    }
};

/// The nearest place that is clear of all others and within `area`, or else its own. It is never higher, and goes
/// left only below `roof`, so that it does not cross one.
QPointF steppedAside(const Disc& own, const std::vector<Disc>& placed, const QRectF& area, const QPolygonF& roof,
                     double em) {
    constexpr int mostSteps = 18;
    for (int step = 1; step <= mostSteps; ++step) {
        for (const QPointF way :
             {QPointF(1, 0), QPointF(-1, 0), QPointF(0.8, 0.6), QPointF(-0.8, 0.6), QPointF(0, 1)}) {
            const Disc moved{own.centre + way * step * 0.2 * em, own.radius};
            const bool crosses = way.x() < 0 && !roof.containsPoint(moved.centre, Qt::OddEvenFill);
            if (!crosses && area.contains(moved.centre) &&
                std::ranges::all_of(placed, [&](const Disc& other) { return moved.gapTo(other) > 0.25 * em; })) {
                return moved.centre;
            }
        }
    }
    return own.centre;
}

/// So that a memory-bound dot never steps over the ridge, nor a compute-bound one back.
QPolygonF ownSideOf(QPointF pixel, const Panel& panel, const PanelFrame& frame) {
    for (const Region& region : panel.regions) {
        QPolygonF outline = visibleOutline(region, frame);
        if (const QRectF bounds = outline.boundingRect(); pixel.x() >= bounds.left() && pixel.x() <= bounds.right()) {
            return outline;
        }
    }
    return frame.area;
}

} // namespace

std::vector<std::optional<QPointF>> placeDots(const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    auto places = mapped(panel.dots, [&frame](const Dot& dot) { return visiblePoint(dot.at, frame); });
    std::vector<Disc> placed;
    // Earlier dots matter more, and keep their places. A hollow one marks a corner of a line, and a faint one is
    // only context.
    for (std::size_t index = 0; panel.spreadsDots && index < places.size(); ++index) {
        const Dot& dot = panel.dots[index];
        std::optional<QPointF>& place = places[index];
        if (!place || dot.style == DotStyle::Hollow || dot.emphasis == Emphasis::Faint) {
            continue;
        }
        const Disc own{*place, dotRadius(style, dot)};
        if (std::ranges::any_of(placed, [&own](const Disc& other) { return own.hides(other); })) {
            const QPolygonF side = ownSideOf(own.centre, panel, frame);
            const QRectF bounds = side.boundingRect();
            place = steppedAside(own, placed, {bounds.left(), frame.area.top(), bounds.width(), frame.area.height()},
                                 side, style.em);
        }
        placed.push_back({*place, own.radius});
    }
    return places;
}

} // namespace ridgepoint

#pragma once

#include "ui/charts/chart_plot.h"
#include "ui/charts/chart_scene.h"
#include "ui/charts/chart_view.h"

class QToolButton;

// Shared by the two files of ChartView: what it shows, and what the mouse and the keys do.
namespace ridgepoint {

/// The left button, from when it goes down. It is a click until it has moved.
struct ChartPress {
    enum class Role { Click, Drag, MoveLabel, Pan };

    QPointF pixel;
    std::optional<ChartHit> hit;
    std::optional<std::size_t> plot;
    std::optional<LabelGrab> label;
    Role role = Role::Click;
};

struct ChartView::State {
    ChartScene scene;
    QToolButton* resetButton;
    std::optional<ChartPlot> plot{}; // made at the first paint, which a hidden tab may never have
    std::function<std::string(const ChartHit&)> describe{};
    std::optional<ChartHit> highlight{};
    QPointF anchor{};
    std::optional<ChartPress> press{};
    bool isEditable = false;
    std::optional<QSizeF> paper{};
};

} // namespace ridgepoint

#include "ui/charts/chart_scene.h"

#include "ui/charts/geometry.h"

#include <algorithm>

namespace ridgepoint {
namespace {

bool haveSameAxes(const Panel& a, const Panel& b) {
    const auto same = [](const Axis& one, const Axis& other) {
        return one.title == other.title && one.scale == other.scale && one.categories == other.categories;
    };
    return same(a.x, b.x) && same(a.y, b.y);
}

} // namespace

ChartScene::ChartScene(ChartStyle style) : m_style(std::move(style)) {}

void ChartScene::setChart(Chart chart) {
    if (!std::ranges::equal(chart.panels, m_chart.panels, haveSameAxes)) {
        m_zoom.clear();
        m_held.clear();
    }
    m_chart = std::move(chart);
    m_layout.reset();
}

void ChartScene::setStyle(const ChartStyle& style) {
    m_style = style;
    m_layout.reset();
}

void ChartScene::setSize(QSizeF size) {
    if (size != m_size) {
        m_size = size;
        m_layout.reset();
    }
}

const ChartLayout& ChartScene::layout() const {
    if (!m_layout) {
        m_layout = layOutChart(m_chart, m_style, m_size, m_held.empty() ? m_zoom : m_held);
    }
    return *m_layout;
}

void ChartScene::resetZoom() {
    m_zoom.clear();
    m_layout.reset();
}

void ChartScene::zoom(std::size_t panel, QPointF aroundPixel, double magnification) {
    const PanelFrame& frame = layout().frames[panel];
    const PanelSpans fitted = fittedSpans(m_chart.panels[panel]);
    const double across = std::clamp((aroundPixel.x() - frame.area.left()) / frame.area.width(), 0.0, 1.0);
    const double up = std::clamp((frame.area.bottom() - aroundPixel.y()) / frame.area.height(), 0.0, 1.0);
    m_zoom[panel] = {zoomed(frame.spans.x, across, magnification, fitted.x),
                     zoomed(frame.spans.y, up, magnification, fitted.y)};
    m_layout.reset();
}

void ChartScene::pan(std::size_t panel, QPointF byPixels) {
    const PanelFrame& frame = layout().frames[panel];
    const PanelSpans fitted = fittedSpans(m_chart.panels[panel]);
    m_zoom[panel] = {panned(frame.spans.x, -byPixels.x() / frame.area.width(), fitted.x),
                     panned(frame.spans.y, byPixels.y() / frame.area.height(), fitted.y)};
    m_layout.reset();
}

void ChartScene::reveal(std::size_t panel, ChartPoint point) {
    const PanelFrame& frame = layout().frames[panel];
    const QPointF pixel = frame.toPixel(point);
    if (m_zoom.contains(panel) && isFinite(pixel) && !frame.area.contains(pixel)) {
        pan(panel, frame.area.center() - pixel);
    }
}

void ChartScene::hold(std::optional<std::size_t> panel) {
    m_held = panel ? Zoom{{*panel, layout().frames[*panel].spans}} : Zoom{};
    m_layout.reset();
}

} // namespace ridgepoint

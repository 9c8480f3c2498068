#include "ui/charts/chart_scene.h"

#include "ui/charts/geometry.h"

#include <algorithm>

namespace ridgepoint {
namespace {

bool haveSameAxes(const Panel& a, const Panel& b) {
    const auto same = [](const Axis& one, const Axis& other) {
        return one.title == other.title && one.scale == other.scale && one.categories == other.categories &&
               one.fixed == other.fixed;
    };
    return a.key == b.key && same(a.x, b.x) && same(a.y, b.y);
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

void ChartScene::moveLabel(const LabelGrab& grab, QPointF pixel) {
    moveGrabbed(m_chart, layout(), grab, pixel);
    m_layout.reset();
}

AxisRanges ChartScene::zoomedRanges() const {
    for (const auto& [index, spans] : m_zoom) {
        if (const Panel& panel = m_chart.panels[index]; panel.takesRanges) {
            const auto rangeOf = [](const Axis& axis, const AxisSpan& span) {
                return axis.categories.empty() ? std::optional(span.range) : std::nullopt;
            };
            return {rangeOf(panel.x, spans.x), panel.rows.empty() ? rangeOf(panel.y, spans.y) : std::nullopt};
        }
    }
    return {};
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
    setZoom(panel, {zoomed(frame.spans.x, across, magnification, fitted.x),
                    zoomed(frame.spans.y, up, magnification, fitted.y)});
}

void ChartScene::pan(std::size_t panel, QPointF byPixels) {
    const PanelFrame& frame = layout().frames[panel];
    const PanelSpans fitted = fittedSpans(m_chart.panels[panel]);
    setZoom(panel, {panned(frame.spans.x, -byPixels.x() / frame.area.width(), fitted.x),
                    panned(frame.spans.y, byPixels.y() / frame.area.height(), fitted.y)});
}

void ChartScene::zoomTo(std::size_t panel, AxisRange range) {
    if (range.hasLength()) {
        setZoom(panel, {{range}, layout().frames[panel].spans.y});
    }
}

void ChartScene::setZoom(std::size_t panel, PanelSpans spans) {
    while (m_chart.panels[panel].sharesScale) {
        --panel;
    }
    if (const Panel& lanes = m_chart.panels[panel]; lanes.rowStyle == RowStyle::Lanes) { // nothing lies beyond the step
        const double end = lanes.x.range.value().high;
        const double length = std::min(spans.x.range.high - spans.x.range.low, end);
        const double start = std::clamp(spans.x.range.low, 0.0, end - length);
        spans = {{{start, start + length}}, fittedSpans(lanes).y};
    }
    for (std::size_t index = panel; index < endOfSharedScale(m_chart, panel) && spans.x.range.hasLength(); ++index) {
        m_zoom[index] = spans;
    }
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

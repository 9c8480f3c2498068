#include "ui/charts/chart_plot.h"

#include "ui/charts/paint_cells.h"
#include "ui/charts/paint_plot.h"
#include "ui/charts/paint_rows.h"

#include <qcustomplot.h>

namespace ridgepoint {
namespace {

/// Lets a function paint on one of the plot's layers.
class Painting : public QCPLayerable {
public:
    Painting(QCustomPlot* plot, const QString& layerName, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, layerName), m_paint(std::move(paint)) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
        painter->setRenderHint(QPainter::Antialiasing);
    }
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    std::function<void(QPainter&)> m_paint;
};

void showSpan(QCPAxis& axis, const AxisSpan& span, const std::vector<Tick>& ticks) {
    axis.setScaleType(span.scale == AxisScale::Log ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setRange(span.range.low, span.range.high);
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const Tick& tick : ticks) {
        ticker->addTick(qBound(axis.range().lower, tick.value, axis.range().upper), lineOfText(tick.label));
    }
    axis.setTicker(ticker);
}

void styleAxis(QCPAxis& axis, const QString& title, const ChartStyle& style) {
    const QPen pen(style.colours.axis(), style.hairline(), Qt::SolidLine, Qt::FlatCap);
    axis.setBasePen(pen);
    axis.setTickPen(pen);
    axis.setTickLength(0, qRound(0.25 * style.em));
    axis.setSubTicks(false);
    axis.setNumberFormat("f"); // or a name such as "1e3" is set as a power
    axis.setTickLabelFont(style.regular.font());
    axis.setTickLabelColor(style.colours.mutedText());
    axis.setTickLabelPadding(qRound(0.2 * style.em));
    axis.setLabel(title);
    axis.setLabelFont(style.regular.font());
    axis.setLabelColor(style.colours.text());
    axis.setLabelPadding(qRound(0.25 * style.em));
    axis.grid()->setPen(QPen(style.colours.grid(), style.hairline(), Qt::SolidLine, Qt::FlatCap));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

void arrangeAxes(QCPAxisRect& axes, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    // QCustomPlot measures up from QRect::bottom(), which is one pixel short of the edge.
    axes.setOuterRect(frame.area.toRect().translated(0, 1));
    QCPAxis& x = *axes.axis(QCPAxis::atBottom);
    QCPAxis& y = *axes.axis(QCPAxis::atLeft);
    showSpan(x, frame.spans.x, frame.xTicks);
    showSpan(y, frame.spans.y, frame.yTicks);
    styleAxis(x, style.regular.elided(lineOfText(panel.x.title), frame.area.width()), style);
    styleAxis(y, style.regular.elided(lineOfText(panel.y.title), frame.area.height() + 2 * style.em), style);
    x.setTickLabelRotation(frame.slantedTicks ? -tickSlantDegrees : 0);
    x.grid()->setVisible(!panel.cells);
    y.grid()->setVisible(!panel.cells);
    axes.update(QCPLayoutElement::upPreparation);
}

void paintUnderGrid(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    paintRegions(painter, panel, frame, style);
    paintRowBackdrops(painter, panel, frame, style);
    if (panel.cells) {
        paintCells(painter, *panel.cells, frame, style);
    }
}

void paintOverGrid(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    paintPanelTitle(painter, panel, frame, style);
    if (panel.rows.empty()) {
        paintPlot(painter, panel, frame, style);
    } else {
        paintRows(painter, panel, frame, style);
    }
}

} // namespace

class ChartPlot::Plot : public QCustomPlot {
public:
    Plot() {
        plotLayout()->clear();
        new Painting(this, "background", [this](QPainter& painter) { paintPanels(painter, paintUnderGrid); });
        new Painting(this, "legend", [this](QPainter& painter) { paintPanels(painter, paintOverGrid); });
    }

    void drawChart(QCPPainter& painter, const Chart& chart, const ChartLayout& layout) {
        const ChartStyle& look = layout.style;
        m_axes.resize(layout.frames.size());
        for (std::size_t index = 0; index < m_axes.size(); ++index) {
            if (!m_axes[index]) {
                m_axes[index] = std::make_unique<QCPAxisRect>(this);
                m_axes[index]->setAutoMargins(QCP::msNone);
                m_axes[index]->setMargins({});
            }
            arrangeAxes(*m_axes[index], chart.panels[index], layout.frames[index], look);
        }
        const bool onPaper = look.medium == Medium::Paper;
        painter.setMode(QCPPainter::pmVectorized, onPaper);
        setAntialiasedElements(onPaper ? QCP::aeAll : QCP::aeNone);
        setBackground(QBrush(look.colours.background()));

        m_chart = &chart;
        m_layout = &layout;
        toPainter(&painter, qRound(layout.size.width()), qRound(layout.size.height()));
        m_layout = nullptr;
        painter.setRenderHint(QPainter::Antialiasing);
        layout.surround.paint(painter, look, layout.size.height());
    }

private:
    void paintPanels(QPainter& painter, void (*paint)(QPainter&, const Panel&, const PanelFrame&, const ChartStyle&)) {
        for (std::size_t index = 0; m_layout != nullptr && index < m_layout->frames.size(); ++index) {
            paint(painter, m_chart->panels[index], m_layout->frames[index], m_layout->style);
        }
    }

    std::vector<std::unique_ptr<QCPAxisRect>> m_axes;
    const Chart* m_chart = nullptr;
    const ChartLayout* m_layout = nullptr; // set while it draws
};

ChartCanvas::ChartCanvas(QPaintDevice& device) : m_painter(std::make_unique<QCPPainter>(&device)) {}

ChartCanvas::~ChartCanvas() = default;

QPainter& ChartCanvas::painter() const {
    return *m_painter;
}

ChartPlot::ChartPlot() : m_plot(std::make_unique<Plot>()) {}

ChartPlot::~ChartPlot() = default;

void ChartPlot::draw(ChartCanvas& canvas, const Chart& chart, const ChartLayout& layout) {
    m_plot->drawChart(*canvas.m_painter, chart, layout);
}

} // namespace ridgepoint

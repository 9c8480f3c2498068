#include "ui/charts/chart_plot.h"

#include "ui/charts/cell_marks.h"
#include "ui/charts/machine_marks.h"
#include "ui/charts/notes.h"
#include "ui/charts/plot_marks.h"
#include "ui/charts/row_marks.h"

#include <qcustomplot.h>

namespace ridgepoint {
namespace {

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
    axes.setVisible(panel.rowStyle != RowStyle::Machine);
    x.grid()->setVisible(!panel.cells);
    y.grid()->setVisible(!panel.cells);
    axes.update(QCPLayoutElement::upPreparation);
}

void addUnderGrid(Marks& marks, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    addRegions(marks, panel, frame, style);
    marks.beginSeries("backdrops");
    addRowBackdrops(marks, panel, frame, style);
    if (panel.cells) {
        addCells(marks, *panel.cells, frame, style);
    }
}

void addOverGrid(Marks& marks, const Chart& chart, const Panel& panel, const PanelFrame& frame,
                 const ChartStyle& style) {
    addPanelTitle(marks, panel, frame, style);
    if (panel.rows.empty()) {
        addPlot(marks, panel, frame, style);
    } else if (panel.rowStyle == RowStyle::Machine) {
        addMachine(marks, panel, frame, style);
    } else {
        addRows(marks, panel, frame, style, chart.legend);
    }
}

} // namespace

/// Its own pair of axes spans the sheet, and carries the marks. Each panel has another, for its ticks and its grid.
class ChartPlot::Plot : public QCustomPlot {
public:
    Plot() {
        setAutoAddPlottableToLegend(false);
        axisRect()->setAutoMargins(QCP::msNone);
        axisRect()->setMargins({});
        axisRect()->setMinimumMargins({});
        xAxis->setVisible(false);
        yAxis->setVisible(false);
        xAxis->setTicks(false);
        yAxis->setTicks(false);
        yAxis->setRangeReversed(true);
    }

    void drawChart(ChartCanvas& canvas, const Chart& chart, const ChartLayout& layout,
                   const std::function<void(Marks&)>& addOverlay) {
        const ChartStyle& look = layout.style;
        const QSize sheet = layout.size.toSize();
        xAxis->setRange(0, sheet.width());
        yAxis->setRange(-1, sheet.height() - 1); // see arrangeAxes()
        m_axes.resize(layout.frames.size());
        Marks marks(*this, canvas.m_seriesNames);
        setCurrentLayer("background");
        for (std::size_t index = 0; index < m_axes.size(); ++index) {
            arrangeAxes(axesOf(index), chart.panels[index], layout.frames[index], look);
            addUnderGrid(marks, chart.panels[index], layout.frames[index], look);
        }
        marks.beginSeries("axes");
        setCurrentLayer("legend");
        for (std::size_t index = 0; index < m_axes.size(); ++index) {
            addOverGrid(marks, chart, chart.panels[index], layout.frames[index], look);
        }
        for (const PanelFrame& frame : layout.frames) {
            addNotes(marks, frame, look);
        }
        layout.surround.addTo(marks, look, layout.size.height());
        if (addOverlay) {
            addOverlay(marks);
        }

        canvas.m_painter->setMode(QCPPainter::pmVectorized); // or it rounds, and shifts by half a pixel
        setAntialiasedElements(look.medium == Medium::Paper ? QCP::aeAxes | QCP::aeGrid : QCP::aeNone);
        setBackground(look.colours.isTransparent() ? QBrush() : QBrush(look.colours.background()));
        toPainter(canvas.m_painter.get(), sheet.width(), sheet.height());
        clearPlottables();
        clearItems();
    }

private:
    QCPAxisRect& axesOf(std::size_t panel) {
        if (!m_axes[panel]) {
            m_axes[panel] = std::make_unique<QCPAxisRect>(this);
            m_axes[panel]->setAutoMargins(QCP::msNone);
            m_axes[panel]->setMargins({});
            for (const auto side : {QCPAxis::atBottom, QCPAxis::atLeft}) { // axes() has another order in each process
                m_axes[panel]->axis(side)->setLayer("axes");
                m_axes[panel]->axis(side)->grid()->setLayer("grid");
            }
        }
        return *m_axes[panel];
    }

    std::vector<std::unique_ptr<QCPAxisRect>> m_axes;
};

ChartCanvas::ChartCanvas(QPaintDevice& device, QStringList* seriesNames)
    : m_painter(std::make_unique<QCPPainter>(&device)), m_seriesNames(seriesNames) {}

ChartCanvas::~ChartCanvas() = default;

QPainter& ChartCanvas::painter() const {
    return *m_painter;
}

ChartPlot::ChartPlot() : m_plot(std::make_unique<Plot>()) {}

ChartPlot::~ChartPlot() = default;

void ChartPlot::draw(ChartCanvas& canvas, const Chart& chart, const ChartLayout& layout,
                     const std::function<void(Marks&)>& addOverlay) {
    m_plot->drawChart(canvas, chart, layout, addOverlay);
}

} // namespace ridgepoint

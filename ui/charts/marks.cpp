#include "ui/charts/marks.h"

#include "ui/charts/svg_groups.h"

#include <qcustomplot.h>

#include <algorithm>

// The plot owns each plottable and item from the moment that it is made.
namespace ridgepoint {
namespace {

/// For a vector device, QCPColorMap goes through a pixmap of nine pixels a unit: 100 MB for a slide.
class DirectColourMap : public QCPColorMap {
public:
    using QCPColorMap::QCPColorMap;

protected:
    void draw(QCPPainter* painter) override {
        const QCPPainter::PainterModes modes = painter->modes();
        painter->setMode(QCPPainter::pmVectorized, false);
        painter->setRenderHint(QPainter::LosslessImageRendering); // or a PDF gets a JPEG
        QCPColorMap::draw(painter);
        painter->setModes(modes);
    }
};

/// QCPItemText lays its text out twice on each paint. With it, a slider move on the Time tab took 6.6 ms and not 5.4,
/// and at 1920x1080 10 ms and not 8, with 15 ms of the allowed 16 at the 95th percentile.
class LineOfText : public QCPAbstractItem {
public:
    LineOfText(QCustomPlot& plot, const Typeface& typeface, QString text, QColor colour, const QTransform& place)
        : QCPAbstractItem(&plot), m_font(typeface.font()), m_text(std::move(text)), m_colour(colour), m_place(place) {}

    double selectTest(const QPointF& /*pixel*/, bool /*onlySelectable*/, QVariant* /*details*/) const override {
        return -1;
    }

protected:
    void draw(QCPPainter* painter) override {
        painter->setFont(m_font);
        painter->setPen(m_colour);
        painter->setTransform(m_place, true);
        painter->drawText(QPointF(), m_text);
    }

private:
    QFont m_font;
    QString m_text;
    QColor m_colour;
    QTransform m_place; // of the start of its baseline
};

QCPColorGradient heatGradient() {
    QCPColorGradient gradient;
    for (std::size_t stop = 0; stop < heatStops.size(); ++stop) {
        gradient.setColorStopAt(static_cast<double>(stop) / (heatStops.size() - 1.0), heatStops.at(stop));
    }
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    return gradient;
}

QCPCurve& addCurve(QCustomPlot& plot, const QPolygonF& points) {
    QList<QCPCurveData> data;
    data.reserve(points.size());
    for (const QPointF point : points) {
        data.emplace_back(static_cast<double>(data.size()), point.x(), point.y());
    }
    auto* curve = new QCPCurve(plot.xAxis, plot.yAxis);
    curve->data()->set(data, true);
    return *curve;
}

QCPGraph& addGraph(QCustomPlot& plot, const QPolygonF& points) {
    QList<QCPGraphData> data;
    data.reserve(points.size());
    for (const QPointF point : points) {
        data.emplace_back(point.x(), point.y());
    }
    QCPGraph* graph = plot.addGraph();
    graph->setAdaptiveSampling(false);
    graph->data()->set(data);
    return *graph;
}

template <typename Item>
void addShape(QCustomPlot& plot, const QRectF& box, const QBrush& fill, const QPen& pen, bool smooth) {
    auto* item = new Item(&plot);
    item->topLeft->setCoords(box.topLeft());
    item->bottomRight->setCoords(box.bottomRight());
    item->setBrush(fill);
    item->setPen(pen);
    item->setAntialiased(smooth);
}

} // namespace

void Marks::beginSeries(const std::string& name) {
    if (m_seriesNames != nullptr) {
        box({1, 1, 1, 1}, seriesStartColour(m_seriesNames->size()));
        m_seriesNames->append(lineOfText(name));
    }
}

void Marks::area(const QPolygonF& outline, const QColor& fill, bool smooth) {
    if (outline.size() > 2) {
        QCPCurve& curve = addCurve(m_plot, outline);
        curve.setPen(Qt::NoPen);
        curve.setBrush(fill);
        curve.setAntialiasedFill(smooth);
    }
}

void Marks::box(const QRectF& box, const QBrush& fill, const QPen& pen) {
    constexpr double thin = 8; // snapped to the pixels of a small image, it could vanish
    addShape<QCPItemRect>(m_plot, box, fill, pen, pen != Qt::NoPen || std::min(box.width(), box.height()) < thin);
}

void Marks::circle(QPointF centre, double radius, const QBrush& fill, const QPen& pen) {
    addShape<QCPItemEllipse>(m_plot, {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, fill, pen,
                             true);
}

void Marks::line(const QLineF& line, const QPen& pen, LineEnds ends, double endSize) {
    auto* item = new QCPItemLine(&m_plot);
    item->start->setCoords(line.p1());
    item->end->setCoords(line.p2());
    item->setPen(pen);
    if (ends == LineEnds::Arrow) {
        item->setHead({QCPLineEnding::esFlatArrow, 0.7 * endSize, endSize});
    } else if (ends == LineEnds::Bars) {
        item->setHead({QCPLineEnding::esBar, endSize});
        item->setTail(item->head());
    }
}

void Marks::curve(const QPolygonF& points, const QPen& pen) {
    const auto goesBack = [](QPointF one, QPointF next) { return next.x() <= one.x(); };
    if (points.size() == 2) { // an item paints several times as fast as a graph
        line({points[0], points[1]}, pen);
    } else if (std::ranges::adjacent_find(points, goesBack) == points.end()) {
        addGraph(m_plot, points).setPen(pen);
    } else {
        addCurve(m_plot, points).setPen(pen);
    }
}

void Marks::strokes(const QList<QLineF>& lines, const QPen& pen) {
    QPolygonF points;
    for (const QLineF& line : lines) {
        points << line.p1() << line.p2() << QPointF(NAN, NAN);
    }
    addCurve(m_plot, points).setPen(pen);
}

void Marks::markers(const QPolygonF& centres, const QPainterPath& shape, const QBrush& fill, const QPen& pen) {
    constexpr double unscaled = 6; // the size at which QCustomPlot draws a path as it is
    QCPGraph& graph = addGraph(m_plot, centres);
    graph.setLineStyle(QCPGraph::lsNone);
    graph.setPen(pen);
    graph.setScatterStyle({shape, pen, fill, unscaled});
}

void Marks::stackedBars(const QList<double>& rowCentres, double thickness, double left,
                        std::span<const BarSeries> series) {
    QCPBars* before = nullptr;
    for (const BarSeries& one : series) {
        beginSeries(one.name);
        auto* bars = new QCPBars(m_plot.yAxis, m_plot.xAxis);
        bars->setWidth(thickness);
        bars->setBaseValue(left);
        bars->setStackingGap(0);
        bars->setPen(Qt::NoPen);
        bars->setBrush(one.colour);
        bars->setAntialiased(false);
        bars->setAntialiasedFill(false);
        for (qsizetype row = 0; row < rowCentres.size(); ++row) {
            if (one.lengths[row] > 0) {
                bars->addData(rowCentres[row], one.lengths[row]);
            }
        }
        bars->moveAbove(std::exchange(before, bars));
    }
}

void Marks::colourMap(const QRectF& area, const ShadeGrid& grid) {
    static const QCPColorGradient gradient = heatGradient();
    const QPointF halfCell(area.width() / grid.columns / 2, area.height() / grid.rows / 2);
    auto* map = new DirectColourMap(m_plot.xAxis, m_plot.yAxis);
    map->setInterpolate(false);
    map->setAntialiased(false);
    map->setGradient(gradient);
    map->setDataRange({0, 1});
    map->data()->setSize(grid.columns, grid.rows);
    map->data()->setRange({area.left() + halfCell.x(), area.right() - halfCell.x()},
                          {area.top() + halfCell.y(), area.bottom() - halfCell.y()});
    auto share = grid.shares.begin();
    for (int row = 0; row < grid.rows; ++row) {
        for (int column = 0; column < grid.columns; ++column) {
            map->data()->setCell(column, row, *share++);
        }
    }
}

void Marks::text(const Typeface& typeface, const QString& text, QPointF anchor, const QColor& colour,
                 Qt::Alignment alignment, double degrees) {
    if (!text.isEmpty()) {
        const double before =
            alignment == Qt::AlignLeft ? 0 : typeface.width(text) * (alignment == Qt::AlignRight ? 1 : 0.5);
        new LineOfText(
            m_plot, typeface, text, colour,
            QTransform().translate(anchor.x(), anchor.y()).rotate(degrees).translate(-before, typeface.baseline()));
    }
}

void Marks::lines(const Typeface& typeface, const QStringList& lines, QPointF topLeft, const QColor& colour,
                  Qt::Alignment alignment) {
    QPointF start = topLeft + QPointF(0, typeface.linePitch() / 2);
    for (const QString& line : lines) {
        text(typeface, line, start, colour, alignment);
        start.ry() += typeface.linePitch();
    }
}

} // namespace ridgepoint

#include "ui/charts/paint_cells.h"

#include "ui/charts/geometry.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace ridgepoint {
namespace {

constexpr int outside = -1;

// The colour bar's gap to the map and its width, in ems.
constexpr double barGap = 0.9;
constexpr double barWidth = 0.9;

int cellIndex(const std::vector<double>& edges, double value) {
    const auto above = std::ranges::upper_bound(edges, value);
    return above == edges.begin() || above == edges.end() ? outside : static_cast<int>(above - edges.begin()) - 1;
}

/// The cell under each of `pixels` even steps along an axis. Cells need not be evenly spaced.
std::vector<int> cellsAlong(const std::vector<double>& centres, const AxisSpan& span, int pixels) {
    const std::vector<double> edges = cellEdges(centres, span.scale);
    std::vector<int> indices(static_cast<std::size_t>(pixels));
    for (int pixel = 0; pixel < pixels; ++pixel) {
        indices[pixel] = cellIndex(edges, span.valueAt((pixel + 0.5) / pixels));
    }
    return indices;
}

std::vector<Tick> colourTicks(const CellGrid& cells, const AxisSpan& span, double height, const ChartStyle& style) {
    return axisTicks(cells.colours, span, height / (2.4 * style.em));
}

/// Cells by pixel, with rows counted from the top.
struct CellRaster {
    const CellGrid& cells;
    std::vector<int> columns;
    std::vector<int> rows;

    std::optional<std::size_t> at(std::size_t x, std::size_t y) const {
        if (x >= columns.size() || y >= rows.size() || columns[x] == outside || rows[y] == outside) {
            return std::nullopt;
        }
        return static_cast<std::size_t>(rows[y]) * cells.xs.size() + static_cast<std::size_t>(columns[x]);
    }
};

QImage cellImage(const CellRaster& raster, const AxisSpan& colours, QRgb blank) {
    QImage image(static_cast<int>(raster.columns.size()), static_cast<int>(raster.rows.size()), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        if (y > 0 && raster.rows[y] == raster.rows[y - 1]) {
            std::memcpy(line, image.constScanLine(y - 1), image.bytesPerLine());
            continue;
        }
        for (int x = 0; x < image.width(); ++x) {
            if (x > 0 && raster.columns[x] == raster.columns[x - 1]) {
                line[x] = line[x - 1];
                continue;
            }
            const auto cell = raster.at(x, y);
            const double share = cell ? colours.shareOf(raster.cells.values[*cell]) : NAN;
            line[x] = std::isfinite(share) ? heatColour(share) : blank;
        }
    }
    return image;
}

void paintColourBar(QPainter& painter, const CellGrid& cells, const AxisSpan& span, const PanelFrame& frame,
                    const ChartStyle& style) {
    const QRectF bar(frame.area.right() + barGap * style.em, frame.area.top(), barWidth * style.em,
                     frame.area.height());
    QImage ramp(1, 256, QImage::Format_RGB32);
    for (int y = 0; y < ramp.height(); ++y) {
        ramp.setPixel(0, y, heatColour(1 - y / (ramp.height() - 1.0)));
    }
    painter.drawImage(bar, ramp.scaled(bar.size().toSize()));
    for (const Tick& tick : colourTicks(cells, span, bar.height(), style)) {
        const QPointF start(bar.right(), bar.bottom() - span.shareOf(tick.value) * bar.height());
        painter.setPen(QPen(style.colours.axis(), style.hairline()));
        painter.drawLine(start, start + QPointF(0.2 * style.em, 0));
        style.regular.draw(painter, lineOfText(tick.label), start + QPointF(0.4 * style.em, 0),
                           style.colours.mutedText());
    }
    painter.save();
    painter.translate(frame.cell.right() - style.regular.height() / 2, bar.center().y());
    painter.rotate(-90);
    style.regular.draw(painter, style.regular.elided(lineOfText(cells.colours.title), frame.cell.height()), {},
                       style.colours.text(), Qt::AlignHCenter);
    painter.restore();
}

} // namespace

double colourBarWidth(const CellGrid& cells, double height, const ChartStyle& style) {
    double widest = 0;
    for (const Tick& tick : colourTicks(cells, colourSpan(cells), height, style)) {
        widest = std::max(widest, style.regular.width(lineOfText(tick.label)));
    }
    return (barGap + barWidth + 0.7) * style.em + widest + style.regular.height();
}

void paintCells(QPainter& painter, const CellGrid& cells, const PanelFrame& frame, const ChartStyle& style) {
    const QSize size = frame.area.size().toSize();
    CellRaster raster{cells, cellsAlong(cells.xs, frame.spans.x, size.width()),
                      cellsAlong(cells.ys, frame.spans.y, size.height())};
    std::ranges::reverse(raster.rows);
    const AxisSpan colours = colourSpan(cells);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.drawImage(frame.area, cellImage(raster, colours, style.colours.background().rgb()));
    if (!cells.hatched.empty()) {
        painter.setPen(QPen(Qt::white, style.hairline(), Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(hatching(frame.area, 0.7 * style.em, [&](QPointF pixel) {
            const QPointF inside = pixel - frame.area.topLeft();
            const auto cell = raster.at(static_cast<std::size_t>(std::max(0.0, inside.x())),
                                        static_cast<std::size_t>(std::max(0.0, inside.y())));
            return cell && cells.hatched[*cell] != 0;
        }));
    }
    paintColourBar(painter, cells, colours, frame, style);
}

std::optional<std::size_t> cellAt(const CellGrid& cells, const PanelFrame& frame, QPointF pixel) {
    const ChartPoint point = frame.toData(pixel);
    const CellRaster one{cells,
                         {cellIndex(cellEdges(cells.xs, frame.spans.x.scale), point.x)},
                         {cellIndex(cellEdges(cells.ys, frame.spans.y.scale), point.y)}};
    return one.at(0, 0);
}

} // namespace ridgepoint

#include "ui/charts/cell_marks.h"

#include "core/base/mapped.h"
#include "ui/charts/geometry.h"

#include <algorithm>
#include <cmath>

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

bool fillEvenly(const std::vector<double>& edges, const AxisSpan& span, double pixels) {
    const auto cells = static_cast<double>(edges.size() - 1);
    return std::ranges::all_of(edges, [&](const double& edge) {
        return std::abs(span.shareOf(edge) - static_cast<double>(&edge - edges.data()) / cells) * pixels < 1;
    });
}

/// The cell under each of some even steps along an axis, since a colour map is even and our cells need not be. Paper
/// always gets many, or a viewer would blur them.
std::vector<int> cellsAlong(const std::vector<double>& centres, const AxisSpan& span, double pixels, Medium medium) {
    constexpr double leastSteps = 400;
    const std::vector<double> edges = cellEdges(centres, span.scale);
    const auto cells = static_cast<double>(centres.size());
    const bool asTheyAre = medium == Medium::Screen && fillEvenly(edges, span, pixels);
    const double steps =
        std::round(std::max(2.0, asTheyAre ? cells : std::min(pixels, std::max(leastSteps, 4 * cells))));
    std::vector<int> indices(static_cast<std::size_t>(steps));
    for (std::size_t step = 0; step < indices.size(); ++step) {
        indices[step] = cellIndex(edges, span.valueAt((static_cast<double>(step) + 0.5) / steps));
    }
    return indices;
}

std::vector<Tick> colourTicks(const CellGrid& cells, const AxisSpan& span, double height, const ChartStyle& style) {
    return axisTicks(cells.colours, span, height / (2.4 * style.em));
}

/// Cells by step, with rows counted from the top.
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

ShadeGrid shadesOf(const CellRaster& raster, const AxisSpan& colours) {
    const std::vector<double> shares = mapped(raster.cells.values, [&colours](double value) {
        const double share = colours.shareOf(value);
        return std::isfinite(share) ? share : NAN;
    });
    ShadeGrid grid{static_cast<int>(raster.columns.size()), static_cast<int>(raster.rows.size()), {}};
    grid.shares.reserve(raster.columns.size() * raster.rows.size());
    for (std::size_t y = 0; y < raster.rows.size(); ++y) {
        for (std::size_t x = 0; x < raster.columns.size(); ++x) {
            const auto cell = raster.at(x, y);
            grid.shares.push_back(cell ? shares[*cell] : NAN);
        }
    }
    return grid;
}

void addColourBar(Marks& marks, const CellGrid& cells, const AxisSpan& span, const PanelFrame& frame,
                  const ChartStyle& style) {
    const QRectF bar(frame.area.right() + barGap * style.em, frame.area.top(), barWidth * style.em,
                     frame.area.height());
    ShadeGrid ramp{2, 256, {}};
    for (int row = 0; row < ramp.rows; ++row) {
        ramp.shares.insert(ramp.shares.end(), ramp.columns, 1 - row / (ramp.rows - 1.0));
    }
    marks.beginSeries("colour bar");
    marks.colourMap(bar, ramp);
    for (const Tick& tick : colourTicks(cells, span, bar.height(), style)) {
        const QPointF start(bar.right(), bar.bottom() - span.shareOf(tick.value) * bar.height());
        marks.line({start, start + QPointF(0.2 * style.em, 0)}, QPen(style.colours.axis(), style.hairline()));
        marks.text(style.regular, lineOfText(tick.label), start + QPointF(0.4 * style.em, 0),
                   style.colours.mutedText());
    }
    marks.text(style.regular, style.regular.elided(lineOfText(cells.colours.title), frame.cell.height()),
               {frame.cell.right() - style.regular.height() / 2, bar.center().y()}, style.colours.text(),
               Qt::AlignHCenter, -90);
}

} // namespace

double colourBarWidth(const CellGrid& cells, double height, const ChartStyle& style) {
    const double widest = widestLabel(colourTicks(cells, colourSpan(cells), height, style), style);
    return (barGap + barWidth + 0.7) * style.em + widest + style.regular.height();
}

void addCells(Marks& marks, const CellGrid& cells, const PanelFrame& frame, const ChartStyle& style) {
    CellRaster raster{cells, cellsAlong(cells.xs, frame.spans.x, frame.area.width(), style.medium),
                      cellsAlong(cells.ys, frame.spans.y, frame.area.height(), style.medium)};
    std::ranges::reverse(raster.rows);
    const AxisSpan colours = colourSpan(cells);
    marks.beginSeries(cells.colours.title);
    marks.colourMap(frame.area, shadesOf(raster, colours));
    const auto isHatched = [&](QPointF pixel) {
        const auto stepOf = [](double share, const std::vector<int>& steps) {
            return static_cast<std::size_t>(std::max(0.0, share) * static_cast<double>(steps.size()));
        };
        const QPointF inside = pixel - frame.area.topLeft();
        const auto cell = raster.at(stepOf(inside.x() / frame.area.width(), raster.columns),
                                    stepOf(inside.y() / frame.area.height(), raster.rows));
        return cell && cells.hatched[*cell] != 0;
    };
    if (!cells.hatched.empty()) {
        marks.beginSeries("hatching");
        marks.strokes(hatching(frame.area, 0.7 * style.em, isHatched),
                      QPen(Qt::white, style.hairline(), Qt::SolidLine, Qt::FlatCap));
    }
    addColourBar(marks, cells, colours, frame, style);
}

std::optional<std::size_t> cellAt(const CellGrid& cells, const PanelFrame& frame, QPointF pixel) {
    const ChartPoint point = frame.toData(pixel);
    const CellRaster one{cells,
                         {cellIndex(cellEdges(cells.xs, frame.spans.x.scale), point.x)},
                         {cellIndex(cellEdges(cells.ys, frame.spans.y.scale), point.y)}};
    return one.at(0, 0);
}

} // namespace ridgepoint

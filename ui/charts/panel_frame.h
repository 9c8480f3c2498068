#pragma once

#include "core/charts/axis_ticks.h"
#include "ui/charts/chart_style.h"
#include "ui/charts/label_placer.h"

namespace ridgepoint {

struct RowPlace {
    QRectF strip;  // in which the pointer means this row
    QRectF track;  // along which its bars lie, from the low end of x to the high end
    QRectF node{}; // in a machine, the box at the far end of a pipe
};

struct PlacedLabel {
    std::string key; // for ChartEdits::labels
    QPointF anchor;  // which its offset counts from
    QString text;
    Typeface ChartStyle::*typeface;
    QColor colour;
    LabelPlace place;
    std::optional<QColor> plate{};
};

struct PlacedNote {
    std::size_t index; // in ChartEdits::notes
    QStringList lines;
    QRectF box;
    QPointF tip;
};

/// Where one panel and its marks are drawn, and what its axes show.
struct PanelFrame {
    QRectF area; // inside the axes
    QRectF cell; // with its title, ticks and row labels
    PanelSpans spans;
    std::vector<Tick> xTicks;
    std::vector<Tick> yTicks;
    bool slantedTicks = false;
    bool showsRowLabels = false;
    std::vector<RowPlace> rows;
    std::vector<std::optional<QPointF>> dots; // unset outside the axes
    std::vector<PlacedLabel> labels;
    std::vector<PlacedNote> notes;

    QPointF toPixel(ChartPoint point) const;
    ChartPoint toData(QPointF pixel) const;
    /// The box of a bar between two values, cut to its row's track.
    QRectF barBox(std::size_t row, double from, double to) const;
};

inline constexpr double tickSlantDegrees = 40;
inline constexpr double axisTitleHeight = 1.5; // in ems
inline constexpr double phasesHeight = 1.25;   // in ems

double widestLabel(const std::vector<Tick>& ticks, const ChartStyle& style);

// Each takes a frame with its cell, its spans and an area that is still as wide as it can be.
void framePlot(PanelFrame& frame, const Panel& panel, const ChartStyle& style);
/// Makes room for the notes behind the bars. Frames that share a scale must then be given one before placeRows().
void fitRowNotes(PanelFrame& frame, const Panel& panel, const ChartStyle& style);
void placeRows(PanelFrame& frame, const Panel& panel, const ChartStyle& style);

} // namespace ridgepoint

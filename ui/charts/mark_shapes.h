#pragma once

#include "ui/charts/marks.h"

#include <QIcon>

// The shapes that both the panels and the legend draw, at places given in pixels.
namespace ridgepoint {

/// The ink's shape around the origin. Shapes of one diameter cover about the same area.
QPainterPath markerShape(Ink ink, double diameter);

/// Out to the edge of its ring, if it has one.
double dotRadius(const ChartStyle& style, const Dot& dot);
void addDots(Marks& marks, const ChartStyle& style, const Dot& dot, const QPolygonF& centres);

void addArrow(Marks& marks, const ChartStyle& style, const QLineF& line, Ink ink, Emphasis emphasis);
void addWhisker(Marks& marks, const ChartStyle& style, const QLineF& line);

/// The strong line that closes a tray on the right.
void addCapacityEnd(Marks& marks, const ChartStyle& style, const QRectF& tray);
void addEmptyPipe(Marks& marks, const ChartStyle& style, const QRectF& box);
void addHatch(Marks& marks, const ChartStyle& style, const QRectF& box, Ink ink);

/// The scenario's marker shape in its colour, as the charts draw it.
QIcon scenarioIcon(int colour, const QPalette& palette);

} // namespace ridgepoint

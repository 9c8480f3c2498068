#pragma once

#include "ui/charts/chart_style.h"

#include <QIcon>

// The shapes that both the panels and the legend draw, at places given in pixels.
namespace ridgepoint {

/// Draws the ink's shape with the painter's pen and brush. Shapes of one diameter cover about the same area.
void drawMarker(QPainter& painter, Ink ink, QPointF centre, double diameter);

/// Out to the edge of its ring, if it has one.
double dotRadius(const ChartStyle& style, const Dot& dot);
void paintDot(QPainter& painter, const ChartStyle& style, const Dot& dot, QPointF centre);

void paintArrow(QPainter& painter, const ChartStyle& style, const QLineF& line, Ink ink, Emphasis emphasis);
void paintWhisker(QPainter& painter, const ChartStyle& style, const QLineF& line);

/// A tray that bars lie in, closed by a strong line on the right.
void paintCapacity(QPainter& painter, const ChartStyle& style, const QRectF& box);
void paintCapacityEnd(QPainter& painter, const ChartStyle& style, const QRectF& box);
void paintHatch(QPainter& painter, const ChartStyle& style, const QRectF& box, Ink ink);

/// The scenario's marker shape in its colour, as the charts draw it.
QIcon scenarioIcon(int colour, const QPalette& palette);

} // namespace ridgepoint

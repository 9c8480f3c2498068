#pragma once

#include "core/charts/chart.h"

#include <QPointF>

class QPainter;

namespace ridgepoint {

/// Draws the ink's shape with the painter's pen and brush. Shapes of one diameter cover about the same area.
void drawMarker(QPainter& painter, Ink ink, QPointF centre, double diameter);

} // namespace ridgepoint

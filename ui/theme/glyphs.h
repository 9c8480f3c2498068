#pragma once

#include <QPointF>

class QPainter;

namespace ridgepoint {

/// In the colour of the painter's pen. It is drawn, because fonts differ in having it.
void drawChevron(QPainter& painter, QPointF centre, double width, bool pointsUp);

} // namespace ridgepoint

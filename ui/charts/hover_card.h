#pragma once

#include "ui/charts/chart_style.h"

namespace ridgepoint {

/// Plain text beside `anchor` and inside `bounds`, with its first line as a heading.
void paintHoverCard(QPainter& painter, const ChartStyle& style, const QString& text, QPointF anchor,
                    const QRectF& bounds);

} // namespace ridgepoint

#pragma once

#include "ui/charts/marks.h"

namespace ridgepoint {

/// Plain text beside `anchor` and inside `bounds`, with its first line as a heading.
void addHoverCard(Marks& marks, const ChartStyle& style, const QString& text, QPointF anchor, const QRectF& bounds);

} // namespace ridgepoint

#pragma once

#include "ui/charts/chart_layout.h"
#include "ui/charts/label_placer.h"

namespace ridgepoint {

struct LabelText {
    QString text;
    const Typeface* typeface;
    Ink ink;
    QSizeF size;
};

struct MarkLabel {
    LabelText text;
    LabelPlace place;
};

/// The direct labels of a panel's marks, which never overlap. One for which there is no good place is left out.
std::vector<MarkLabel> placeMarkLabels(const Panel& panel, const PanelFrame& frame, const ChartStyle& style);

} // namespace ridgepoint

#pragma once

#include "ui/charts/chart_tab.h"

namespace ridgepoint {

/// Dragging a roof changes that device's bandwidth or peak, as one step of the history.
class RooflineTab : public ChartTab {
    Q_OBJECT

public:
    explicit RooflineTab(Document& document, QWidget* parent = nullptr);

protected:
    Chart buildChart() const override;
};

} // namespace ridgepoint

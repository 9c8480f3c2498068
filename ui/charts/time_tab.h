#pragma once

#include "ui/charts/chart_tab.h"

namespace ridgepoint {

class TimeTab : public ChartTab {
    Q_OBJECT

public:
    explicit TimeTab(Document& document, QWidget* parent = nullptr);

protected:
    Chart buildChart() const override;
};

} // namespace ridgepoint

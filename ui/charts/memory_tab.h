#pragma once

#include "ui/charts/chart_tab.h"

namespace ridgepoint {

class MemoryTab : public ChartTab {
    Q_OBJECT

public:
    explicit MemoryTab(Document& document, QWidget* parent = nullptr);

protected:
    Chart buildChart() const override;
};

} // namespace ridgepoint

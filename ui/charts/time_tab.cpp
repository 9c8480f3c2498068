#include "ui/charts/time_tab.h"

#include "core/charts/time_chart.h"
#include "ui/document/document.h"

namespace ridgepoint {

TimeTab::TimeTab(Document& document, QWidget* parent) : ChartTab(document, "timeChart", parent) {}

Chart TimeTab::buildChart() const {
    return timeChart(document().workspace(), document().estimates(), document().selectedGroup());
}

} // namespace ridgepoint

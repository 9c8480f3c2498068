#include "ui/charts/memory_tab.h"

#include "core/charts/memory_chart.h"
#include "ui/document/document.h"

namespace ridgepoint {

MemoryTab::MemoryTab(Document& document, QWidget* parent) : ChartTab(document, "memoryChart", parent) {}

Chart MemoryTab::buildChart() const {
    return memoryChart(document().workspace(), document().estimates());
}

} // namespace ridgepoint

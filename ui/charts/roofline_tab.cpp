#include "ui/charts/roofline_tab.h"

#include "core/charts/roofline_chart.h"
#include "core/charts/roofs.h"
#include "ui/charts/chart_view.h"
#include "ui/document/document.h"

namespace ridgepoint {

RooflineTab::RooflineTab(Document& document, QWidget* parent) : ChartTab(document, "rooflineChart", parent) {
    connect(&view(), &ChartView::dragStarted, &document, &Document::beginGesture);
    connect(&view(), &ChartView::dragFinished, &document, &Document::endGesture);
    connect(&view(), &ChartView::dragged, &document, [&document](const ChartHit& roof, ChartPoint to) {
        document.edit(tr("Drag a roof"), [&](Workspace& workspace) { dragRoof(workspace, roof.tag, to); });
    });
}

Chart RooflineTab::buildChart() const {
    return rooflineChart(document().workspace(), document().estimates(),
                         {.selectedGroup = document().selectedGroup(), .interactive = true});
}

} // namespace ridgepoint

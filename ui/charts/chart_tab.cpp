#include "ui/charts/chart_tab.h"

#include "core/charts/memory_chart.h"
#include "core/charts/roofline_chart.h"
#include "core/charts/roofs.h"
#include "core/charts/shown_scenarios.h"
#include "core/charts/time_chart.h"
#include "ui/charts/chart_view.h"
#include "ui/document/document.h"
#include "ui/theme/layouts.h"

#include <QCoreApplication>
#include <QEvent>

namespace ridgepoint {

ChartTab::ChartTab(Document& document, const QString& viewName, std::function<Chart()> buildChart)
    : m_document(document), m_buildChart(std::move(buildChart)), m_view(new ChartView(this)) {
    m_view->setObjectName(viewName);
    setFocusProxy(m_view);
    makeColumn(this)->addWidget(m_view);
    connect(&document, &Document::changed, this, &ChartTab::refresh);
    connect(&document, &Document::selectedGroupChanged, this, &ChartTab::refresh);
    connect(&document, &Document::replaced, m_view, &ChartView::resetZoom);
    connect(m_view, &ChartView::clicked, this, &ChartTab::select);
}

bool ChartTab::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::LanguageChange) {
        refresh();
    }
    return QWidget::event(event);
}

void ChartTab::refresh() {
    if (isVisible()) {
        m_view->setChart(m_buildChart());
    }
}

void ChartTab::select(const ChartHit& hit) {
    if (hit.tag.series < 0) {
        return;
    }
    m_document.changeView([&hit](View& view) { view.selected = static_cast<std::size_t>(hit.tag.series); });
    if (hit.kind != MarkKind::Line) {
        m_document.selectGroup(groupOf(hit.tag));
    }
}

ChartTab* makeRooflineTab(Document& document) {
    auto* tab = new ChartTab(document, "rooflineChart", [&document] {
        return rooflineChart(document.workspace(), document.estimates(),
                             {.selectedGroup = document.selectedGroup(), .interactive = true});
    });
    QObject::connect(&tab->view(), &ChartView::dragStarted, &document, &Document::beginGesture);
    QObject::connect(&tab->view(), &ChartView::dragFinished, &document, &Document::endGesture);
    QObject::connect(&tab->view(), &ChartView::dragged, &document, [&document](const ChartHit& roof, ChartPoint to) {
        document.edit(QCoreApplication::translate("ridgepoint::RooflineTab", "Drag a roof"),
                      [&](Workspace& workspace) { dragRoof(workspace, roof.tag, to); });
    });
    return tab;
}

ChartTab* makeTimeTab(Document& document) {
    return new ChartTab(document, "timeChart", [&document] {
        return timeChart(document.workspace(), document.estimates(), document.selectedGroup());
    });
}

ChartTab* makeMemoryTab(Document& document) {
    return new ChartTab(document, "memoryChart",
                        [&document] { return memoryChart(document.workspace(), document.estimates()); });
}

} // namespace ridgepoint

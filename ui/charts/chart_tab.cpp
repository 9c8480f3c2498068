#include "ui/charts/chart_tab.h"

#include "core/charts/roofs.h"
#include "core/charts/workspace_chart.h"
#include "ui/charts/chart_editor.h"
#include "ui/document/document.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QEvent>

namespace ridgepoint {

ChartTab::ChartTab(Document& document, Tab chart) : m_document(document), m_chart(chart), m_view(new ChartView(this)) {
    m_view->setObjectName(toQString(chartIds[chart]) + "Chart");
    setFocusProxy(m_view);
    makeColumn(this)->addWidget(m_view);
    new ChartEditor(*m_view, document, chart);
    connect(&document, &Document::changed, this, &ChartTab::refresh);
    connect(&document, &Document::selectedGroupChanged, this, &ChartTab::refresh);
    connect(&document, &Document::stagingChanged, this, &ChartTab::refresh);
    connect(m_view, &ChartView::clicked, this, &ChartTab::select);
    if (chart == Tab::Timeline) { // its detail follows the zoom
        connect(m_view, &ChartView::zoomChanged, this, &ChartTab::refresh);
    }
    connect(m_view, &ChartView::dragStarted, &document, &Document::beginGesture);
    connect(m_view, &ChartView::dragFinished, &document, &Document::endGesture);
    connect(m_view, &ChartView::dragged, this, [this](const ChartHit& roof, ChartPoint to) {
        m_document.edit(tr("Drag a roof"), [&](Workspace& workspace) { dragRoof(workspace, roof.tag, to); });
    });
}

bool ChartTab::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::LanguageChange) {
        refresh();
    }
    return QWidget::event(event);
}

void ChartTab::refresh() {
    if (isVisible()) {
        const Workspace& now = m_document.workspace();
        const ChartState state{m_document.selectedGroup(), true, m_view->zoomedRanges().x};
        const std::optional<Staging>& staging = m_document.staging();
        m_view->setChart(staging ? stagedChart(m_chart, now, m_document.estimates(), state, *staging)
                                 : workspaceChart(m_chart, now, m_document.estimates(), state));
        emit refreshed();
    }
}

void ChartTab::select(const ChartHit& hit) {
    if (hit.tag.series < 0 || m_document.veil() != Veil::None) {
        return;
    }
    m_document.changeView([&](View& view) {
        view.selected = static_cast<std::size_t>(hit.tag.series);
        view.tab = m_chart;
    });
    if (hit.kind != MarkKind::Line) {
        m_document.selectGroup(groupOf(hit.tag));
    }
}

} // namespace ridgepoint

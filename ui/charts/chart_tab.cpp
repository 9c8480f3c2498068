#include "ui/charts/chart_tab.h"

#include "core/charts/shown_scenarios.h"
#include "ui/charts/chart_view.h"
#include "ui/document/document.h"
#include "ui/theme/layouts.h"

#include <QEvent>

namespace ridgepoint {

ChartTab::ChartTab(Document& document, const QString& viewName, QWidget* parent)
    : QWidget(parent), m_document(document), m_view(new ChartView(this)) {
    m_view->setObjectName(viewName);
    setFocusProxy(m_view);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_view);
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
        m_view->setChart(buildChart());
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

} // namespace ridgepoint

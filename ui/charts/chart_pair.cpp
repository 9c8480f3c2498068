#include "ui/charts/chart_pair.h"

#include "ui/charts/chart_tab.h"
#include "ui/charts/chart_view.h"
#include "ui/document/document.h"
#include "ui/theme/layouts.h"

namespace ridgepoint {

ChartPair::ChartPair(Document& document, Tab upper, Tab lower)
    : m_document(document), m_charts{new ChartTab(document, upper), new ChartTab(document, lower)} {
    QVBoxLayout* column = tightColumn(this);
    for (ChartTab* chart : m_charts) {
        column->addWidget(chart, 1);
        connect(chart, &ChartTab::refreshed, this, &ChartPair::shareHeight);
    }
    connect(&document, &Document::changed, this, &ChartPair::showCharts);
    showCharts();
}

bool ChartPair::showsBoth() const {
    constexpr int leastHeight = 58; // in ems: what the two need at full size
    return height() >= leastHeight * fontInfo().pixelSize();
}

void ChartPair::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    showCharts();
    emit resized();
}

void ChartPair::showCharts() {
    const bool wantsLower = m_document.workspace().view.tab == m_charts[1]->chart();
    if (!showsBoth()) {
        m_charts[wantsLower ? 0 : 1]->hide();
    }
    m_charts[0]->setVisible(showsBoth() || !wantsLower);
    m_charts[1]->setVisible(showsBoth() || wantsLower);
}

void ChartPair::shareHeight() {
    for (ChartTab* chart : m_charts) {
        auto& column = static_cast<QBoxLayout&>(*layout());
        column.setStretch(column.indexOf(chart), showsBoth() ? chart->view().naturalHeight() : 1);
    }
}

} // namespace ridgepoint

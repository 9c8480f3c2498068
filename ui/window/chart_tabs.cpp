#include "ui/window/chart_tabs.h"

#include "ui/analysis/compare_panel.h"
#include "ui/analysis/sweep_panel.h"
#include "ui/charts/chart_tab.h"
#include "ui/forms/focus_order.h"
#include "ui/theme/layouts.h"

#include <QTabBar>

namespace ridgepoint {
namespace {

QWidget* makePage(Tab tab, Document& document) {
    switch (tab) {
    case Tab::Roofline: return makeRooflineTab(document);
    case Tab::Time: return makeTimeTab(document);
    case Tab::Memory: return makeMemoryTab(document);
    case Tab::Sweep: return new SweepPanel(document);
    case Tab::Compare:
    case Tab::Payback: break;
    }
    return new ComparePanel(document);
}

Tab pageOf(Tab tab) {
    return tab == Tab::Payback ? Tab::Compare : tab;
}

} // namespace

ChartTabs::ChartTabs(Document& document, QWidget* parent) : QTabWidget(parent), m_document(document) {
    setObjectName("chartTabs");
    setDocumentMode(true);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    tabBar()->setAccessibleName(tr("Charts"));
    for (const QString& title : {tr("Roofline"), tr("Time"), tr("Memory"), tr("Sweep"), tr("Compare")}) {
        auto* holder = new QWidget;
        makeColumn(holder);
        addTab(holder, title);
    }
    showCurrent();
    connect(this, &QTabWidget::currentChanged, this, [this](int index) {
        if (const auto page = static_cast<Tab>(index); page != pageOf(m_document.workspace().view.tab)) {
            m_document.changeView([page](View& view) { view.tab = page; });
        }
    });
    connect(&document, &Document::changed, this, &ChartTabs::showCurrent);
}

void ChartTabs::showCurrent() {
    const Tab tab = pageOf(m_document.workspace().view.tab);
    QWidget* holder = widget(static_cast<int>(tab));
    if (holder->layout()->count() == 0) {
        holder->layout()->addWidget(makePage(tab, m_document));
        orderFocusByTree(*window());
    }
    setCurrentWidget(holder);
}

} // namespace ridgepoint

#include "ui/window/chart_tabs.h"

#include "core/charts/workspace_chart.h"
#include "ui/analysis/compare_panel.h"
#include "ui/analysis/sandbox_panel.h"
#include "ui/analysis/sweep_panel.h"
#include "ui/charts/chart_pair.h"
#include "ui/charts/chart_tab.h"
#include "ui/forms/focus_order.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QCoreApplication>
#include <QTabBar>
#include <QToolButton>

namespace ridgepoint {
namespace {

Tab pageOf(Tab tab) {
    return tab == Tab::Timeline         ? Tab::Time
           : tab == Tab::MemoryTimeline ? Tab::Memory
           : tab == Tab::Payback        ? Tab::Compare
                                        : tab;
}

Tab lowerChartOf(Tab page) {
    return page == Tab::Time ? Tab::Timeline : Tab::MemoryTimeline;
}

QWidget* makePage(Tab page, Document& document) {
    switch (page) {
    case Tab::Time:
    case Tab::Memory: return new ChartPair(document, page, lowerChartOf(page));
    case Tab::Sweep: return new SweepPanel(document);
    case Tab::Compare: return new ComparePanel(document);
    case Tab::Sandbox: return new SandboxPanel(document);
    default: return new ChartTab(document, page);
    }
}

} // namespace

ChartTabs::ChartTabs(Document& document, QWidget* parent) : QTabWidget(parent), m_document(document) {
    setObjectName("chartTabs");
    setDocumentMode(true);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    tabBar()->setAccessibleName(tr("Charts"));
    setCornerWidget(makeCorner());
    for (const Tab chart : allCharts) {
        m_lastViews[chart] = chart;
        if (pageOf(chart) == chart) {
            auto* holder = new QWidget;
            makeColumn(holder);
            addTab(holder, toQString(chartLabel(chart)));
        }
    }
    setTabVisible(static_cast<int>(Tab::Sandbox), false);
    showCurrent();
    connect(this, &QTabWidget::currentChanged, this, [this](int index) {
        if (const auto page = static_cast<Tab>(index); page != pageOf(m_document.workspace().view.tab)) {
            m_document.changeView([&](View& view) { view.tab = m_lastViews[page]; });
        }
    });
    connect(&document, &Document::changed, this, &ChartTabs::showCurrent);
    connect(&document, &Document::stagingChanged, this, &ChartTabs::showCurrent);
    connect(&document, &Document::replaced, this, [this] {
        setTabVisible(static_cast<int>(Tab::Sandbox), currentIndex() == static_cast<int>(Tab::Sandbox));
    });
}

void ChartTabs::setBare(bool bare) {
    if (std::exchange(m_isBare, bare) != bare) {
        tabBar()->setVisible(!bare);
        cornerWidget()->setVisible(!bare);
        showCurrent();
        QCoreApplication::postEvent(this, new QEvent(QEvent::LayoutRequest));
    }
}

QWidget* ChartTabs::makeCorner() {
    auto* corner = new QWidget;
    QHBoxLayout* row = makeRow(corner, {0, 2, 6, 3}, 2);
    m_showAll = makeButton<QToolButton>("charts.showAll", tr("Show all"),
                                        tr("Also show the small operations and the roofs of other precisions"));
    m_views = {makeButton<QToolButton>("charts.upper", {}), makeButton<QToolButton>("charts.lower", {})};
    for (QToolButton* button : {m_showAll, m_views[0], m_views[1]}) {
        button->setCheckable(true);
        row->addWidget(button);
    }
    connect(m_showAll, &QToolButton::clicked, this, [this](bool pressed) {
        m_document.edit(m_showAll->text(),
                        [pressed](Workspace& workspace) { workspace.view.charts[Tab::Roofline].showAll(pressed); });
    });
    for (QToolButton* button : m_views) {
        connect(button, &QToolButton::clicked, this, [this, button] {
            m_document.changeView([&](View& view) {
                view.tab = button == m_views[0] ? pageOf(view.tab) : lowerChartOf(pageOf(view.tab));
            });
            showCorner();
        });
    }
    return corner;
}

void ChartTabs::showCurrent() {
    const Tab page = pageOf(m_document.workspace().view.tab);
    m_lastViews[page] = m_document.workspace().view.tab;
    QWidget* holder = widget(static_cast<int>(page));
    if (holder->layout()->count() == 0) {
        holder->layout()->addWidget(makePage(page, m_document));
        if (const auto* pair = holder->findChild<ChartPair*>()) {
            connect(pair, &ChartPair::resized, this, &ChartTabs::showCorner);
        }
        orderFocusByTree(*window());
    }
    if (!isTabVisible(static_cast<int>(page))) {
        setTabVisible(static_cast<int>(page), true);
    }
    setCurrentWidget(holder);
    QWidget* content = holder->layout()->itemAt(0)->widget();
    if (auto* sweep = qobject_cast<SweepPanel*>(content)) {
        sweep->setBare(m_isBare);
    }
    content->setVisible(page != Tab::Compare || m_document.veil() != Veil::Marks); // a table has no marks to hide
    for (QWidget* way : {static_cast<QWidget*>(tabBar()), cornerWidget()}) {
        way->setEnabled(m_document.veil() == Veil::None);
    }
    showCorner();
}

void ChartTabs::showCorner() {
    const View& view = m_document.workspace().view;
    const auto* pair = currentWidget()->findChild<ChartPair*>(QString(), Qt::FindDirectChildrenOnly);
    const bool isTime = pageOf(view.tab) == Tab::Time;
    m_showAll->setVisible(view.tab == Tab::Roofline);
    m_showAll->setChecked(view.charts[Tab::Roofline].showsAll);
    m_views[0]->setText(isTime ? tr("Totals") : tr("Peak"));
    m_views[1]->setText(isTime ? tr("Timeline") : tr("Over the step"));
    for (QToolButton* button : m_views) {
        button->setVisible(pair != nullptr && !pair->showsBoth());
        button->setChecked((button == m_views[0]) == (view.tab == pageOf(view.tab)));
    }
}

} // namespace ridgepoint

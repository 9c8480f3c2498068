#include "ui/window/workbench.h"

#include "ui/analysis/advice_panel.h"
#include "ui/forms/settings_form.h"
#include "ui/theme/layouts.h"
#include "ui/window/chart_tabs.h"
#include "ui/window/scenario_bar.h"
#include "ui/window/verdict_panel.h"
#include "ui/window/why_panel.h"

#include <QEvent>
#include <QSplitter>

namespace ridgepoint {
namespace {

constexpr double widestColumnShare = 0.3; // of the window, so that large type leaves room for the chart
constexpr double stageSideShare = 0.33;   // of the window
constexpr double guestShare = 0.76;       // of the side column's height

QSplitter* makeSplitter(Qt::Orientation orientation) {
    auto* splitter = new QSplitter(orientation);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    return splitter;
}

/// The top and the line under it have one parent, so that they hide together.
QWidget* stack(QWidget* top, QWidget* rest) {
    auto* head = new QWidget;
    tightColumn(head)->addWidget(top);
    head->layout()->addWidget(makeDivider());
    auto* column = new QWidget;
    QVBoxLayout* layout = tightColumn(column);
    layout->addWidget(head);
    layout->addWidget(rest, 1);
    return column;
}

} // namespace

Workbench::Workbench(SettingEditor& editor, Arrangement& arrangement, QWidget* parent)
    : QWidget(parent), m_document(editor.document()), m_arrangement(arrangement),
      m_scenarioMenu(new ScenarioMenu(editor, this)), m_form(new SettingsForm(editor)),
      m_verdict(new VerdictPanel(editor.document())), m_tabs(new ChartTabs(editor.document())),
      m_advice(new AdvicePanel(editor.document())), m_columns(makeSplitter(Qt::Horizontal)),
      m_side(makeSplitter(Qt::Vertical)) {
    auto* advicePlace = new QWidget;
    tightColumn(advicePlace)->addWidget(m_advice);
    m_side->addWidget(advicePlace);
    m_side->addWidget(new WhyPanel(editor.document()));
    m_columns->addWidget(stack(new ScenarioBar(editor, *m_scenarioMenu), m_form));
    m_columns->addWidget(stack(m_verdict, m_tabs));
    m_columns->addWidget(m_side);
    tightColumn(this)->addWidget(m_columns, 1);

    m_form->restoreFolds(arrangement.folds);
    for (QSplitter* splitter : {m_columns, m_side}) {
        connect(splitter, &QSplitter::splitterMoved, this, &Workbench::noteSizes);
    }
    connect(&m_document, &Document::changed, this, &Workbench::followDocument);
    connect(&m_document, &Document::stagingChanged, this, &Workbench::followDocument);
    followDocument();
}

void Workbench::showGuest(QWidget* panel) {
    m_advice->hide();
    m_advice->parentWidget()->layout()->addWidget(panel);
    const auto showAdviceIfAlone = [this] {
        m_advice->setVisible(m_advice->parentWidget()->layout()->count() == 1);
        arrange();
    };
    connect(panel, &QObject::destroyed, this, showAdviceIfAlone, Qt::QueuedConnection);
    m_arrangement.showsSide = true;
    arrange();
}

void Workbench::showUnderAdvice(QWidget* control) {
    m_advice->layout()->addWidget(control);
}

void Workbench::showFooter(QWidget* bar) {
    layout()->addWidget(bar);
}

void Workbench::setOnStage(bool onStage) {
    m_isOnStage = onStage;
    m_tabs->setBare(onStage);
    arrange();
}

void Workbench::arrange() {
    const auto pixels = [this](double lines) {
        return static_cast<int>(std::min(lines * fontMetrics().height(), width() * widestColumnShare));
    };
    const bool hasGuest = m_advice->isHidden();
    const bool showsSide = m_arrangement.showsSide && (hasGuest || !m_showsSandbox);
    const int settings = m_arrangement.showsSettings ? pixels(m_arrangement.settingsWidth) : 0;
    const int sideIfShown = m_isOnStage ? static_cast<int>(width() * stageSideShare) : pixels(m_arrangement.sideWidth);
    const int side = showsSide ? sideIfShown : 0;
    const auto advice = static_cast<int>(height() * (hasGuest ? guestShare : m_arrangement.adviceShare));
    m_columns->widget(0)->setVisible(m_arrangement.showsSettings);
    m_columns->widget(0)->setEnabled(!m_isVeiled); // trying it out would give the answer away
    m_verdict->parentWidget()->setVisible(!m_isOnStage && !m_showsSandbox);
    m_side->widget(1)->setVisible(!m_isOnStage && !m_showsSandbox && !m_isVeiled);
    m_side->setVisible(showsSide);
    m_columns->setSizes({settings, width() - settings - side, side});
    m_side->setSizes({advice, height() - advice});
}

bool Workbench::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show || event->type() == QEvent::FontChange) {
        arrange();
    }
    return handled;
}

void Workbench::followDocument() {
    const std::pair now{m_document.veil() != Veil::None, m_document.workspace().view.tab == Tab::Sandbox};
    if (now != std::pair(m_isVeiled, m_showsSandbox)) {
        std::tie(m_isVeiled, m_showsSandbox) = now;
        arrange();
    }
}

void Workbench::noteSizes() {
    const double line = fontMetrics().height();
    if (m_arrangement.showsSettings) {
        m_arrangement.settingsWidth = m_columns->widget(0)->width() / line;
    }
    if (m_side->isVisible()) {
        m_arrangement.sideWidth = m_side->width() / line;
    }
    if (m_advice->isVisible()) {
        m_arrangement.adviceShare = m_side->widget(0)->height() / static_cast<double>(m_side->height());
    }
}

} // namespace ridgepoint

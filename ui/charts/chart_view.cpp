#include "ui/charts/chart_view.h"

#include "core/charts/chart_hits.h"
#include "ui/charts/chart_view_state.h"
#include "ui/charts/geometry.h"
#include "ui/charts/hover_card.h"
#include "ui/charts/notes.h"
#include "ui/charts/pointing.h"

#include <QFocusEvent>
#include <QPainter>
#include <QToolButton>
#include <QtMath>

#include <algorithm>

namespace ridgepoint {
namespace {

ChartStyle styleOf(const QWidget& widget) {
    return {ChartColours(widget.palette()), widget.font(), static_cast<double>(widget.fontInfo().pixelSize()),
            Medium::Screen};
}

} // namespace

ChartView::ChartView(QWidget* parent)
    : QWidget(parent), m_state(new State{ChartScene(styleOf(*this)), new QToolButton(this)}) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_state->resetButton->setObjectName("resetZoom");
    m_state->resetButton->setCursor(Qt::ArrowCursor);
    m_state->resetButton->setFocusPolicy(Qt::NoFocus); // the 0 key does the same
    m_state->resetButton->hide();
    connect(m_state->resetButton, &QToolButton::clicked, this, &ChartView::showWhole);
}

ChartView::~ChartView() = default;

void ChartView::setChart(Chart chart) {
    const bool wasZoomed = isZoomed();
    setAccessibleName(lineOfText(chart.title));
    const auto found = m_state->highlight ? findAgain(this->chart(), chart, *m_state->highlight) : std::nullopt;
    scene().setChart(std::move(chart));
    if (m_state->highlight) {
        highlight(found, m_state->anchor);
    }
    if (m_state->press && m_state->press->label) { // it may be gone
        m_state->press.reset();
    }
    placeResetButton();
    update();
    if (wasZoomed != isZoomed()) {
        emit zoomChanged();
    }
}

const Chart& ChartView::chart() const {
    return scene().chart();
}

void ChartView::setHoverText(std::function<std::string(const ChartHit&)> describe) {
    m_state->describe = std::move(describe);
}

QPoint ChartView::positionOf(ChartPoint point, std::size_t panel) const {
    return (scene().layout().frames.at(panel).toPixel(point) / toScene({1, 1}).x()).toPoint();
}

QSize ChartView::sizeHint() const {
    return QSize(40, 26) * fontMetrics().height();
}

QSize ChartView::minimumSizeHint() const {
    return {240, 160};
}

bool ChartView::isZoomed() const {
    return scene().isZoomed();
}

AxisRanges ChartView::zoomedRanges() const {
    return scene().zoomedRanges();
}

void ChartView::setEditable(bool editable) {
    m_state->isEditable = editable;
}

void ChartView::setPaper(const ChartStyle& style, QSizeF size) {
    m_state->paper = size;
    scene().setStyle(style);
    setAttribute(Qt::WA_OpaquePaintEvent, false);
    setFocusPolicy(Qt::NoFocus);
    update();
}

int ChartView::naturalHeight() const {
    return qCeil(naturalChartHeight(chart(), styleOf(*this), size()));
}

ChartSpot ChartView::spotAt(QPoint position) const {
    const ChartLayout& layout = scene().layout();
    const QPointF pixel = toScene(position);
    ChartSpot spot{.hit = hitTest(chart(), layout, pixel)};
    spot.label = labelAt(pixel, spot.hit);
    if (const auto panel = panelAt(layout, pixel)) {
        const PanelFrame& frame = layout.frames[*panel];
        const bool isOnDot = spot.hit && spot.hit->kind == MarkKind::Dot && spot.hit->panel == *panel;
        const QPointF tip = movedInside({pixel, QSizeF(0, 0)}, frame.area).topLeft();
        spot.place = {{},
                      chart().panels[*panel].key,
                      isOnDot ? markPosition(chart(), *spot.hit) : frame.toData(tip),
                      roomForNote(tip, frame, layout.style.em),
                      isOnDot ? chart().panels[*panel].dots[spot.hit->mark].name.key : ""};
    }
    return spot;
}

void ChartView::resetZoom() {
    scene().resetZoom();
    showZoom();
}

bool ChartView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::PaletteChange:
    case QEvent::FontChange:
        if (!m_state->paper) {
            scene().setStyle(styleOf(*this));
        }
        [[fallthrough]];
    case QEvent::LanguageChange:
    case QEvent::Resize: placeResetButton(); break;
    case QEvent::Hide: endPress(); [[fallthrough]];
    case QEvent::Leave:
    case QEvent::FocusOut: highlight(std::nullopt); break;
    case QEvent::FocusIn:
        if (const auto reason = static_cast<QFocusEvent*>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) {
            moveFocus({});
        }
        break;
    default: break;
    }
    return QWidget::event(event);
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    if (!m_state->plot) {
        m_state->plot.emplace();
    }
    const ChartLayout& laidOut = scene().layout();
    ChartCanvas canvas(*this);
    const double scale = 1 / toScene({1, 1}).x();
    canvas.painter().scale(scale, scale);
    m_state->plot->draw(canvas, chart(), laidOut, [&](Marks& marks) {
        if (m_state->highlight) {
            addHighlight(marks, chart(), laidOut, *m_state->highlight);
        }
        if (!shownHoverText().isEmpty()) {
            addHoverCard(marks, laidOut.style, shownHoverText(), m_state->anchor, rect());
        }
    });
}

ChartScene& ChartView::scene() const {
    m_state->scene.setSize(m_state->paper.value_or(size()));
    return m_state->scene;
}

QPointF ChartView::toScene(QPointF position) const {
    return m_state->paper ? position * m_state->paper->width() / width() : position;
}

void ChartView::highlight(const std::optional<ChartHit>& hit, QPointF anchor) {
    const bool changed = hit != m_state->highlight;
    m_state->highlight = hit;
    m_state->anchor = anchor;
    if (changed || hit) {
        describeHighlight();
        update();
    }
}

void ChartView::describeHighlight() {
    const std::optional<ChartHit>& hit = m_state->highlight;
    std::string text = hit ? hoverText(chart(), *hit) : "";
    if (hit && text.empty() && m_state->describe) {
        text = m_state->describe(*hit);
    }
    setAccessibleDescription(QString::fromStdString(text));
}

void ChartView::showWhole() {
    if (isZoomed()) {
        resetZoom();
    } else {
        emit wholeChartWanted();
    }
}

void ChartView::showZoom() {
    placeResetButton();
    update();
    emit zoomChanged();
}

void ChartView::placeResetButton() {
    QToolButton& button = *m_state->resetButton;
    const bool isFixed =
        std::ranges::any_of(chart().panels, [](const Panel& panel) { return panel.x.fixed || panel.y.fixed; });
    button.setVisible((isZoomed() || isFixed) && !m_state->paper);
    if (!button.isHidden()) {
        button.setText(isZoomed() ? tr("Reset zoom") : tr("Fit the axes"));
        button.setToolTip(tr("Show the whole chart again (0)"));
        button.adjustSize();
        const PanelFrame& first = scene().layout().frames.front();
        button.move(chart().panels.front().title.empty() ? first.area.topLeft().toPoint() + QPoint(6, 4)
                                                         : QPoint(width() - button.width() - 6, 4));
    }
}

} // namespace ridgepoint

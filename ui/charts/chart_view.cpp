#include "ui/charts/chart_view.h"

#include "core/charts/chart_hits.h"
#include "ui/charts/chart_plot.h"
#include "ui/charts/chart_scene.h"
#include "ui/charts/hover_card.h"
#include "ui/charts/pointing.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

#include <cmath>

namespace ridgepoint {
namespace {

constexpr double zoomPerNotch = 1.25;

ChartStyle styleOf(const QWidget& widget) {
    return {ChartColours(widget.palette()), widget.font(), static_cast<double>(widget.fontInfo().pixelSize()),
            Medium::Screen};
}

bool isDraggable(const Chart& chart, const std::optional<ChartHit>& hit) {
    return hit && hit->kind == MarkKind::Line && chart.panels[hit->panel].lines[hit->mark].draggable;
}

Qt::CursorShape cursorFor(const Chart& chart, const std::optional<ChartHit>& hit) {
    if (isDraggable(chart, hit)) {
        return Qt::SizeVerCursor;
    }
    return hit && (hit->tag != MarkTag{} || hit->kind == MarkKind::Cell) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

QPoint arrowDirection(int key) {
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

} // namespace

/// The left button, from when it goes down. It is a click until it has moved.
struct ChartPress {
    enum class Role { Click, Drag, Pan };

    QPointF pixel;
    std::optional<ChartHit> hit;
    std::optional<std::size_t> plot;
    Role role = Role::Click;
};

struct ChartView::State {
    ChartScene scene;
    QToolButton* resetButton;
    std::optional<ChartPlot> plot{}; // made at the first paint, which a hidden tab may never have
    std::function<std::string(const ChartHit&)> describe{};
    std::optional<ChartHit> highlight{};
    QPointF anchor{};
    std::optional<ChartPress> press{};
};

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
    connect(m_state->resetButton, &QToolButton::clicked, this, &ChartView::resetZoom);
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
    if (wasZoomed != isZoomed()) {
        showZoom();
    }
    update();
}

const Chart& ChartView::chart() const {
    return scene().chart();
}

void ChartView::setHoverText(std::function<std::string(const ChartHit&)> describe) {
    m_state->describe = std::move(describe);
}

QPoint ChartView::positionOf(ChartPoint point, std::size_t panel) const {
    return scene().layout().frames.at(panel).toPixel(point).toPoint();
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

void ChartView::resetZoom() {
    scene().resetZoom();
    showZoom();
}

bool ChartView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::PaletteChange:
    case QEvent::FontChange: scene().setStyle(styleOf(*this)); [[fallthrough]];
    case QEvent::LanguageChange:
    case QEvent::Resize:
        if (isZoomed()) {
            showZoom();
        }
        break;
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
    m_state->plot->draw(canvas, chart(), laidOut);
    if (m_state->highlight) {
        paintHighlight(canvas.painter(), chart(), laidOut, *m_state->highlight);
    }
    if (!shownHoverText().isEmpty()) {
        paintHoverCard(canvas.painter(), laidOut.style, shownHoverText(), m_state->anchor, rect());
    }
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        endPress();
        const QPointF pixel = event->position();
        m_state->press = {pixel, hitTest(chart(), scene().layout(), pixel), plotAt(chart(), scene().layout(), pixel)};
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    if (m_state->press) {
        continuePress(event->position());
        return;
    }
    const auto hit = hitTest(chart(), scene().layout(), event->position());
    setCursor(cursorFor(chart(), hit));
    highlight(hit, event->position());
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_state->press) {
        return;
    }
    const ChartPress press = *m_state->press;
    endPress();
    if (press.role == ChartPress::Role::Click && press.hit && hasMark(chart(), *press.hit)) {
        emit clicked(*press.hit);
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (isZoomed() && !hitTest(chart(), scene().layout(), event->position())) {
        resetZoom();
    } else {
        mousePressEvent(event);
    }
}

void ChartView::wheelEvent(QWheelEvent* event) {
    const auto panel = plotAt(chart(), scene().layout(), event->position());
    event->setAccepted(panel && event->angleDelta().y() != 0 && !m_state->press);
    if (event->isAccepted()) {
        const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
        scene().zoom(*panel, event->position(), std::pow(zoomPerNotch, notches));
        showZoom();
    }
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const std::optional<ChartHit> focused = m_state->highlight;
    if (navigate(*event)) {
        showZoom();
    } else if (!arrowDirection(key).isNull()) {
        moveFocus(arrowDirection(key));
    } else if (focused && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        emit clicked(*focused);
    } else if (focused && key == Qt::Key_Escape) {
        highlight(std::nullopt);
    } else {
        QWidget::keyPressEvent(event);
    }
}

ChartScene& ChartView::scene() const {
    m_state->scene.setSize(size());
    return m_state->scene;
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

void ChartView::moveFocus(QPoint direction) {
    if (const auto hit = neighbouringMark(chart(), m_state->highlight, direction.x(), direction.y())) {
        const ChartPoint point = markPosition(chart(), *hit);
        scene().reveal(hit->panel, point);
        highlight(hit, positionOf(point, hit->panel));
    }
}

/// Zooms, pans or resets, if that is what the key does.
bool ChartView::navigate(const QKeyEvent& event) {
    const std::size_t panel = m_state->highlight ? m_state->highlight->panel : 0;
    if (chart().panels.empty() || !chart().panels[panel].rows.empty()) {
        return false;
    }
    const QRectF area = scene().layout().frames[panel].area;
    const int key = event.key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        scene().zoom(panel, m_state->highlight ? m_state->anchor : area.center(),
                     std::pow(zoomPerNotch, key == Qt::Key_Minus ? -2 : 2));
    } else if (key == Qt::Key_0 || key == Qt::Key_Home) {
        scene().resetZoom();
    } else if (event.modifiers().testFlag(Qt::ShiftModifier) && !arrowDirection(key).isNull()) {
        scene().pan(panel, -QPointF(arrowDirection(key)) * area.height() / 8);
    } else {
        return false;
    }
    return true;
}

void ChartView::continuePress(QPointF pixel) {
    ChartPress& press = *m_state->press;
    if (!press.plot || *press.plot >= chart().panels.size()) {
        return;
    }
    if (press.role == ChartPress::Role::Click) {
        if ((pixel - press.pixel).manhattanLength() < QApplication::startDragDistance() / 2.0) {
            return;
        }
        const bool drags = press.hit && hasMark(chart(), *press.hit) && isDraggable(chart(), press.hit);
        press.role = drags ? ChartPress::Role::Drag : ChartPress::Role::Pan;
        highlight(std::nullopt);
        if (drags) {
            scene().hold(press.plot);
            emit dragStarted(*press.hit);
        }
    }
    if (press.role == ChartPress::Role::Drag) {
        emit dragged(*press.hit, scene().layout().frames[*press.plot].toData(pixel));
    } else {
        setCursor(Qt::ClosedHandCursor);
        scene().pan(*press.plot, pixel - std::exchange(press.pixel, pixel));
        showZoom();
    }
}

void ChartView::endPress() {
    const std::optional<ChartPress> press = std::exchange(m_state->press, std::nullopt);
    if (press && press->role != ChartPress::Role::Click) {
        unsetCursor();
    }
    if (press && press->role == ChartPress::Role::Drag) {
        scene().hold(std::nullopt);
        update();
        emit dragFinished();
    }
}

void ChartView::showZoom() {
    QToolButton& button = *m_state->resetButton;
    button.setVisible(isZoomed());
    if (isZoomed()) {
        button.setText(tr("Reset zoom"));
        button.setToolTip(tr("Show the whole chart again (0)"));
        button.adjustSize();
        button.move(scene().layout().frames.front().area.topLeft().toPoint() + QPoint(6, 4));
    }
    update();
}

} // namespace ridgepoint

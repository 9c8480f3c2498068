#include "ui/charts/chart_view.h"

#include "core/charts/chart_hits.h"
#include "ui/charts/chart_plot.h"
#include "ui/charts/chart_scene.h"
#include "ui/charts/geometry.h"
#include "ui/charts/hover_card.h"
#include "ui/charts/notes.h"
#include "ui/charts/pointing.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <QtMath>

#include <algorithm>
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
    enum class Role { Click, Drag, MoveLabel, Pan };

    QPointF pixel;
    std::optional<ChartHit> hit;
    std::optional<std::size_t> plot;
    std::optional<LabelGrab> label;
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
    bool isEditable = false;
    std::optional<QSizeF> paper{};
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
        const bool isOnDot = spot.hit && spot.hit->kind == MarkKind::Dot;
        const QPointF tip = movedInside({pixel, QSizeF(0, 0)}, frame.area).topLeft();
        spot.place = {{},
                      chart().panels[*panel].key,
                      isOnDot ? markPosition(chart(), *spot.hit) : frame.toData(tip),
                      roomForNote(tip, frame, layout.style.em)};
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

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        endPress();
        const QPointF pixel = toScene(event->position());
        const auto hit = hitTest(chart(), scene().layout(), pixel);
        m_state->press = {pixel, hit, zoomableAt(pixel), labelAt(pixel, hit)};
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = toScene(event->position());
    if (m_state->press) {
        continuePress(pixel);
        return;
    }
    const auto hit = hitTest(chart(), scene().layout(), pixel);
    const bool isOnLabel = labelAt(pixel, hit).has_value();
    const auto shown = isOnLabel || m_state->paper ? std::nullopt : hit;
    setCursor(isOnLabel ? Qt::SizeAllCursor : cursorFor(chart(), shown));
    highlight(shown, pixel);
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
    const auto [place, hit, label] = spotAt(event->pos());
    if (label && label->part != LabelGrab::Part::Label) {
        emit noteOpened(label->note);
    } else if (hit && hit->kind == MarkKind::Bar && zoomableAt(event->position())) {
        const Bar bar = chart().panels[hit->panel].rows[hit->mark].bars[hit->point];
        highlight(std::nullopt);
        scene().zoomTo(hit->panel, {bar.from, bar.to});
        showZoom();
    } else if (isZoomed() && (!hit || hit->kind == MarkKind::Row)) {
        resetZoom();
    } else {
        mousePressEvent(event);
    }
}

void ChartView::wheelEvent(QWheelEvent* event) {
    const auto panel = zoomableAt(event->position());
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
    if (key == Qt::Key_0 || key == Qt::Key_Home) {
        showWhole();
    } else if (navigate(*event)) {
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
    m_state->scene.setSize(m_state->paper.value_or(size()));
    return m_state->scene;
}

QPointF ChartView::toScene(QPointF position) const {
    return m_state->paper ? position * m_state->paper->width() / width() : position;
}

/// A label never takes the place of a dot or a roof under it.
std::optional<LabelGrab> ChartView::labelAt(QPointF pixel, const std::optional<ChartHit>& hit) const {
    const auto label = m_state->isEditable ? grabAt(scene().layout(), pixel) : std::nullopt;
    const bool isOnMark = hit && (hit->kind == MarkKind::Dot || isDraggable(chart(), hit));
    return label && label->part == LabelGrab::Part::Label && isOnMark ? std::nullopt : label;
}

std::optional<std::size_t> ChartView::zoomableAt(QPointF pixel) const {
    const auto panel = m_state->paper ? std::nullopt : panelAt(scene().layout(), pixel);
    return panel && chart().panels[*panel].canZoom() ? panel : std::nullopt;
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
        const AxisRanges before = zoomedRanges();
        if (chart().panels[hit->panel].rows.empty()) {
            scene().reveal(hit->panel, markPosition(chart(), *hit));
        }
        highlight(hit, pixelOf(chart(), scene().layout(), *hit));
        if (zoomedRanges() != before) {
            emit zoomChanged();
        }
    }
}

/// Zooms or pans, if that is what the key does.
bool ChartView::navigate(const QKeyEvent& event) {
    const std::size_t panel = m_state->highlight ? m_state->highlight->panel : 0;
    if (chart().panels.empty() || !chart().panels[panel].canZoom()) {
        return false;
    }
    const QRectF area = scene().layout().frames[panel].area;
    const int key = event.key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        scene().zoom(panel, m_state->highlight ? m_state->anchor : area.center(),
                     std::pow(zoomPerNotch, key == Qt::Key_Minus ? -2 : 2));
    } else if (event.modifiers().testFlag(Qt::ShiftModifier) && !arrowDirection(key).isNull()) {
        scene().pan(panel, -QPointF(arrowDirection(key)) * area.height() / 8);
    } else {
        return false;
    }
    return true;
}

void ChartView::continuePress(QPointF pixel) {
    ChartPress& press = *m_state->press;
    if (!press.label && (!press.plot || *press.plot >= chart().panels.size())) {
        return;
    }
    if (press.role == ChartPress::Role::Click) {
        if ((pixel - press.pixel).manhattanLength() < toScene({QApplication::startDragDistance() / 2.0, 0}).x()) {
            return;
        }
        const bool drags = !press.label && press.hit && hasMark(chart(), *press.hit) && isDraggable(chart(), press.hit);
        press.role = press.label ? ChartPress::Role::MoveLabel : drags ? ChartPress::Role::Drag : ChartPress::Role::Pan;
        highlight(std::nullopt);
        if (drags) {
            scene().hold(press.plot);
            emit dragStarted(*press.hit);
        }
    }
    if (press.label) {
        scene().moveLabel(*press.label, pixel);
        update();
    } else if (press.role == ChartPress::Role::Drag) {
        emit dragged(*press.hit, scene().layout().frames[*press.plot].toData(pixel));
    } else {
        setCursor(Qt::ClosedHandCursor);
        scene().pan(*press.plot, pixel - std::exchange(press.pixel, pixel));
        showZoom();
    }
}

void ChartView::endPress() {
    const std::optional<ChartPress> press = std::exchange(m_state->press, std::nullopt);
    if (!press || press->role == ChartPress::Role::Click) {
        return;
    }
    unsetCursor();
    if (press->label) {
        emit labelMoved(*press->label);
    } else if (press->role == ChartPress::Role::Drag) {
        scene().hold(std::nullopt);
        update();
        emit dragFinished();
    }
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

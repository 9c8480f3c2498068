#include "core/charts/chart_hits.h"
#include "ui/charts/chart_view_state.h"
#include "ui/charts/pointing.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace ridgepoint {
namespace {

constexpr double zoomPerNotch = 1.25;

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

} // namespace ridgepoint

#pragma once

#include "ui/charts/chart_tab.h"
#include "ui/charts/chart_view.h"
#include "ui/document/document.h"

#include <QMouseEvent>
#include <QTest>

#include <algorithm>

namespace ridgepoint::test {

inline void moveOver(QWidget& view, QPoint pixel, Qt::MouseButtons held = {}) {
    QMouseEvent event(QEvent::MouseMove, pixel, view.mapToGlobal(pixel), Qt::NoButton, held, {});
    QCoreApplication::sendEvent(&view, &event);
}

inline void dragOver(QWidget& view, QPoint from, QPoint to) {
    QTest::mousePress(&view, Qt::LeftButton, {}, from);
    moveOver(view, (from + to) / 2, Qt::LeftButton);
    moveOver(view, to, Qt::LeftButton);
    QTest::mouseRelease(&view, Qt::LeftButton, {}, to);
}

inline void scrollOver(QWidget& view, QPoint pixel, int notches) {
    QWheelEvent event(pixel, view.mapToGlobal(pixel), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&view, &event);
}

/// One chart of the default workspace, on screen.
struct ChartRig {
    explicit ChartRig(Tab chart) : tab(document, chart) {
        tab.resize(800, 560);
        tab.show();
    }

    const Panel& panel(std::size_t index = 0) const { return view.chart().panels.at(index); }

    QPoint dotOf(int entry, Group group) const {
        const MarkTag tag{entry, static_cast<int>(group)};
        return view.positionOf(std::ranges::find(panel().dots, tag, &Dot::tag)->at);
    }

    void moveTo(QPoint pixel) const { moveOver(view, pixel); }
    void drag(QPoint from, QPoint to) const { dragOver(view, from, to); }
    void scroll(QPoint pixel, int notches) const { scrollOver(view, pixel, notches); }

    Document document{defaultWorkspace()};
    ChartTab tab;
    ChartView& view = tab.view();
};

} // namespace ridgepoint::test

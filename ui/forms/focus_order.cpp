#include "ui/forms/focus_order.h"

#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

#include <algorithm>

namespace ridgepoint {
namespace {

/// A splitter and a tab widget restack their children, so the order of those says nothing.
QWidgetList childrenAsSeen(QWidget& widget) {
    QWidgetList children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    if (const auto* splitter = qobject_cast<QSplitter*>(&widget)) {
        std::ranges::stable_sort(children, {}, [splitter](QWidget* child) { return splitter->indexOf(child); });
    } else if (const auto* tabs = qobject_cast<QTabWidget*>(&widget)) {
        children.move(children.indexOf(tabs->tabBar()), 0);
    }
    return children;
}

void chain(QWidget& widget, QWidget*& previous) {
    // Also those that Tab skips for now, such as a list's other rows.
    if (widget.focusPolicy() != Qt::NoFocus && widget.focusProxy() == nullptr) {
        if (previous != nullptr) {
            QWidget::setTabOrder(previous, &widget);
        }
        previous = &widget;
    }
    for (QWidget* child : childrenAsSeen(widget)) {
        if (!child->isWindow()) {
            chain(*child, previous);
        }
    }
}

} // namespace

void orderFocusByTree(QWidget& root) {
    QWidget* previous = nullptr;
    chain(root, previous);
}

} // namespace ridgepoint

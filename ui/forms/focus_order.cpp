#include "ui/forms/focus_order.h"

#include <QWidget>

namespace ridgepoint {
namespace {

void chain(QWidget& widget, QWidget*& previous) {
    if ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr) {
        if (previous != nullptr) {
            QWidget::setTabOrder(previous, &widget);
        }
        previous = &widget;
    }
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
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

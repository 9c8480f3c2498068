#pragma once

#include <QBoxLayout>
#include <QScrollArea>

namespace ridgepoint {

/// A thin line across a column.
QWidget* makeDivider();

/// The layout of `widget`, or with null one to go inside another. By default it has no margins, and the usual gaps.
QVBoxLayout* makeColumn(QWidget* widget, const QMargins& margins = {}, int spacing = -1);
QHBoxLayout* makeRow(QWidget* widget, const QMargins& margins = {}, int spacing = -1);

/// Gives the widget a layout without margins or gaps.
inline QVBoxLayout* tightColumn(QWidget* widget) {
    return makeColumn(widget, {}, 0);
}

/// Makes an area frameless, as wide as its room, and scrolling only up and down.
void scrollAsColumn(QScrollArea& area, QWidget* content);
QScrollArea* makeScrollColumn(QWidget* content);

/// Sizes a window in heights of a line of its text, as far as its screen allows.
void resizeInLines(QWidget& window, int width, int height);

} // namespace ridgepoint

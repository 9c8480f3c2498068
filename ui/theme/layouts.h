#pragma once

#include <QScrollArea>

class QVBoxLayout;

namespace ridgepoint {

/// A thin line across a column.
class Divider : public QWidget {
public:
    explicit Divider(QWidget* parent = nullptr);
};

/// Gives the widget a layout without margins or gaps.
QVBoxLayout* tightColumn(QWidget* widget);

/// Makes an area frameless, as wide as its room, and scrolling only up and down.
void scrollAsColumn(QScrollArea& area, QWidget* content);
QScrollArea* makeScrollColumn(QWidget* content);

/// Sizes a window in heights of a line of its text, as far as its screen allows.
void resizeInLines(QWidget& window, int width, int height);

} // namespace ridgepoint

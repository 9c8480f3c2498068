#include "ui/theme/layouts.h"

#include <QScreen>

namespace ridgepoint {

QWidget* makeDivider() {
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    return line;
}

QVBoxLayout* makeColumn(QWidget* widget, const QMargins& margins, int spacing) {
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    return layout;
}

QHBoxLayout* makeRow(QWidget* widget, const QMargins& margins, int spacing) {
    auto* layout = new QHBoxLayout(widget);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    return layout;
}

void scrollAsColumn(QScrollArea& area, QWidget* content) {
    area.setFrameShape(QFrame::NoFrame);
    area.setFocusPolicy(Qt::NoFocus);
    area.setWidgetResizable(true);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area.setWidget(content);
}

QScrollArea* makeScrollColumn(QWidget* content) {
    auto* area = new QScrollArea;
    scrollAsColumn(*area, content);
    return area;
}

void resizeInLines(QWidget& window, int width, int height) {
    const QSize wanted = QSize(width, height) * window.fontMetrics().height();
    window.resize(wanted.boundedTo(window.screen()->availableSize()));
}

} // namespace ridgepoint

#include "ui/theme/layouts.h"

#include <QScreen>
#include <QVBoxLayout>

namespace ridgepoint {

Divider::Divider(QWidget* parent) : QWidget(parent) {
    setFixedHeight(1);
    setBackgroundRole(QPalette::Mid);
    setAutoFillBackground(true);
}

QVBoxLayout* tightColumn(QWidget* widget) {
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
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

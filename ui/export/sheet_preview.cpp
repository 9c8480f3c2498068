#include "ui/export/sheet_preview.h"

#include "ui/charts/chart_view.h"

#include <QPainter>

namespace ridgepoint {

SheetPreview::SheetPreview(QWidget* parent) : QWidget(parent), m_view(new ChartView(this)) {
    setMinimumSize(360, 280);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SheetPreview::setSheet(const ChartSheet& sheet) {
    m_inches = sheet.inches();
    m_view->setPaper(sheet.layout().style, sheet.layout().size);
    m_view->setChart(sheet.chart());
    placeView();
}

/// A transparent sheet shows the checks under it.
void SheetPreview::paintEvent(QPaintEvent* /*event*/) {
    constexpr int check = 8;
    QPixmap checks(2 * check, 2 * check);
    checks.fill(Qt::white);
    for (const int corner : {0, check}) {
        QPainter(&checks).fillRect(corner, corner, check, check, QColor(0xe4e6e9));
    }
    const ChartColours colours(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colours.tint(colours.text(), 0.14));
    painter.fillRect(m_view->geometry(), checks);
}

void SheetPreview::resizeEvent(QResizeEvent* /*event*/) {
    placeView();
}

void SheetPreview::placeView() {
    QRect place(
        {},
        m_inches.scaled(QSizeF(size().shrunkBy({14, 14, 14, 14})), Qt::KeepAspectRatio).toSize().expandedTo({1, 1}));
    place.moveCenter(rect().center());
    m_view->setGeometry(place);
    update();
}

} // namespace ridgepoint

#include "ui/export/sheet_preview.h"

#include <QPainter>

namespace ridgepoint {

SheetPreview::SheetPreview(QWidget* parent) : QWidget(parent) {
    setMinimumSize(360, 280);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SheetPreview::setSheet(ChartSheet sheet) {
    m_sheet = std::move(sheet);
    m_image = {};
    update();
}

void SheetPreview::paintEvent(QPaintEvent* /*event*/) {
    const ChartColours colours(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colours.tint(colours.text(), 0.14));
    if (!m_sheet) {
        return;
    }
    const QSizeF fitted = m_sheet->inches().scaled(QSizeF(size().shrunkBy({14, 14, 14, 14})), Qt::KeepAspectRatio);
    const double dpi = devicePixelRatioF() * fitted.width() / m_sheet->inches().width();
    if (m_image.size() != m_sheet->pixels(dpi)) {
        // Drawn larger and then scaled down, as a viewer would, so that small type stays even.
        m_image = m_sheet->image(2 * dpi).scaled(m_sheet->pixels(dpi), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        m_image.setDevicePixelRatio(devicePixelRatioF());
    }
    painter.drawImage(QPoint(qRound((width() - fitted.width()) / 2), qRound((height() - fitted.height()) / 2)),
                      m_image);
}

} // namespace ridgepoint

#pragma once

#include "ui/export/chart_sheet.h"

#include <QWidget>

namespace ridgepoint {

/// A sheet as it will be exported, scaled to fit.
class SheetPreview : public QWidget {
public:
    explicit SheetPreview(QWidget* parent = nullptr);

    void setSheet(ChartSheet sheet);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<ChartSheet> m_sheet;
    QImage m_image; // of the sheet at the size last painted
};

} // namespace ridgepoint

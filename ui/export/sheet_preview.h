#pragma once

#include "ui/export/chart_sheet.h"

#include <QWidget>

namespace ridgepoint {

class ChartView;

/// A sheet as it will be exported, scaled to fit.
class SheetPreview : public QWidget {
public:
    explicit SheetPreview(QWidget* parent = nullptr);

    void setSheet(const ChartSheet& sheet);
    ChartView& view() const { return *m_view; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeView();

    ChartView* m_view;
    QSizeF m_inches{1, 1};
};

} // namespace ridgepoint

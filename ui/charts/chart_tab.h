#pragma once

#include "core/charts/chart.h"
#include "core/workspace/workspace.h"

#include <QWidget>

namespace ridgepoint {

class ChartView;
class Document;

/// A chart of a step, rebuilt on each change while it is visible. A click selects the mark's scenario and operation.
/// Dragging a roof changes that device's bandwidth or peak, as one step of the history.
class ChartTab : public QWidget {
    Q_OBJECT

public:
    ChartTab(Document& document, Tab chart);
    ChartView& view() const { return *m_view; }
    Tab chart() const { return m_chart; }

signals:
    void refreshed();

protected:
    bool event(QEvent* event) override;

private:
    void refresh();
    void select(const ChartHit& hit);

    Document& m_document;
    Tab m_chart;
    ChartView* m_view;
};

} // namespace ridgepoint

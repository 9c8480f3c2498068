#pragma once

#include "core/charts/chart.h"

#include <QWidget>

#include <functional>

namespace ridgepoint {

class ChartView;
class Document;

/// A chart of the document, rebuilt on each change while it is visible. A click selects the mark's scenario and
/// operation.
class ChartTab : public QWidget {
    Q_OBJECT

public:
    ChartTab(Document& document, const QString& viewName, std::function<Chart()> buildChart);
    ChartView& view() const { return *m_view; }

protected:
    bool event(QEvent* event) override;

private:
    void refresh();
    void select(const ChartHit& hit);

    Document& m_document;
    std::function<Chart()> m_buildChart;
    ChartView* m_view;
};

/// Dragging a roof changes that device's bandwidth or peak, as one step of the history.
ChartTab* makeRooflineTab(Document& document);
ChartTab* makeTimeTab(Document& document);
ChartTab* makeMemoryTab(Document& document);

} // namespace ridgepoint

#pragma once

#include "core/charts/chart.h"

#include <QWidget>

namespace ridgepoint {

class ChartView;
class Document;

/// A chart of the document, rebuilt on each change while it is visible. A click selects the mark's scenario and
/// operation.
class ChartTab : public QWidget {
    Q_OBJECT

public:
    ChartView& view() const { return *m_view; }

protected:
    ChartTab(Document& document, const QString& viewName, QWidget* parent);

    virtual Chart buildChart() const = 0;
    Document& document() const { return m_document; }
    bool event(QEvent* event) override;

private:
    void refresh();
    void select(const ChartHit& hit);

    Document& m_document;
    ChartView* m_view;
};

} // namespace ridgepoint

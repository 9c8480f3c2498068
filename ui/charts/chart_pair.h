#pragma once

#include "core/workspace/workspace.h"

#include <QWidget>

#include <array>

namespace ridgepoint {

class ChartTab;
class Document;

/// Two charts on one page: both where it is tall, and otherwise the one that the document's view names.
class ChartPair : public QWidget {
    Q_OBJECT

public:
    ChartPair(Document& document, Tab upper, Tab lower);

    bool showsBoth() const;

signals:
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCharts();
    void shareHeight();

    Document& m_document;
    std::array<ChartTab*, 2> m_charts;
};

} // namespace ridgepoint

#pragma once

#include "core/charts/chart.h"
#include "core/sweep/sweep.h"
#include "ui/analysis/latest_job.h"
#include "ui/document/document.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace ridgepoint {

class AxisEditor;
class ChartView;
class TextLabel;

/// Any result against one setting or two. A click on the chart adopts that point.
class SweepPanel : public QWidget {
    Q_OBJECT

public:
    explicit SweepPanel(Document& document, QWidget* parent = nullptr);

    /// The chart alone.
    void setBare(bool bare);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeShortcuts();
    QLayout* makeControls();
    void changeSweep(const std::function<void(SweepView&)>& change);
    void changeAxis(std::size_t axis, const std::optional<std::string>& vary);
    void refresh();
    void compute(bool coarseFirst);
    void showControls();
    void showSweep(Sweep sweep, Chart chart);
    void showChart();
    void showNote(const QString& problem);
    void adopt(const ChartHit& hit);

    Document& m_document;
    std::vector<QToolButton*> m_shortcuts;
    QComboBox* m_result;
    std::array<AxisEditor*, 2> m_axes;
    QWidget* m_controls;
    ChartView* m_chart;
    TextLabel* m_note;
    QString m_premises; // of the chart that is shown
    std::optional<Workspace> m_asked;
    std::optional<Sweep> m_sweep;
    Chart m_unedited;
    bool m_isCurrent = false; // whether m_sweep is that of m_asked
    LatestJob m_job;
};

} // namespace ridgepoint

#pragma once

#include "core/measure/measurement.h"

#include <QDialog>

#include <future>

class QProgressBar;
class QStackedWidget;
class QTimer;

namespace ridgepoint {

class ChartView;
class Document;
class TextLabel;

/// Measures this computer's CPU in the background, shows its roofline, and offers it as a device.
class MeasureDialog : public QDialog {
    Q_OBJECT

public:
    explicit MeasureDialog(Document& document, QWidget* parent = nullptr, const MeasuringPlan& plan = {});
    ~MeasureDialog() override;

    /// Also cancels a measurement.
    void done(int result) override;

private:
    QWidget* makeIntroduction();
    QWidget* makeResults();
    QLayout* makeButtons();
    void start();
    void poll();
    void showResults(Measurement measurement);
    void refreshControls();
    void useAsDevice();

    Document& m_document;
    MeasuringPlan m_plan;
    std::optional<Measurement> m_measurement;
    Progress m_progress;
    std::future<std::optional<Measurement>> m_work; // valid while measuring; it ends before m_progress does

    QTimer* m_timer;
    QStackedWidget* m_pages;
    QProgressBar* m_progressBar;
    TextLabel* m_headline = nullptr;
    TextLabel* m_details = nullptr;
    TextLabel* m_warning = nullptr;
    ChartView* m_chart = nullptr;
    QPushButton* m_start = nullptr;
    QPushButton* m_cancel = nullptr;
    QPushButton* m_use = nullptr;
    QPushButton* m_close = nullptr;
};

} // namespace ridgepoint

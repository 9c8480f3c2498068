#pragma once

#include "ui/analysis/latest_job.h"
#include "ui/document/document.h"

#include <QTimer>
#include <QWidget>

namespace ridgepoint {

class AdviceView;
class TextLabel;

/// What would help the selected scenario, kept up to date in the background.
class AdvicePanel : public QWidget {
    Q_OBJECT

public:
    explicit AdvicePanel(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeCalibrationRow();
    QLayout* makeQuestionButtons();
    void follow();
    void refresh();

    Document& m_document;
    AdviceView* m_view;
    TextLabel* m_calibration;
    QWidget* m_calibrationRow;
    std::optional<Scenario> m_asked;
    QTimer m_dragPace;
    LatestJob m_job;
};

} // namespace ridgepoint

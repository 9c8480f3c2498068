#pragma once

#include "core/check/check.h"
#include "ui/document/document.h"

#include <QDialog>

class QLineEdit;
class QScrollArea;

namespace ridgepoint {

class ChartView;
class TextLabel;

/// Judges a rate against the selected scenario as it is typed. It deletes itself when it is closed.
class CheckDialog : public QDialog {
    Q_OBJECT

public:
    explicit CheckDialog(Document& document, QWidget* parent = nullptr);

    /// As if it were typed.
    void setRate(const QString& text);

private:
    QLayout* makeFooter();
    void refresh();
    QWidget* makeFindings(const RateCheck& check);
    QLayout* makeExplanation(const Explanation& explanation);
    void replaceSelected(const QString& undoText, const Scenario& scenario);

    Document& m_document;
    std::optional<RateCheck> m_check;
    TextLabel* m_job;
    QLineEdit* m_rate;
    QScrollArea* m_findings;
    ChartView* m_chart;
    TextLabel* m_calibrationNote;
    QPushButton* m_calibrate;
};

} // namespace ridgepoint

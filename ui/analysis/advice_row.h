#pragma once

#include "ui/analysis/advice_view.h"

class QToolButton;

namespace ridgepoint {

/// One change: its figures, its reason, and buttons to apply it or to compare it with the job as it is.
class AdviceRow : public QWidget {
    Q_OBJECT

public:
    explicit AdviceRow(QWidget* parent = nullptr);

    void setAdvice(const AdviceList& list, const Advice& advice, AdviceView::Lead lead);
    const Advice& advice() const { return m_advice; }

signals:
    void chosen(bool asNewScenario);

private:
    Advice m_advice;
    TextLabel* m_figure;
    TextLabel* m_change;
    TextLabel* m_alongWith;
    TextLabel* m_detail;
    TextLabel* m_how;
    QToolButton* m_apply;
    QToolButton* m_add;
};

} // namespace ridgepoint

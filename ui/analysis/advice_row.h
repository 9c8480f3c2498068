#pragma once

#include "ui/analysis/advice_view.h"

class QAction;
class QToolButton;

namespace ridgepoint {

/// One change, with its figures and its reason. Its buttons show while it is the current row, or under the mouse.
class AdviceRow : public QWidget {
    Q_OBJECT

public:
    explicit AdviceRow(QWidget* parent = nullptr);

    void setAdvice(const AdviceList& list, const Advice& advice, AdviceView::Lead lead);
    const Advice& advice() const { return m_advice; }

    /// The current row is the list's one stop for Tab.
    void setCurrent(bool current);
    bool isCurrent() const { return m_current; }

signals:
    void chosen(bool asNewScenario);
    void focused();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void makeActions();
    void showButtons();

    Advice m_advice;
    TextLabel* m_figure;
    TextLabel* m_change;
    TextLabel* m_alongWith;
    TextLabel* m_detail;
    TextLabel* m_how;
    QToolButton* m_apply;
    QToolButton* m_add;
    QAction* m_copy = nullptr;
    bool m_current = false;
};

} // namespace ridgepoint

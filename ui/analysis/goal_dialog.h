#pragma once

#include "ui/analysis/latest_job.h"
#include "ui/document/document.h"

#include <QDialog>

class QLineEdit;
class QRadioButton;

namespace ridgepoint {

class AdviceView;

/// "What is the largest model that fits?" and "What finishes by my deadline?". It deletes itself when it is closed.
class GoalDialog : public QDialog {
    Q_OBJECT

public:
    explicit GoalDialog(Document& document, QWidget* parent = nullptr);

private:
    void refresh();

    Document& m_document;
    QRadioButton* m_largest;
    QLineEdit* m_deadline;
    AdviceView* m_view;
    LatestJob m_job;
};

} // namespace ridgepoint

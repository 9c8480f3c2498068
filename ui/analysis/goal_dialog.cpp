#include "ui/analysis/goal_dialog.h"

#include "core/advice/goals.h"
#include "ui/analysis/advice_view.h"
#include "ui/theme/layouts.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

namespace ridgepoint {

GoalDialog::GoalDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_largest(new QRadioButton(tr("What is the &largest model that fits?"))),
      m_deadline(new QLineEdit("12 h")), m_view(new AdviceView(document)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Largest Model and Deadline"));
    auto* inTime = new QRadioButton(tr("What finishes by my &deadline?"));
    inTime->setObjectName("goal.in_time");
    m_largest->setChecked(true);
    m_deadline->setObjectName("goal.deadline");
    m_deadline->setAccessibleName(tr("Deadline"));
    m_deadline->setToolTip(tr("A length of time, such as 90 min, 12 h or 3 days"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);

    auto* deadlineLine = new QHBoxLayout;
    deadlineLine->addWidget(inTime);
    deadlineLine->addWidget(m_deadline);
    deadlineLine->addStretch(1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_largest);
    layout->addLayout(deadlineLine);
    layout->addWidget(new JobProgressBar(m_job));
    layout->addWidget(m_view, 1);
    layout->addWidget(buttons);
    resizeInLines(*this, 34, 32);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_largest, &QRadioButton::toggled, this, &GoalDialog::refresh);
    connect(m_deadline, &QLineEdit::textChanged, this, [this, inTime] {
        inTime->setChecked(true);
        refresh();
    });
    connect(&document, &Document::changed, this, &GoalDialog::refresh);
    connect(&m_job, &LatestJob::failed, this, [this](const QString& message) { m_view->showMessage(message, true); });
    refresh();
}

void GoalDialog::refresh() {
    m_job.start([this, job = m_document.selectedScenario(), largest = m_largest->isChecked(),
                 deadline = m_deadline->text().toStdString()](Progress&) {
        const AdviceList answer = largest ? largestModels(job) : meetDeadline(job, parseDeadline(deadline));
        return [this, job, answer] { m_view->setAdvice(job, answer, AdviceView::Lead::Time); };
    });
}

} // namespace ridgepoint

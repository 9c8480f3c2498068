#include "ui/analysis/advice_panel.h"

#include "core/check/check.h"
#include "ui/analysis/advice_view.h"
#include "ui/analysis/check_dialog.h"
#include "ui/analysis/goal_dialog.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QPushButton>
#include <QToolButton>

namespace ridgepoint {
namespace {

/// Nobody reads a list at the rate at which a slider moves, and laying it out would slow the charts.
constexpr int dragPaceMs = 200;

} // namespace

AdvicePanel::AdvicePanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_view(new AdviceView(document)),
      m_calibration(makeParagraph({}, Tone::Accent)), m_calibrationRow(makeCalibrationRow()) {
    QVBoxLayout* layout = makeColumn(this, {10, 8, 4, 6}, 2);
    layout->addWidget(makeHeading(tr("What would help")));
    layout->addWidget(new JobProgressBar(m_job));
    layout->addWidget(m_calibrationRow);
    layout->addWidget(m_view, 1);
    layout->addLayout(makeQuestionButtons());

    m_dragPace.setSingleShot(true);
    m_dragPace.setInterval(dragPaceMs);
    connect(&m_dragPace, &QTimer::timeout, this, &AdvicePanel::refresh);
    connect(&document, &Document::changed, this, &AdvicePanel::follow);
    connect(&document, &Document::gestureEnded, this, &AdvicePanel::refresh);
    connect(&m_job, &LatestJob::failed, this, [this](const QString& message) { m_view->showMessage(message, true); });
}

void AdvicePanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

QWidget* AdvicePanel::makeCalibrationRow() {
    m_calibration->setObjectName("calibration");
    m_calibration->setEmphasis(0.92);
    auto* remove = makeButton<QToolButton>("calibration.remove", tr("Remove"));
    remove->setAccessibleName(tr("Remove the calibration"));
    connect(remove, &QToolButton::clicked, this, [this] {
        m_document.editSelected(tr("Remove the calibration"), [](Scenario& scenario) { scenario.calibration.reset(); });
    });
    auto* row = new QWidget;
    QHBoxLayout* layout = makeRow(row, {0, 0, 4, 4});
    layout->addWidget(m_calibration, 1);
    layout->addWidget(remove);
    return row;
}

QLayout* AdvicePanel::makeQuestionButtons() {
    QHBoxLayout* buttons = makeRow(nullptr, {0, 4, 4, 0}, 4);
    const auto add = [&](const char* name, const QString& text, const QString& tip, auto makeDialog) {
        QPushButton* button = makeButton(name, text, tip);
        connect(button, &QPushButton::clicked, this, [makeDialog] { makeDialog()->show(); });
        buttons->addWidget(button);
    };
    add("advice.goals", tr("Size or deadline…"),
        tr("What is the largest model that fits? What finishes by my deadline?"),
        [this] { return new GoalDialog(m_document, this); });
    add("advice.check", tr("Check a rate…"), tr("Is a measured or advertised rate plausible?"),
        [this] { return new CheckDialog(m_document, this); });
    return buttons;
}

void AdvicePanel::follow() {
    if (!m_document.isInGesture()) {
        refresh();
    } else if (!m_dragPace.isActive()) {
        m_dragPace.start();
    }
}

void AdvicePanel::refresh() {
    const Scenario& job = m_document.selectedScenario();
    if (!isVisible() || m_asked == job) {
        return;
    }
    m_asked = job;
    m_calibrationRow->setVisible(job.calibration.has_value());
    m_calibration->setText(job.calibration ? toQString(calibrationSentence(*job.calibration)) : QString());
    const auto lead = m_document.selectedEstimate().memory.fits ? AdviceView::Lead::Speedup : AdviceView::Lead::Time;
    m_job.start([this, job, lead](Progress&) {
        return
            [this, job, lead, advice = withBandwidthFirst(advise(job), job)] { m_view->setAdvice(job, advice, lead); };
    });
}

} // namespace ridgepoint

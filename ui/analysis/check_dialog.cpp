#include "ui/analysis/check_dialog.h"

#include "core/charts/check_chart.h"
#include "core/explain/verdict.h"
#include "core/text/input_error.h"
#include "ui/charts/chart_view.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace ridgepoint {
namespace {

constexpr EnumArray<RateVerdict, Tone> verdictTones{{Tone::Good, Tone::Warning, Tone::Warning, Tone::Bad}};

QPushButton* makeSideButton(const QString& name, const QString& text) {
    QPushButton* button = makeButton(name, text);
    button->setAutoDefault(false); // Enter after typing a rate must not close or change anything
    return button;
}

QLayout* makeArithmetic(const RateCheck& check) {
    auto* sums = new QFormLayout;
    sums->setVerticalSpacing(2);
    sums->setRowWrapPolicy(QFormLayout::WrapLongRows);
    for (const ArithmeticLine& line : check.arithmetic) {
        sums->addRow(new TextLabel(toQString(line.label), Tone::Muted), new TextLabel(toQString(line.sum)));
    }
    return sums;
}

QWidget* makeMessage(const QString& text, Tone tone) {
    TextLabel* message = makeParagraph(text, tone);
    message->setObjectName("check.message");
    message->setAlignment(Qt::AlignTop);
    return message;
}

} // namespace

CheckDialog::CheckDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_job(makeParagraph()), m_rate(new QLineEdit), m_findings(new QScrollArea),
      m_chart(new ChartView), m_calibrationNote(makeParagraph({}, Tone::Muted)),
      m_calibrate(makeSideButton("check.calibrate", tr("Cali&brate to This Rate"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Check a Rate"));
    m_rate->setObjectName("check.rate");
    m_rate->setPlaceholderText(tr("1,200 tokens/s, 3.5 samples/s, 2.1 it/s, 4.8 s/it, 4h12m, or a progress line"));
    if (const auto& calibration = document.selectedScenario().calibration) {
        m_rate->setText(toQString(calibration->measured));
    }
    m_findings->setWidgetResizable(true);
    m_findings->setFrameShape(QFrame::NoFrame);
    m_findings->setAccessibleName(tr("Findings"));

    auto* question = new QFormLayout;
    question->addRow(tr("Scenario"), m_job);
    question->addRow(tr("&Rate"), m_rate);
    auto* answer = new QHBoxLayout;
    answer->addWidget(m_findings, 1);
    answer->addWidget(m_chart, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(question);
    layout->addLayout(answer, 1);
    layout->addLayout(makeFooter());
    resizeInLines(*this, 64, 36);
    m_rate->setFocus();

    connect(m_rate, &QLineEdit::textChanged, this, &CheckDialog::refresh);
    connect(&document, &Document::changed, this, &CheckDialog::refresh);
    refresh();
}

void CheckDialog::setRate(const QString& text) {
    m_rate->setText(text);
}

QLayout* CheckDialog::makeFooter() {
    QPushButton* close = makeSideButton("check.close", tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_calibrate, &QPushButton::clicked, this,
            [this] { replaceSelected(tr("Calibrate"), Scenario(*m_check->calibrated)); });
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_calibrationNote, 1);
    footer->addWidget(m_calibrate);
    footer->addWidget(close);
    return footer;
}

void CheckDialog::refresh() {
    const Scenario& scenario = m_document.selectedScenario();
    const Workspace& workspace = m_document.workspace();
    m_job->setText(tr("%1: %2").arg(toQString(scenarioLabels(workspace)[workspace.view.selected]),
                                    toQString(verdict(scenario, m_document.selectedEstimate()).job)));
    m_check.reset();
    if (QWidget* old = m_findings->takeWidget()) {
        old->deleteLater(); // one of its buttons may be what caused this
    }
    try {
        if (m_rate->text().trimmed().isEmpty()) {
            m_findings->setWidget(makeMessage(
                tr("Type a measured or advertised rate as your trainer prints it, or the time of the whole run. It is "
                   "held against the selected scenario, so describe the run there."),
                Tone::Muted));
        } else {
            m_check = checkRate(scenario, parseMeasuredRate(m_rate->text().toStdString()));
            m_findings->setWidget(makeFindings(*m_check));
        }
    } catch (const InputError& error) {
        m_findings->setWidget(makeMessage(toQString(error.what()), Tone::Warning));
    }
    m_chart->setChart(checkChart(scenario, workspace.entries[workspace.view.selected].colour, m_check));

    const bool isCalibrated = m_check && m_check->calibrated == scenario;
    m_calibrate->setEnabled(m_check && m_check->calibrated && !isCalibrated);
    m_calibrationNote->setText(toQString(isCalibrated ? calibrationSentence(*scenario.calibration)
                                         : m_check    ? m_check->calibrationNote
                                                      : std::string()));
}

QWidget* CheckDialog::makeFindings(const RateCheck& check) {
    auto* label = new TextLabel(toQString(rateVerdictLabel(check.verdict)), verdictTones[check.verdict]);
    label->setObjectName("check.verdict");
    label->setEmphasis(1.3, QFont::Bold);
    auto* findings = new QWidget;
    QVBoxLayout* layout = makeColumn(findings, {0, 4, 8, 0});
    layout->addWidget(label);
    layout->addWidget(makeParagraph(toQString(check.summary)));
    layout->addLayout(makeArithmetic(check));
    if (check.verdict == RateVerdict::Plausible) {
        layout->addSpacing(6);
        layout->addWidget(makeParagraph(tr("The run is healthy for these settings. Calibrate to it, and “What would "
                                           "help” shows which changes would make it faster.")));
    }
    if (!check.explanations.empty()) {
        layout->addSpacing(6);
        layout->addWidget(makeHeading(tr("What would explain it")));
    }
    for (const Explanation& explanation : check.explanations) {
        layout->addLayout(makeExplanation(explanation));
    }
    layout->addStretch();
    return findings;
}

QLayout* CheckDialog::makeExplanation(const Explanation& explanation) {
    const QString sentence = toQString(explanation.sentence);
    QPushButton* apply = makeSideButton("check.apply", tr("Apply"));
    apply->setAccessibleDescription(sentence);
    connect(apply, &QPushButton::clicked, this, [this, explanation] {
        const bool isRestated = explanation.rate != m_check->measured;
        replaceSelected(tr("Correct the description"), explanation.scenario);
        if (isRestated) {
            m_rate->setText(toQString(spellRate(explanation.rate)));
        }
        m_rate->setFocus();
    });
    auto* line = new QHBoxLayout;
    line->addWidget(makeParagraph(sentence), 1);
    line->addWidget(apply, 0, Qt::AlignTop);
    if (!explanation.isCorrection) {
        apply->hide();
    }
    return line;
}

void CheckDialog::replaceSelected(const QString& undoText, const Scenario& scenario) {
    m_document.adopt(undoText, [&](Workspace& workspace) { workspace.selected() = scenario; });
}

} // namespace ridgepoint

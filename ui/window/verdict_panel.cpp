#include "ui/window/verdict_panel.h"

#include "core/compare/contrast.h"
#include "core/explain/verdict.h"
#include "ui/accuracy/accuracy_dialog.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"
#include "ui/window/warning_list.h"

#include <QEvent>
#include <QPushButton>
#include <QRegularExpression>

namespace ridgepoint {
namespace {

/// It breaks only between its parts. A job that does not fit gives its time below.
QString headlineHtml(const Verdict& answer, const QPalette& palette) {
    QStringList parts{"<b>" + tonedHtml(answer.fit, answer.fits ? Tone::Good : Tone::Bad, palette) + "</b>"};
    if (answer.fits) {
        parts << "<b>" + toHtml(answer.time) + "</b> " + tonedHtml("(" + answer.range + ")", Tone::Muted, palette)
              << toHtml(answer.rate);
    }
    parts << toHtml(answer.memory);
    return "<nobr>" + parts.join(tonedHtml(" ·", Tone::Muted, palette) + "</nobr> <nobr>") + "</nobr>";
}

/// A line must not break between a number and its unit.
QString withUnitsUnbroken(QString text) {
    static const QRegularExpression spaceAfterNumber(R"((?<=\d) (?=\p{L}))");
    return text.replace(spaceAfterNumber, QChar(QChar::Nbsp));
}

/// The baseline is compared with its first visible rival, and any other scenario with the baseline.
std::optional<std::size_t> rivalOf(const Workspace& workspace) {
    if (workspace.view.selected != workspace.view.baseline) {
        return workspace.view.baseline;
    }
    for (std::size_t index = 0; index < workspace.entries.size(); ++index) {
        if (index != workspace.view.selected && workspace.entries[index].visible) {
            return index;
        }
    }
    return std::nullopt;
}

TextLabel* makeLine(const QString& name, Tone tone) {
    TextLabel* line = makeParagraph({}, tone);
    line->setObjectName(name);
    line->setMinimumWidth(1); // a long name must not widen the window
    return line;
}

} // namespace

VerdictPanel::VerdictPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_subject(makeLine("verdictSubject", Tone::Muted)),
      m_evidence(
          makeButton("evidence", {}, tr("Show the published runs nearest to this job, each with our prediction"))),
      m_headline(makeLine("verdictHeadline", Tone::Normal)), m_summary(makeLine("verdictSummary", Tone::Normal)),
      m_warnings(new WarningList) {
    setObjectName("verdict");
    setAccessibleName(tr("Verdict"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_headline->setTextFormat(Qt::RichText);
    m_headline->setEmphasis(1.6);
    m_headline->setToolTip(
        plainToolTip(tr("Whether the job fits in memory, how long the whole run takes, its rate, and "
                        "the memory it needs on each device. A range like the one in brackets held "
                        "80% of the measured runs.")));

    QVBoxLayout* layout = makeColumn(this, {16, 10, 16, 8}, 3);
    QHBoxLayout* top = makeRow(nullptr);
    top->addWidget(m_subject, 1);
    top->addWidget(m_evidence, 0, Qt::AlignTop);
    layout->addLayout(top);
    layout->addWidget(m_headline);
    layout->addWidget(m_summary);
    layout->addWidget(m_warnings);
    layout->addStretch();

    m_evidence->setFlat(true);
    m_evidence->setCursor(Qt::PointingHandCursor);
    QFont asLink;
    asLink.setUnderline(true);
    m_evidence->setFont(asLink);
    connect(m_evidence, &QPushButton::clicked, this,
            [this] { (new AccuracyDialog(m_document, this, AccuracyDialog::Scope::Nearest))->show(); });
    connect(&document, &Document::changed, this, &VerdictPanel::refresh);
    connect(&document, &Document::gestureEnded, this, &VerdictPanel::refresh);
    connect(&document, &Document::stagingChanged, this, &VerdictPanel::refresh);
    refresh();
}

QString VerdictPanel::plainText() const {
    QStringList lines{m_subject->text(), m_headline->accessibleName(), m_summary->accessibleName()};
    for (const Warning& warning : m_warnings->warnings()) {
        lines << toQString(warning.sentence);
    }
    lines << toQString(scopeSentence());
    return lines.join('\n');
}

void VerdictPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && layout() != nullptr) {
        refresh();
    }
    QWidget::changeEvent(event);
}

void VerdictPanel::refresh() {
    // During a drag it only grows, or the chart below would jump up and down with each warning.
    setMinimumHeight(m_document.isInGesture() ? height() : 0);

    const Workspace& workspace = m_document.workspace();
    const Verdict answer = verdict(workspace.selected(), m_document.selectedEstimate());
    m_subject->setText(toQString(scenarioLabels(workspace)[workspace.view.selected] + " · " + answer.job));
    m_evidence->setVisible(m_document.veil() == Veil::None);
    if (m_document.veil() != Veil::None) {
        withhold();
        return;
    }
    m_evidence->setText(toQString(answer.evidence));
    m_headline->setText(headlineHtml(answer, palette()));
    m_headline->setAccessibleName(toQString(answer.headline()));
    const std::string own = answer.fits ? answer.reasons() : answer.timeWithEnoughMemory() + ' ' + answer.reasons();
    const QString summary = (toQString(own) + '\n' + comparison()).trimmed();
    m_summary->setText(withUnitsUnbroken(summary));
    m_summary->setAccessibleName(summary);
    m_warnings->setWarnings(warnings(workspace.selected(), m_document.selectedEstimate()));
}

void VerdictPanel::withhold() {
    const QString headline = tr("What do you expect?");
    m_headline->setText(tonedHtml(headline.toStdString(), Tone::Muted, palette()));
    m_headline->setAccessibleName(headline);
    m_summary->setText(tr("The verdict is back once you have answered."));
    m_summary->setAccessibleName(m_summary->text());
    m_warnings->setWarnings({});
}

QString VerdictPanel::comparison() const {
    const std::optional<std::size_t> rival = rivalOf(m_document.workspace());
    if (!rival) {
        return {};
    }
    const Workspace& workspace = m_document.workspace();
    const Estimate& own = m_document.selectedEstimate();
    const Estimate& other = m_document.estimates()[*rival];
    const Scenario& rivalJob = workspace.entries[*rival].scenario;
    return toQString(comparisonSentence(scenarioLabels(workspace)[*rival], other, own) + ' ' +
                     contrastSentence(workspace.selected(), own, rivalJob, other) + ' ' +
                     editedDeviceSentence(workspace.selected(), rivalJob));
}

} // namespace ridgepoint

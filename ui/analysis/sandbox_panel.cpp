#include "ui/analysis/sandbox_panel.h"

#include "core/base/mapped.h"
#include "core/explain/sandbox_work.h"
#include "core/workspace/sandbox_settings.h"
#include "ui/charts/chart_tab.h"
#include "ui/document/document.h"
#include "ui/forms/sandbox_controls.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QFormLayout>

namespace ridgepoint {

SandboxPanel::SandboxPanel(Document& document)
    : m_document(document),
      m_controls(new SandboxControls(document, mapped(sandboxSettings(), [](const auto& row) { return &row; }), 3)),
      m_lines(new QFormLayout), m_conclusion(makeParagraph()), m_meaning(makeParagraph({}, Tone::Muted)) {
    constexpr double sumScale = 0.94;
    m_lines->setVerticalSpacing(0);
    m_lines->setHorizontalSpacing(12);
    for (const ArithmeticLine& line : explainSandbox({}, document.selectedScenario()).lines) {
        auto* label = new TextLabel(toQString(line.label), Tone::Muted);
        TextLabel* sum = m_sums.emplace_back(makeParagraph());
        sum->setObjectName(QString("sandboxSum%1").arg(m_sums.size()));
        label->setEmphasis(sumScale);
        sum->setEmphasis(sumScale);
        m_lines->addRow(label, sum);
    }
    m_conclusion->setObjectName("sandboxConclusion");
    m_conclusion->setEmphasis(sumScale, QFont::Bold);
    QVBoxLayout* below = makeColumn(nullptr, {12, 0, 8, 6}, 2);
    below->addLayout(m_lines);
    below->addWidget(m_conclusion);
    below->addWidget(m_meaning);

    m_controls->setContentsMargins(4, 6, 4, 0);
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(m_controls);
    column->addWidget(new ChartTab(document, Tab::Sandbox), 1);
    column->addLayout(below);
    connect(&document, &Document::changed, this, &SandboxPanel::refresh);
    connect(&document, &Document::stagingChanged, this, &SandboxPanel::refresh);
}

void SandboxPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void SandboxPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Arithmetic arithmetic = explainSandbox(m_document.workspace().view.sandbox, m_document.selectedScenario());
    const bool isVeiled = m_document.veil() != Veil::None;
    for (std::size_t index = 0; index < m_sums.size(); ++index) {
        m_sums[index]->setText(isVeiled ? "?" : toQString(arithmetic.lines[index].sum));
    }
    m_conclusion->setText(toQString(isVeiled ? arithmetic.title : arithmetic.conclusion));
    m_meaning->setText(toQString(arithmetic.meaning));
    const std::optional<Staging>& staging = m_document.staging();
    const bool isInLesson = staging && staging->start.view.tab == Tab::Sandbox; // which has the controls that it needs
    m_controls->setVisible(!isInLesson);
    m_meaning->setVisible(!isInLesson);
}

} // namespace ridgepoint

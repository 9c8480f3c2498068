#include "ui/window/why_panel.h"

#include "core/explain/names.h"
#include "core/explain/verdict.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QComboBox>

#include <algorithm>

namespace ridgepoint {

WhyPanel::WhyPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_picker(new QComboBox), m_meaning(makeParagraph({}, Tone::Muted)),
      m_conclusion(makeParagraph()), m_sums(new QVBoxLayout) {
    setObjectName("why");
    m_picker->setObjectName("whyGroup");
    m_picker->setAccessibleName(tr("The work that is explained"));
    m_picker->setToolTip(plainToolTip(tr("Choose the work to explain, or click its dot on the roofline.")));
    m_picker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_meaning->setEmphasis(0.92);
    m_conclusion->setObjectName("whyConclusion");
    m_sums->setSpacing(0);

    QHBoxLayout* header = makeRow(nullptr, {10, 0, 10, 0}, 10);
    header->addWidget(makeHeading(tr("Why")));
    header->addWidget(m_picker, 1);

    auto* content = new QWidget;
    QVBoxLayout* column = makeColumn(content, {10, 0, 6, 8});
    column->addWidget(m_conclusion);
    column->addLayout(m_sums);
    column->addWidget(m_meaning);
    column->addStretch();
    QScrollArea* scroller = makeScrollColumn(content);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setAccessibleName(tr("Arithmetic"));

    QVBoxLayout* layout = makeColumn(this, {0, 6, 0, 0});
    layout->addLayout(header);
    layout->addWidget(scroller);

    connect(m_picker, &QComboBox::activated, this, [this](int index) { m_document.selectGroup(m_groups[index]); });
    connect(&document, &Document::changed, this, &WhyPanel::refresh);
    connect(&document, &Document::selectedGroupChanged, this, &WhyPanel::refresh);
}

void WhyPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void WhyPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    listGroups();
    const Arithmetic arithmetic =
        explainArithmetic(m_document.selectedScenario(), m_document.selectedEstimate(), m_document.selectedGroup());
    setAccessibleName(toQString(arithmetic.title));
    m_conclusion->setText(toQString(arithmetic.conclusion));
    m_conclusion->setVisible(arithmetic.conclusion !=
                             limitSentence(m_document.selectedEstimate())); // the verdict has it
    m_meaning->setText(toQString(arithmetic.meaning));
    showLines(arithmetic.lines);
}

void WhyPanel::listGroups() {
    std::vector<std::optional<Group>> groups{std::nullopt};
    for (const WorkTotal& total : allTotals(m_document.selectedEstimate())) {
        groups.push_back(total.group);
    }
    if (groups != m_groups) {
        m_groups = std::move(groups);
        m_picker->clear();
        for (const std::optional<Group> group : m_groups) {
            m_picker->addItem(toQString(groupLabel(group)));
        }
    }
    const auto selected = std::ranges::find(m_groups, m_document.selectedGroup());
    m_picker->setCurrentIndex(selected == m_groups.end() ? 0 : static_cast<int>(selected - m_groups.begin()));
}

void WhyPanel::showLines(const std::vector<ArithmeticLine>& lines) {
    while (m_lines.size() < lines.size()) {
        const Line line{makeParagraph({}, Tone::Muted), makeParagraph()};
        line.label->setEmphasis(0.88);
        line.sum->setContentsMargins(0, 0, 0, 4);
        m_sums->addWidget(line.label);
        m_sums->addWidget(line.sum);
        m_lines.push_back(line);
    }
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        const bool used = index < lines.size();
        if (used) {
            m_lines[index].label->setText(toQString(lines[index].label));
            m_lines[index].sum->setText(toQString(lines[index].sum));
        }
        m_lines[index].label->setVisible(used);
        m_lines[index].sum->setVisible(used);
    }
}

} // namespace ridgepoint

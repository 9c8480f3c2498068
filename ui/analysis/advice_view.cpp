#include "ui/analysis/advice_view.h"

#include "core/text/input_error.h"
#include "core/workspace/workspace_edits.h"
#include "ui/analysis/advice_row.h"
#include "ui/forms/focus_order.h"
#include "ui/theme/layouts.h"
#include "ui/theme/messages.h"
#include "ui/theme/text.h"

#include <QKeyEvent>
#include <QTimer>

#include <algorithm>

namespace ridgepoint {

AdviceView::AdviceView(Document& document, QWidget* parent)
    : QScrollArea(parent), m_document(document), m_summary(makeParagraph()) {
    auto* content = new QWidget;
    QVBoxLayout* layout = makeColumn(content, {0, 0, 4, 0}, 2);
    m_summary->setObjectName("advice.summary");
    layout->addWidget(m_summary);
    for (const AdviceKind kind : allAdviceKinds) {
        KindSection& section = m_sections[kind];
        section.heading = new TextLabel({}, kind == AdviceKind::Quality ? Tone::Warning : Tone::Normal);
        section.heading->setEmphasis(0.92, QFont::Bold);
        section.heading->setContentsMargins(0, 3, 0, 2);
        auto* group = new QWidget;
        section.layout = tightColumn(group);
        section.layout->addWidget(section.heading);
        layout->addWidget(group);
    }
    layout->addStretch();
    scrollAsColumn(*this, content);
    setAccessibleName(tr("Advice"));
    showMessage({}, false);
}

void AdviceView::setAdvice(const Scenario& job, AdviceList advice, Lead lead) {
    m_job = job;
    m_advice = std::move(advice);
    m_summary->setTone(Tone::Normal);
    m_summary->setText(toQString(m_advice.summary));

    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const std::string currentChange = m_currentChange; // hiding a row passes the focus to another
    for (const AdviceKind kind : allAdviceKinds) {
        showKind(kind, lead);
    }
    m_currentChange = currentChange;
    const std::vector<AdviceRow*> rows = shownRows();
    if (rows.empty()) {
        return;
    }
    const auto same = std::ranges::find(rows, currentChange, [](AdviceRow* row) { return row->advice().change(); });
    AdviceRow* current = same != rows.end() ? *same : rows.front();
    if (hadFocus) {
        moveTo(*current);
    }
    makeCurrent(current);
}

void AdviceView::keyPressEvent(QKeyEvent* event) {
    const std::vector<AdviceRow*> rows = shownRows();
    const auto current = std::ranges::find_if(rows, &AdviceRow::isCurrent);
    if (current == rows.end()) {
        QScrollArea::keyPressEvent(event);
        return;
    }
    switch (event->key()) {
    case Qt::Key_Up: moveTo(**std::ranges::prev(current, 1, rows.begin())); break;
    case Qt::Key_Down: moveTo(**std::ranges::next(current, 1, rows.end() - 1)); break;
    case Qt::Key_Home: moveTo(*rows.front()); break;
    case Qt::Key_End: moveTo(*rows.back()); break;
    default: QScrollArea::keyPressEvent(event);
    }
}

void AdviceView::showMessage(const QString& message, bool isError) {
    setAdvice({}, {message.toStdString(), {}}, Lead::Time);
    m_summary->setTone(isError ? Tone::Bad : Tone::Muted);
}

void AdviceView::showKind(AdviceKind kind, Lead lead) {
    KindSection& section = m_sections[kind];
    const std::size_t rowsBefore = section.rows.size();
    std::size_t used = 0;
    for (const Advice& item : m_advice.items) {
        if (item.kind == kind) {
            AdviceRow* row = used < section.rows.size() ? section.rows[used] : addRow(section);
            row->setAdvice(m_advice, item, lead);
            ++used;
        }
    }
    for (std::size_t index = 0; index < section.rows.size(); ++index) {
        section.rows[index]->setVisible(index < used);
    }
    if (section.rows.size() != rowsBefore) {
        orderFocusByTree(*window());
    }
    section.heading->setText(toQString(m_advice.heading(kind)));
    section.heading->setVisible(used > 0);
}

AdviceRow* AdviceView::addRow(KindSection& section) {
    auto* row = new AdviceRow;
    section.layout->addWidget(row);
    section.rows.push_back(row);
    connect(row, &AdviceRow::chosen, this, [this, row](bool asNewScenario) { take(row->advice(), asNewScenario); });
    connect(row, &AdviceRow::focused, this, [this, row] {
        m_currentChange = row->advice().change();
        makeCurrent(row);
    });
    return row;
}

std::vector<AdviceRow*> AdviceView::shownRows() const {
    std::vector<AdviceRow*> rows;
    for (const KindSection& section : m_sections.values) {
        std::ranges::remove_copy_if(section.rows, std::back_inserter(rows), &AdviceRow::isHidden);
    }
    return rows;
}

void AdviceView::makeCurrent(const AdviceRow* current) {
    for (const KindSection& section : m_sections.values) {
        for (AdviceRow* row : section.rows) {
            row->setCurrent(row == current);
        }
    }
}

void AdviceView::moveTo(AdviceRow& row) {
    row.setFocus();
    QTimer::singleShot(0, &row, [this, &row] { // once new advice has been laid out
        const bool isFirst = shownRows().empty() || shownRows().front() == &row;
        ensureWidgetVisible(isFirst ? static_cast<QWidget*>(m_summary) : &row, 0, fontMetrics().height());
    });
}

void AdviceView::take(Advice advice, bool asNewScenario) {
    if (m_document.selectedScenario() != m_job) {
        return; // newer advice is on its way, and this would undo the edit that asked for it
    }
    try {
        const QString undoText = toQString(advice.change());
        if (asNewScenario) {
            advice.scenario.name.clear();
            m_document.edit(undoText, [&](Workspace& workspace) { addScenario(workspace, advice.scenario); });
        } else {
            m_document.adopt(undoText, [&](Workspace& workspace) { takeOver(workspace, advice.scenario); });
        }
    } catch (const InputError& error) {
        showError(this, tr("The change cannot be made."), error);
    }
}

} // namespace ridgepoint

#include "ui/window/warning_list.h"

#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QPushButton>

namespace ridgepoint {
namespace {

constexpr std::size_t alwaysShown = 2;

} // namespace

WarningList::WarningList(QWidget* parent)
    : QWidget(parent), m_column(new QVBoxLayout), m_more(makeButton("moreWarnings", {})) {
    setObjectName("warnings");
    m_column->setSpacing(2);
    m_more->setFlat(true);
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_unfolded = !m_unfolded;
        refresh();
    });
    QHBoxLayout* layout = makeRow(this);
    layout->addLayout(m_column, 1);
    layout->addWidget(m_more, 0, Qt::AlignTop);
}

void WarningList::setWarnings(std::vector<Warning> warnings) {
    m_warnings = std::move(warnings);
    refresh();
}

void WarningList::refresh() {
    const std::size_t shown = m_unfolded ? m_warnings.size() : std::min(m_warnings.size(), alwaysShown);
    while (m_lines.size() < shown) {
        m_lines.push_back(makeParagraph());
        m_lines.back()->setEmphasis(0.92);
        m_lines.back()->setMinimumWidth(1);
        m_column->addWidget(m_lines.back());
    }
    for (std::size_t index = 0; index < m_lines.size(); ++index) {
        if (index < shown) {
            const bool caution = m_warnings[index].kind == WarningKind::Caution;
            m_lines[index]->setTone(caution ? Tone::Warning : Tone::Muted);
            m_lines[index]->setText((caution ? "⚠ " : "≈ ") + toQString(m_warnings[index].sentence));
        }
        m_lines[index]->setVisible(index < shown);
    }
    m_more->setText(m_unfolded ? tr("Fewer") : tr("%1 more").arg(m_warnings.size() - shown));
    m_more->setVisible(m_warnings.size() > alwaysShown);
}

} // namespace ridgepoint

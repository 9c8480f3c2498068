#include "ui/analysis/advice_row.h"

#include "core/units/format.h"
#include "ui/theme/text.h"

#include <QGridLayout>
#include <QToolButton>

namespace ridgepoint {

AdviceRow::AdviceRow(QWidget* parent)
    : QWidget(parent), m_figure(new TextLabel({}, Tone::Accent)), m_change(makeParagraph()),
      m_alongWith(makeParagraph()), m_detail(makeParagraph({}, Tone::Muted)), m_apply(new QToolButton),
      m_add(new QToolButton) {
    m_figure->setEmphasis(1, QFont::Bold);
    m_alongWith->setEmphasis(0.88);
    m_detail->setEmphasis(0.88);
    m_apply->setObjectName("advice.apply");
    m_apply->setText(tr("Apply"));
    m_apply->setToolTip(tr("Make this change to the selected scenario"));
    m_add->setObjectName("advice.add");
    m_add->setText("+");
    m_add->setAutoRaise(true);
    m_add->setFixedWidth(m_add->sizeHint().height());
    m_add->setToolTip(tr("Add as a new scenario, to compare it"));
    connect(m_apply, &QToolButton::clicked, this, [this] { emit chosen(false); });
    connect(m_add, &QToolButton::clicked, this, [this] { emit chosen(true); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 3);
    grid->setHorizontalSpacing(3);
    grid->setVerticalSpacing(0);
    grid->addWidget(m_figure, 0, 0);
    grid->addWidget(m_change, 0, 1);
    grid->addWidget(m_add, 0, 2);
    grid->addWidget(m_apply, 0, 3);
    grid->addWidget(m_alongWith, 1, 0, 1, 4);
    grid->addWidget(m_detail, 2, 0, 1, 4);
    grid->setColumnStretch(1, 1);
}

void AdviceRow::setAdvice(const Advice& advice, AdviceView::Lead lead) {
    m_advice = advice;
    const bool leadsWithTime = lead == AdviceView::Lead::Time;
    const QString change = toQString(advice.change());
    const QString speedup = toQString(formatSpeedup(advice.speedup));
    const QString time = toQString(formatDuration(advice.trainingTime));
    const QString memory = toQString(formatMemory(advice.memory));
    m_figure->setText(leadsWithTime ? time : speedup);
    m_figure->setMinimumWidth(m_figure->fontMetrics().horizontalAdvance(leadsWithTime ? "0.0 days " : "0.00x "));
    m_change->setText(toQString(advice.changes.front()));
    m_alongWith->setText("+ " + toQString(advice.change(1)));
    m_alongWith->setVisible(advice.changes.size() > 1);
    QStringList details{memory, toQString(advice.reason)};
    if (leadsWithTime) {
        details.prepend(speedup);
    }
    m_detail->setText(details.join(" · "));
    setToolTip(plainToolTip(
        tr("%1\nSpeed-up: %2\nTraining time: %3\nMemory per device: %4").arg(change, speedup, time, memory)));
    m_apply->setAccessibleName(tr("Apply: %1").arg(change));
    m_add->setAccessibleName(tr("Add as a new scenario: %1").arg(change));
}

} // namespace ridgepoint

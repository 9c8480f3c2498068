#include "ui/analysis/advice_row.h"

#include "core/text/format.h"
#include "ui/theme/text.h"

#include <QGridLayout>
#include <QPainter>
#include <QToolButton>
#include <fmt/ranges.h>

namespace ridgepoint {
namespace {

/// Two sheets with a plus on the front one. A bare plus would look like the one that joins changes.
class AddCopyButton : public QToolButton {
protected:
    void paintEvent(QPaintEvent* event) override {
        QToolButton::paintEvent(event);
        constexpr double gridSize = 15; // the glyph's units in a line of text
        const double scale = fontMetrics().height() / gridSize;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(QRectF(rect()).center());
        painter.scale(scale, scale);
        painter.setPen(QPen(palette().buttonText(), 1.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF{{-6, 3}, {-6, -6}, {3, -6}});
        painter.drawRoundedRect(QRectF(-3.5, -3.5, 10, 10), 1.5, 1.5);
        painter.drawLines(QList<QLineF>{{-1, 1.5, 4, 1.5}, {1.5, -1, 1.5, 4}});
    }
};

} // namespace

AdviceRow::AdviceRow(QWidget* parent)
    : QWidget(parent), m_figure(new TextLabel({}, Tone::Accent)), m_change(makeParagraph()),
      m_alongWith(makeParagraph()), m_detail(makeParagraph({}, Tone::Muted)), m_how(makeParagraph({}, Tone::Accent)),
      m_apply(makeButton<QToolButton>("advice.apply", tr("Apply"),
                                      tr("Make this change, as if you had made it in the form"))),
      m_add(makeButton<AddCopyButton>("advice.add", {}, tr("Add as a new scenario, to compare it"))) {
    m_figure->setEmphasis(1, QFont::Bold);
    m_alongWith->setEmphasis(0.88);
    m_detail->setEmphasis(0.88);
    m_how->setObjectName("advice.how");
    m_how->setEmphasis(0.88);
    m_how->setMinimumWidth(1); // a long switch must not widen the column
    m_how->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_add->setFixedSize(m_apply->sizeHint().height(), m_apply->sizeHint().height());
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
    grid->addWidget(m_how, 3, 0, 1, 4);
    grid->setColumnStretch(1, 1);
}

void AdviceRow::setAdvice(const AdviceList& list, const Advice& advice, AdviceView::Lead lead) {
    m_advice = advice;
    const bool leadsWithTime = lead == AdviceView::Lead::Time;
    const QString change = toQString(advice.change());
    const QString speedup = toQString(formatSpeedup(advice.speedup));
    const QString time = toQString(list.timeOf(advice));
    const QString memory = toQString(formatMemory(advice.memory));
    m_figure->setText(leadsWithTime ? time : speedup);
    m_figure->setMinimumWidth(m_figure->fontMetrics().horizontalAdvance(leadsWithTime ? "0.0 days " : "0.00x "));
    m_change->setText(toQString(advice.changes.front()));
    m_alongWith->setText("+ " + toQString(advice.change(1)));
    m_alongWith->setVisible(advice.changes.size() > 1);
    QStringList details{memory, toQString(advice.reason)};
    if (leadsWithTime && list.showsSpeedups()) {
        details.prepend(speedup);
    }
    m_detail->setText(details.join(" · "));
    m_how->setText(toQString(fmt::to_string(fmt::join(advice.switches, "\n"))));
    m_how->setToolTip(plainToolTip(toQString(advice.how().value_or(""))));
    m_how->setVisible(!advice.switches.empty());
    setToolTip(
        plainToolTip(list.showsSpeedups()
                         ? tr("%1\nSpeed-up: %2\nTime: %3\nMemory per device: %4").arg(change, speedup, time, memory)
                         : tr("%1\nTime: %2\nMemory per device: %3").arg(change, time, memory)));
    m_apply->setAccessibleName(tr("Apply: %1").arg(change));
    m_add->setAccessibleName(tr("Add as a new scenario: %1").arg(change));
}

} // namespace ridgepoint

#include "ui/analysis/advice_row.h"

#include "core/text/format.h"
#include "ui/theme/text.h"

#include <QAccessibleWidget>
#include <QAction>
#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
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

QAccessibleInterface* adviceAsListItem(const QString& /*className*/, QObject* object) {
    auto* row = qobject_cast<AdviceRow*>(object);
    return row != nullptr ? new QAccessibleWidget(row, QAccessible::ListItem) : nullptr;
}

QString switchLines(const Advice& advice) {
    return toQString(fmt::to_string(fmt::join(advice.switches, "\n")));
}

/// Another trainer needs so many that they would push the other advice out of sight.
QString firstSwitchLines(const Advice& advice) {
    constexpr qsizetype mostShown = 6;
    const QStringList lines = switchLines(advice).split('\n');
    return lines.size() <= mostShown ? lines.join('\n')
                                     : AdviceRow::tr("%1 switches: right-click to copy them").arg(lines.size());
}

/// A label wraps only between words, and a switch can be wider than the column. Not for the clipboard.
QString withBreaksInSwitches(QString text) {
    constexpr QChar zeroWidthSpace(0x200b);
    static const QRegularExpression joint(R"(([=(/]|\.(?!\d)|(?<=\w{20})_))"); // a name breaks only if it is long
    return text.replace(joint, QString("\\1") + zeroWidthSpace);
}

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
    m_add->setFixedSize(m_apply->sizeHint().height(), m_apply->sizeHint().height());
    connect(m_apply, &QToolButton::clicked, this, [this] { emit chosen(false); });
    connect(m_add, &QToolButton::clicked, this, [this] { emit chosen(true); });

    for (QToolButton* button : {m_add, m_apply}) {
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(true); // so that nothing moves under the mouse
        button->setSizePolicy(policy);
    }
    QAccessible::installFactory(adviceAsListItem);
    makeActions();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 2, 2, 2);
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
    setCurrent(false);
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
    const QString how = toQString(advice.how().value_or(""));
    m_how->setText(withBreaksInSwitches(firstSwitchLines(advice)));
    m_how->setToolTip(plainToolTip(how + '\n' + tr("Right-click to copy.")));
    m_copy->setVisible(!advice.switches.empty());
    m_how->setVisible(!advice.switches.empty());
    setToolTip(
        plainToolTip(list.showsSpeedups()
                         ? tr("%1\nSpeed-up: %2\nTime: %3\nMemory per device: %4").arg(change, speedup, time, memory)
                         : tr("%1\nTime: %2\nMemory per device: %3").arg(change, time, memory)));
    m_apply->setAccessibleName(tr("Apply: %1").arg(change));
    m_add->setAccessibleName(tr("Add as a new scenario: %1").arg(change));
    setAccessibleName(change + ", " + m_figure->text());
    setAccessibleDescription(
        QStringList{toQString(list.heading(advice.kind)), m_detail->text(), how, tr("Enter applies it.")}.join('\n'));
}

void AdviceRow::setCurrent(bool current) {
    m_current = current;
    setFocusPolicy(current ? Qt::StrongFocus : Qt::ClickFocus);
    showButtons();
}

bool AdviceRow::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::FocusIn: emit focused(); break;
    case QEvent::Enter:
    case QEvent::Leave: showButtons(); break;
    case QEvent::MouseButtonDblClick:
        if (static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
            emit chosen(false);
        }
        return true;
    default: break;
    }
    return QWidget::event(event);
}

void AdviceRow::paintEvent(QPaintEvent* /*event*/) {
    if (m_current || underMouse()) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(m_current ? QPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid)) : Qt::NoPen);
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    }
}

/// They are its context menu, and their keys work while it has the focus.
void AdviceRow::makeActions() {
    const auto add = [this](const QString& text, const QList<QKeySequence>& keys, auto run) {
        auto* action = new QAction(text, this);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setShortcutVisibleInContextMenu(true);
        action->setAutoRepeat(false);
        connect(action, &QAction::triggered, this, run);
        addAction(action);
        return action;
    };
    add(tr("Apply"), {Qt::Key_Return, Qt::Key_Enter}, [this] { emit chosen(false); });
    add(tr("Add as a New Scenario"), {Qt::SHIFT | Qt::Key_Return, Qt::SHIFT | Qt::Key_Enter},
        [this] { emit chosen(true); });
    m_copy = add(tr("Copy the Switches"), {QKeySequence::Copy},
                 [this] { QGuiApplication::clipboard()->setText(switchLines(m_advice)); });
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void AdviceRow::showButtons() {
    for (QToolButton* button : {m_add, m_apply}) {
        button->setVisible(m_current || underMouse());
    }
    update();
}

} // namespace ridgepoint

#include "ui/window/scenario_chip.h"

#include "ui/charts/chart_colours.h"
#include "ui/charts/mark_shapes.h"
#include "ui/theme/text.h"

#include <QKeyEvent>
#include <QPainter>

namespace ridgepoint {
namespace {

constexpr double tagScale = 0.8;
constexpr int chipPadding = 6;

} // namespace

ScenarioChip::ScenarioChip(QWidget* parent) : QAbstractButton(parent) {
    setCheckable(true);
    setAutoExclusive(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ScenarioChip::setFace(const Face& face) {
    if (face == m_face) {
        return;
    }
    m_face = face;
    QStringList facts;
    if (face.baseline) {
        facts << tr("This is the baseline: ratios and arrows start from it.");
    }
    if (!face.inCharts) {
        facts << tr("It is hidden from the charts.");
    }
    if (!face.fits) {
        facts << tr("Its job does not fit in memory.");
    }
    facts << tr("Double-click to rename, right-click for more.");
    setAccessibleName(face.label);
    setAccessibleDescription(facts.join(' '));
    setToolTip(plainToolTip(face.label + "\n\n" + facts.join('\n')));
    update();
}

QSize ScenarioChip::sizeHint() const {
    return {fontMetrics().height() * 8, fontMetrics().height() + 12};
}

int ScenarioChip::widthForLabel() const {
    return fontMetrics().horizontalAdvance(m_face.label) + width() - labelRoom().width();
}

/// Between the marker and the baseline's tag.
QRect ScenarioChip::labelRoom() const {
    const int tag = m_face.baseline ? QFontMetrics(scaledFont(tagScale)).horizontalAdvance(tr("base")) + 2 : 0;
    return rect().adjusted(fontMetrics().height() * 8 / 5, 0, -chipPadding - tag, 0);
}

void ScenarioChip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFrame(painter);

    const int line = fontMetrics().height();
    const QColor colour = scenarioColour(m_face.colour, palette());
    painter.setPen(m_face.inCharts ? QPen(Qt::NoPen) : QPen(colour, 1.2));
    painter.setBrush(m_face.inCharts ? QBrush(colour) : QBrush());
    painter.drawPath(markerShape(scenarioInk(m_face.colour), line * 0.66).translated(line * 0.85, height() / 2.0));

    if (m_face.baseline) {
        painter.setFont(scaledFont(tagScale));
        painter.setPen(toneColour(Tone::Muted, palette()));
        painter.drawText(rect().adjusted(0, 0, -chipPadding, 0), Qt::AlignVCenter | Qt::AlignRight, tr("base"));
    }

    const QRect room = labelRoom();
    QFont type = font();
    type.setStrikeOut(!m_face.inCharts);
    painter.setFont(type);
    const Tone tone = m_face.fits ? Tone::Normal : Tone::Bad;
    painter.setPen(toneColour(m_face.inCharts ? tone : Tone::Muted, palette()));
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(m_face.label, Qt::ElideMiddle, room.width()));
}

void ScenarioChip::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        emit renameRequested();
    }
}

void ScenarioChip::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete)) {
        emit removeRequested();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

void ScenarioChip::paintFrame(QPainter& painter) const {
    const QColor colour = scenarioColour(m_face.colour, palette());
    const QColor outline = palette().color(underMouse() ? QPalette::PlaceholderText : QPalette::Mid);
    const double thickness = hasFocus() ? 2.5 : 1.5;
    const QPen pen = isChecked() ? QPen(colour, thickness) : QPen(outline, 1);
    const double inset = pen.widthF() / 2;
    painter.setPen(pen);
    painter.setBrush(isChecked() ? QBrush(ChartColours(palette()).tint(colour, 0.14)) : palette().button());
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 5, 5);
}

} // namespace ridgepoint

#include "ui/theme/flat_style.h"

#include "ui/theme/field_start.h"

#include <QLineEdit>
#include <QPainter>
#include <QStyleOption>

namespace ridgepoint {
namespace {

constexpr double cornerRadius = 4;

/// Antialiased painting that leaves the painter as it was.
class Smooth {
public:
    explicit Smooth(QPainter* painter) : m_painter(painter) {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
    }
    Smooth(const Smooth&) = delete;
    Smooth& operator=(const Smooth&) = delete;
    ~Smooth() { m_painter->restore(); }

private:
    QPainter* m_painter;
};

bool has(const QStyleOption& option, QStyle::State flags) {
    return (option.state & flags) == flags;
}

QColor outlineColour(const QStyleOption& option) {
    if (has(option, QStyle::State_HasFocus)) {
        return option.palette.color(QPalette::Highlight);
    }
    const bool hovered = has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
    return option.palette.color(hovered ? QPalette::PlaceholderText : QPalette::Mid);
}

void drawBox(QPainter* painter, const QRectF& rect, const QColor& outline, const QBrush& fill) {
    const Smooth smooth(painter);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);
}

void drawButton(QPainter* painter, const QStyleOption& option) {
    const bool down = has(option, QStyle::State_Sunken) || has(option, QStyle::State_On);
    drawBox(painter, option.rect, outlineColour(option), option.palette.brush(down ? QPalette::Mid : QPalette::Button));
}

void drawCheckBox(QPainter* painter, const QStyleOption& option) {
    const QPalette& palette = option.palette;
    if (!has(option, QStyle::State_On)) {
        drawBox(painter, option.rect, palette.color(QPalette::PlaceholderText), palette.base());
        return;
    }
    drawBox(painter, option.rect, palette.color(QPalette::Highlight), palette.highlight());
    const Smooth smooth(painter);
    painter->translate(option.rect.topLeft());
    painter->scale(option.rect.width(), option.rect.height());
    painter->setPen(QPen(palette.highlightedText(), 0.13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(QPolygonF{{0.26, 0.52}, {0.43, 0.69}, {0.74, 0.33}});
}

void drawRadioButton(QPainter* painter, const QStyleOption& option) {
    const QPalette& palette = option.palette;
    const bool on = has(option, QStyle::State_On);
    const QRectF circle = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const Smooth smooth(painter);
    painter->setPen(palette.color(on ? QPalette::Highlight : QPalette::PlaceholderText));
    painter->setBrush(on ? palette.highlight() : palette.base());
    painter->drawEllipse(circle);
    if (on) {
        painter->setBrush(palette.highlightedText());
        painter->drawEllipse(circle.center(), circle.width() / 4, circle.width() / 4);
    }
}

void drawTab(QPainter* painter, const QStyleOption& option) {
    const bool selected = has(option, QStyle::State_Selected);
    if (selected || has(option, QStyle::State_MouseOver)) {
        const QRect underline(option.rect.left() + 4, option.rect.bottom() - 2, option.rect.width() - 8, 3);
        painter->fillRect(underline, option.palette.brush(selected ? QPalette::Highlight : QPalette::Mid));
    }
}

void drawSlider(QPainter* painter, const QStyleOption& option, const QRectF& handle) {
    const Smooth smooth(painter);
    const QPointF knob(handle.center().x(), QRectF(option.rect).center().y());
    const QPointF start(option.rect.left() + 3, knob.y());
    painter->setPen(QPen(option.palette.mid(), 4, Qt::SolidLine, Qt::RoundCap));
    painter->drawLine(start, QPointF(option.rect.right() - 2, knob.y()));
    painter->setPen(QPen(option.palette.highlight(), 4, Qt::SolidLine, Qt::RoundCap));
    painter->drawLine(start, knob);
    painter->setPen(QPen(option.palette.highlight(), 2));
    painter->setBrush(has(option, QStyle::State_HasFocus) ? option.palette.highlight() : option.palette.base());
    const double radius = handle.width() / 2 - 1.5;
    painter->drawEllipse(knob, radius, radius);
}

void drawScrollBar(QPainter* painter, const QStyleOption& option, const QRectF& handle) {
    painter->fillRect(option.rect, option.palette.window());
    const bool hovered = has(option, QStyle::State_MouseOver);
    const QColor colour = option.palette.color(hovered ? QPalette::PlaceholderText : QPalette::Mid);
    drawBox(painter, handle.adjusted(3, 3, -3, -3), colour, colour);
}

void drawArrow(QPainter* painter, const QStyleOption& option, const QRectF& place, bool up, double scale) {
    const Smooth smooth(painter);
    painter->setPen(option.palette.color(QPalette::PlaceholderText));
    drawChevron(*painter, place.center(), option.fontMetrics.height() * scale, up);
}

} // namespace

void drawChevron(QPainter& painter, QPointF centre, double width, bool pointsUp) {
    const double drop = (pointsUp ? -width : width) / 4;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(painter.pen().color(), width / 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(centre);
    painter.drawPolyline(QPolygonF{{-width / 2, -drop}, {0, drop}, {width / 2, -drop}});
    painter.restore();
}

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (auto* field = qobject_cast<QLineEdit*>(widget)) {
        keepStartInView(*field);
    }
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand: drawButton(painter, *option); break;
    case PE_FrameLineEdit: drawBox(painter, option->rect, outlineColour(*option), Qt::NoBrush); break;
    case PE_IndicatorCheckBox: drawCheckBox(painter, *option); break;
    case PE_IndicatorRadioButton: drawRadioButton(painter, *option); break;
    case PE_IndicatorArrowDown: drawArrow(painter, *option, option->rect, false, 0.45); break;
    case PE_PanelMenu: // Fusion's dark outline is lost on a dark chart
        painter->fillRect(option->rect, option->palette.mid());
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), option->palette.base());
        break;
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem: break;
    case PE_Frame:
    case PE_FrameTabWidget: drawBox(painter, option->rect, option->palette.color(QPalette::Mid), Qt::NoBrush); break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_TabBarTabShape) {
        drawTab(painter, *option);
    } else if (element == CE_Splitter) {
        const QRect& rect = option->rect;
        painter->fillRect(rect.width() < rect.height() ? QRect(rect.center().x(), rect.top(), 1, rect.height())
                                                       : QRect(rect.left(), rect.center().y(), rect.width(), 1),
                          option->palette.mid());
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control == CC_Slider && has(*option, State_Horizontal)) {
        drawSlider(painter, *option, subControlRect(control, option, SC_SliderHandle, widget));
    } else if (control == CC_ScrollBar) {
        drawScrollBar(painter, *option, subControlRect(control, option, SC_ScrollBarSlider, widget));
    } else if (control == CC_ComboBox) {
        drawBox(painter, option->rect, outlineColour(*option), option->palette.button());
        drawArrow(painter, *option, subControlRect(control, option, SC_ComboBoxArrow, widget), false, 0.5);
    } else if (control == CC_SpinBox) {
        drawBox(painter, option->rect, outlineColour(*option), option->palette.base());
        const QRectF up = subControlRect(control, option, SC_SpinBoxUp, widget);
        const QRectF down = subControlRect(control, option, SC_SpinBoxDown, widget);
        if (!up.isEmpty() && has(*option, State_Enabled)) {
            drawArrow(painter, *option, up.translated(-1, 1), true, 0.42);
            drawArrow(painter, *option, down.translated(-1, -1), false, 0.42);
        }
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (type == CT_PushButton && button != nullptr && button->features.testFlag(QStyleOptionButton::Flat)) {
        return contents + QSize(12, 6);
    }
    QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (type == CT_LineEdit || type == CT_ComboBox || type == CT_PushButton) {
        size.setHeight(std::max(size.height(), option->fontMetrics.height() + 10));
    } else if (type == CT_TabBarTab) {
        size += QSize(6, 4);
    } else if (type == CT_MenuItem) {
        size += QSize(16, 2);
    }
    return size;
}

/// What Fusion fixes in pixels grows with the type here.
int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    const int usual = QProxyStyle::pixelMetric(metric, option, widget);
    const int line = widget != nullptr ? widget->fontMetrics().height() : 0;
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_MenuButtonIndicator:
    case PM_SliderLength:
    case PM_SliderThickness: return std::max(usual, line * 9 / 10);
    case PM_ButtonMargin: return std::max(usual, line * 2 / 3);
    default: return usual;
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returnData) const {
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton; // a click on the track jumps there
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returnData);
    }
}

} // namespace ridgepoint

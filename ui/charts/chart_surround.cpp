#include "ui/charts/chart_surround.h"

#include "ui/charts/mark_shapes.h"

#include <QPainter>

namespace ridgepoint {
namespace {

double swatchWidth(Swatch swatch, double em) {
    const bool square = swatch == Swatch::Box || swatch == Swatch::Marker || swatch == Swatch::HollowMarker;
    return em * (square ? 0.9 : 1.5);
}

void paintSwatch(QPainter& painter, const ChartStyle& style, const LegendEntry& entry, QPointF start) {
    const double width = swatchWidth(entry.swatch, style.em);
    const QRectF box(start - QPointF(0, 0.45 * style.em), QSizeF(width, 0.9 * style.em));
    const QLineF line(start, start + QPointF(width, 0));
    const auto dot = [&](DotStyle dotStyle) {
        paintDot(painter, style, {.ink = entry.ink, .style = dotStyle}, box.center());
    };
    const auto stroke = [&](LineStyle lineStyle) {
        painter.setPen(style.pen(entry.ink, Emphasis::Normal, lineStyle));
        painter.drawLine(line);
    };
    switch (entry.swatch) {
    case Swatch::Box: return painter.fillRect(box, style.colours.of(entry.ink));
    case Swatch::Marker: return dot(DotStyle::Filled);
    case Swatch::HollowMarker: return dot(DotStyle::Hollow);
    case Swatch::RingedMarker: return dot(DotStyle::Ringed);
    case Swatch::Line: return stroke(LineStyle::Solid);
    case Swatch::DashedLine: return stroke(LineStyle::Dashed);
    case Swatch::Arrow: return paintArrow(painter, style, line, entry.ink, Emphasis::Normal);
    case Swatch::Whisker: return paintWhisker(painter, style, line);
    case Swatch::Outline: return paintCapacity(painter, style, box);
    case Swatch::Hatch: return paintHatch(painter, style, box, entry.ink);
    }
}

} // namespace

ChartSurround::ChartSurround(const Chart& chart, const ChartStyle& style, double width) {
    const double edge = style.em * (width > 40 * style.em && style.medium == Medium::Paper ? 1.4 : 0.8);
    const double textWidth = width - 2 * edge;
    double top = edge;
    double bottom = edge * (style.medium == Medium::Paper ? 1 : 0.5);
    const auto paragraph = [&](const std::string& source, const Typeface& typeface, double gap, double& used) {
        Paragraph result{typeface.wrapped(lineOfText(source), textWidth), {edge, used}};
        used += source.empty() ? 0 : static_cast<double>(result.lines.size()) * typeface.linePitch() + gap * style.em;
        return result;
    };
    if (style.medium == Medium::Paper) {
        m_title = paragraph(chart.title, style.heading, 0.2, top);
        m_subtitle = paragraph(chart.subtitle, style.regular, 0.6, top);
        m_footer = paragraph(chart.footer, style.fine, 0.6, bottom);
    }
    top = arrangeLegend(chart, style, QRectF(edge, top, textWidth, 0));
    m_margins = QMarginsF(edge, top, edge, bottom);
}

double ChartSurround::arrangeLegend(const Chart& chart, const ChartStyle& style, const QRectF& room) {
    const double pitch = 1.45 * style.em;
    QPointF next(room.left(), room.top() + pitch / 2);
    for (const LegendEntry& entry : chart.legend) {
        if (entry.paperOnly && style.medium != Medium::Paper) {
            continue;
        }
        const double indent = swatchWidth(entry.swatch, style.em) + 0.4 * style.em;
        const QString text = style.regular.elided(lineOfText(entry.label), room.width() - indent);
        const double width = indent + style.regular.width(text);
        if (!m_keys.empty() && next.x() + width > room.right()) {
            next = {room.left(), next.y() + pitch};
        }
        m_keys.push_back({entry, text, next});
        next.rx() += width + 1.2 * style.em;
    }
    return m_keys.empty() ? room.top() : next.y() + pitch / 2 + 0.4 * style.em;
}

void ChartSurround::paint(QPainter& painter, const ChartStyle& style, double height) const {
    const QColor muted = style.colours.mutedText();
    style.heading.drawLines(painter, m_title.lines, m_title.corner, style.colours.text());
    style.regular.drawLines(painter, m_subtitle.lines, m_subtitle.corner, muted);
    const double footerHeight = static_cast<double>(m_footer.lines.size()) * style.fine.linePitch();
    style.fine.drawLines(painter, m_footer.lines, {m_footer.corner.x(), height - m_footer.corner.y() - footerHeight},
                         muted);
    for (const Key& key : m_keys) {
        paintSwatch(painter, style, key.entry, key.start);
        const double indent = swatchWidth(key.entry.swatch, style.em) + 0.4 * style.em;
        style.regular.draw(painter, key.text, key.start + QPointF(indent, 0), style.colours.text());
    }
}

} // namespace ridgepoint

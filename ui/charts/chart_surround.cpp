#include "ui/charts/chart_surround.h"

#include "ui/charts/mark_shapes.h"

namespace ridgepoint {
namespace {

double swatchWidth(Swatch swatch, double em) {
    const bool square = swatch == Swatch::Box || swatch == Swatch::Marker || swatch == Swatch::HollowMarker;
    return em * (swatch == Swatch::None ? -0.4 : square ? 0.9 : 1.5); // without one, the text takes the gap too
}

void addSwatch(Marks& marks, const ChartStyle& style, const LegendEntry& entry, QPointF start) {
    const double width = swatchWidth(entry.swatch, style.em);
    const QRectF box(start - QPointF(0, 0.45 * style.em), QSizeF(width, 0.9 * style.em));
    const QLineF line(start, start + QPointF(width, 0));
    const auto dot = [&](DotStyle dotStyle) {
        addDots(marks, style, {.ink = entry.ink, .style = dotStyle}, QPolygonF({box.center()}));
    };
    switch (entry.swatch) {
    case Swatch::None: return;
    case Swatch::Box: return marks.box(box, style.colours.of(entry.ink));
    case Swatch::Marker: return dot(DotStyle::Filled);
    case Swatch::HollowMarker: return dot(DotStyle::Hollow);
    case Swatch::RingedMarker: return dot(DotStyle::Ringed);
    case Swatch::Line: return marks.line(line, style.pen(entry.ink, Emphasis::Normal));
    case Swatch::DashedLine: return marks.line(line, style.pen(entry.ink, Emphasis::Normal, LineStyle::Dashed));
    case Swatch::Arrow: return addArrow(marks, style, line, entry.ink, Emphasis::Normal);
    case Swatch::Whisker: return addWhisker(marks, style, line);
    case Swatch::Tray: return marks.box(box, style.colours.tray());
    case Swatch::Outline: marks.box(box, style.colours.tray()); return addCapacityEnd(marks, style, box);
    case Swatch::Pipe: return addEmptyPipe(marks, style, box.adjusted(0, 0.15 * style.em, 0, -0.15 * style.em));
    case Swatch::Hatch: return addHatch(marks, style, box, entry.ink);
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
        m_title = paragraph(chart.showsTitle ? chart.title : "", style.heading, 0.2, top);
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

void ChartSurround::addTo(Marks& marks, const ChartStyle& style, double height) const {
    const QColor muted = style.colours.mutedText();
    marks.beginSeries("title");
    marks.lines(style.heading, m_title.lines, m_title.corner, style.colours.text());
    marks.beginSeries("caption");
    marks.lines(style.regular, m_subtitle.lines, m_subtitle.corner, muted);
    marks.beginSeries("legend");
    for (const Key& key : m_keys) {
        addSwatch(marks, style, key.entry, key.start);
        const double indent = swatchWidth(key.entry.swatch, style.em) + 0.4 * style.em;
        marks.text(style.regular, key.text, key.start + QPointF(indent, 0), style.colours.text());
    }
    marks.beginSeries("footer");
    const double footerHeight = static_cast<double>(m_footer.lines.size()) * style.fine.linePitch();
    marks.lines(style.fine, m_footer.lines, {m_footer.corner.x(), height - m_footer.corner.y() - footerHeight}, muted);
}

} // namespace ridgepoint

#include "ui/charts/paint_labels.h"

#include "ui/charts/label_placer.h"
#include "ui/charts/mark_shapes.h"
#include "ui/charts/plot_geometry.h"

#include <QPainter>

#include <algorithm>

namespace ridgepoint {
namespace {

double crossingCost(Emphasis emphasis) {
    return emphasis == Emphasis::Faint ? 1.6 : 4;
}

class Labeller {
public:
    Labeller(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style)
        : m_painter(painter), m_panel(panel), m_frame(frame), m_style(style), m_placer(frame.area, style.em) {
        avoidLines();
        for (const Dot& dot : panel.dots) {
            if (const auto centre = visiblePoint(dot.at, frame); centre && dot.size > 0) {
                m_placer.avoidDot(*centre, dotRadius(style, dot));
            }
        }
    }

    void label(const Dot& dot) {
        const auto centre = visiblePoint(dot.at, m_frame);
        if (dot.label.empty() || !centre) {
            return;
        }
        const bool bold = dot.emphasis == Emphasis::Strong && dot.style == DotStyle::Ringed;
        const Typeface& plain = dot.fineLabel ? m_style.fine : typefaceFor(dot.emphasis);
        const Text text = measure(dot.label, bold ? m_style.bold : plain, dot.ink);
        auto place = dot.size > 0 ? std::nullopt : m_placer.atOneOf(text.size, QPolygonF({*centre}));
        if (!place) {
            place = m_placer.nearDot(text.size, *centre, dotRadius(m_style, dot));
        }
        if (place && dot.size == 0) {
            place->leader.reset();
        }
        paint(text, place);
    }

    void label(const Line& line) {
        const auto runs = line.label.empty() ? std::vector<QPolygonF>{} : visibleRuns(line, m_frame);
        if (runs.empty()) {
            return;
        }
        const QPolygonF& curve = runs.back();
        for (const std::string& wording : {line.label, line.shortLabel}) {
            const Text text = measure(wording, typefaceFor(line.emphasis), line.ink);
            const auto place = line.points.size() == 2 && !line.markers
                                   ? m_placer.alongLine(text.size, {curve.first(), curve.last()})
                                   : m_placer.nearCurve(text.size, curve);
            if (place || line.shortLabel.empty()) {
                return paint(text, place);
            }
        }
    }

    void label(const Rule& rule) {
        if (const auto line = visibleRule(rule, m_frame)) {
            const Text text = measure(rule.label, m_style.fine, rule.ink);
            paint(text, m_placer.alongLine(text.size, *line));
        }
    }

    void label(const Region& region) {
        const QRectF bounds = visibleOutline(region, m_frame).boundingRect();
        const Text text = measure(region.label, m_style.regular, region.ink);
        if (region.label.empty() || bounds.width() < text.size.width()) {
            return;
        }
        // Towards the middle of the panel, where regions meet.
        const double spare = (bounds.width() - text.size.width()) / 2;
        const double inwards = bounds.right() < m_frame.area.right() - 1 ? 1 : -1;
        const double x = bounds.center().x() + inwards * std::max(0.0, spare - 0.4 * m_style.em);
        QPolygonF centres;
        for (int line = 0; line < 3; ++line) {
            centres << QPointF(x, bounds.bottom() - (0.8 + line) * text.size.height());
        }
        paint(text, m_placer.atOneOf(text.size, centres));
    }

private:
    struct Text {
        QString text;
        const Typeface& typeface;
        Ink ink;
        QSizeF size;
    };

    void avoidLines() {
        for (const Line& line : m_panel.lines) {
            for (const QPolygonF& run : visibleRuns(line, m_frame)) {
                for (qsizetype index = 1; index < run.size(); ++index) {
                    m_placer.avoidLine({run[index - 1], run[index]}, crossingCost(line.emphasis));
                }
            }
        }
        for (const Rule& rule : m_panel.rules) {
            if (const auto line = visibleRule(rule, m_frame)) {
                m_placer.avoidLine(*line, crossingCost(Emphasis::Faint));
            }
        }
        for (const Arrow& arrow : m_panel.arrows) {
            if (const auto line = visibleArrow(arrow, m_panel, m_frame, m_style)) {
                m_placer.avoidLine(*line, crossingCost(arrow.emphasis));
            }
        }
    }

    const Typeface& typefaceFor(Emphasis emphasis) const {
        return emphasis == Emphasis::Faint ? m_style.fine : m_style.regular;
    }

    Text measure(const std::string& label, const Typeface& typeface, Ink ink) const {
        const QString text = typeface.elided(lineOfText(label), 0.7 * m_frame.area.width());
        const double padding = m_style.em * (m_panel.cells ? 0.7 : 0.35);
        return {text, typeface, ink, {typeface.width(text) + padding, typeface.height()}};
    }

    void paint(const Text& text, const std::optional<LabelPlace>& place) {
        if (!place) {
            return;
        }
        if (place->leader) {
            m_painter.setPen(m_style.pen(text.ink, Emphasis::Faint));
            m_painter.drawLine(*place->leader);
        }
        const TurnedBox& box = place->box;
        const QTransform upright = m_painter.transform();
        m_painter.setTransform(QTransform(box.direction.x(), box.direction.y(), -box.direction.y(), box.direction.x(),
                                          box.centre.x(), box.centre.y()),
                               true);
        if (place->crossesLine || m_panel.cells) {
            QColor plate = backgroundAt(box.centre);
            plate.setAlphaF(0.86F);
            m_painter.fillRect(QRectF(QPointF(-box.size.width(), -box.size.height()) / 2, box.size), plate);
        }
        text.typeface.draw(m_painter, text.text, {}, m_style.colours.forText(text.ink), Qt::AlignHCenter);
        m_painter.setTransform(upright);
    }

    QColor backgroundAt(QPointF pixel) const {
        for (const Region& region : m_panel.regions) {
            if (visibleOutline(region, m_frame).containsPoint(pixel, Qt::OddEvenFill)) {
                return m_style.colours.wash(region.ink);
            }
        }
        return m_style.colours.background();
    }

    QPainter& m_painter;
    const Panel& m_panel;
    const PanelFrame& m_frame;
    const ChartStyle& m_style;
    LabelPlacer m_placer;
};

template <typename Mark>
void labelThoseOf(Emphasis emphasis, const std::vector<Mark>& marks, Labeller& labeller) {
    for (const Mark& mark : marks) {
        if (mark.emphasis == emphasis) {
            labeller.label(mark);
        }
    }
}

} // namespace

void paintLabels(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    Labeller labeller(painter, panel, frame, style);
    for (const Region& region : panel.regions) {
        labeller.label(region);
    }
    for (const Rule& rule : panel.rules) {
        labeller.label(rule);
    }
    for (const Emphasis emphasis : {Emphasis::Strong, Emphasis::Normal, Emphasis::Faint}) {
        labelThoseOf(emphasis, panel.lines, labeller);
        labelThoseOf(emphasis, panel.dots, labeller);
    }
}

} // namespace ridgepoint

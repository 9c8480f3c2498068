#include "ui/charts/mark_labels.h"

#include "ui/charts/label_placer.h"
#include "ui/charts/mark_shapes.h"
#include "ui/charts/plot_geometry.h"

#include <QPainter>

#include <algorithm>

namespace ridgepoint {
namespace {

struct LabelText {
    QString text;
    const Typeface* typeface;
    Ink ink;
    QSizeF size;
};

struct MarkLabel {
    LabelText text;
    LabelPlace place;
};

/// In the units of LabelPlace::cost.
struct Costs {
    double crossing;  // of a label over a line of this emphasis
    double mostNear;  // a dot's label with no better place would confuse more than it tells
    double mostAlong; // a faint line's label is always above it, and only a strong one's crosses other roofs
};

Costs costsOf(Emphasis emphasis) {
    constexpr std::array<Costs, 3> costs{{{1.3, 2.4, 1.15}, {3.5, 6.5, 3.4}, {3.5, 12, 8}}};
    return costs.at(static_cast<std::size_t>(emphasis));
}

struct DotToLabel {
    const Dot* dot;
    QPointF centre;
    LabelText text;
};

/// Copies of it try out different orders.
class Labeller {
public:
    Labeller(const Panel& panel, const PanelFrame& frame, const ChartStyle& style)
        : m_panel(&panel), m_frame(&frame), m_style(&style), m_placer(frame.area, style.em) {
        avoidLines();
        for (const Dot& dot : panel.dots) {
            if (const auto centre = visiblePoint(dot.at, frame); centre && dot.size > 0) {
                m_placer.avoidDot(*centre, dotRadius(style, dot));
            }
        }
    }

    double cost() const { return m_cost; }
    std::vector<MarkLabel> take() { return std::move(m_labels); }

    LabelText textOf(const Dot& dot) const {
        const bool isName = dot.style == DotStyle::Ringed;
        const Typeface& plain = dot.fineLabel ? m_style->fine : typefaceFor(dot.emphasis);
        const Typeface& typeface = isName && dot.emphasis == Emphasis::Strong ? m_style->bold : plain;
        const QString label = typeface.elided(lineOfText(dot.label), (isName ? 13 : 24) * m_style->em);
        return measure(dot.labelNote.empty() ? label : label + ' ' + lineOfText(dot.labelNote), typeface, dot.ink);
    }

    void label(const DotToLabel& item) {
        const Dot& dot = *item.dot;
        // The label of a large dot matters more.
        // A caption may cross a rule, but not the border of what it names.
        const double most = dot.size == 0 ? costsOf(Emphasis::Normal).crossing
                                          : costsOf(dot.emphasis).mostNear * std::max(1.0, 1.5 * dot.size);
        const auto place = m_placer.nearDot(item.text.size, item.centre, dotRadius(*m_style, dot), most);
        m_cost += (0.5 + dot.size) * (place ? place->cost : 2 * most);
        keep(item.text, place);
    }

    void label(const Line& line) {
        const auto runs = line.label.empty() ? std::vector<QPolygonF>{} : visibleRuns(line, *m_frame);
        if (runs.empty()) {
            return;
        }
        const QLineF visible(runs.back().first(), runs.back().last());
        // The labels of level lines stand in a column at their ends. Slopes have most room in their middle.
        const double idealShare = std::abs(visible.dy()) < 1 ? 1 : 0.4;
        for (const std::string& wording : {line.label, line.shortLabel}) {
            const LabelText text = measure(lineOfText(wording), typefaceFor(line.emphasis), line.ink);
            if (wording.empty() ||
                keep(text, m_placer.alongLine(text.size, visible, idealShare, costsOf(line.emphasis).mostAlong))) {
                return;
            }
        }
    }

    void label(const Rule& rule) {
        if (const auto line = visibleRule(rule, *m_frame)) {
            const LabelText text = measure(lineOfText(rule.label), m_style->fine, rule.ink);
            keep(text, m_placer.alongLine(text.size, *line, 1, costsOf(Emphasis::Strong).mostAlong));
        }
    }

    void label(const Region& region) {
        const QRectF bounds = visibleOutline(region, *m_frame).boundingRect();
        const LabelText text = measure(lineOfText(region.label), typefaceFor(Emphasis::Normal), region.ink);
        if (region.label.empty() || bounds.width() < text.size.width()) {
            return;
        }
        // Towards the middle of the panel, where regions meet.
        const double spare = (bounds.width() - text.size.width()) / 2;
        const double inwards = bounds.right() < m_frame->area.right() - 1 ? 1 : -1;
        const double x = bounds.center().x() + inwards * std::max(0.0, spare - 0.4 * m_style->em);
        QPolygonF centres;
        for (int line = 0; line < 3; ++line) {
            centres << QPointF(x, bounds.bottom() - (0.8 + line) * text.size.height());
        }
        keep(text, m_placer.atOneOf(text.size, centres));
    }

private:
    void avoidLines() {
        for (const Line& line : m_panel->lines) {
            for (const QPolygonF& run : visibleRuns(line, *m_frame)) {
                m_placer.avoidLine(run, costsOf(line.emphasis).crossing);
            }
        }
        const auto avoid = [this](const std::optional<QLineF>& line, Emphasis emphasis) {
            if (line) {
                m_placer.avoidLine(QPolygonF({line->p1(), line->p2()}), costsOf(emphasis).crossing);
            }
        };
        for (const Rule& rule : m_panel->rules) {
            avoid(visibleRule(rule, *m_frame), Emphasis::Faint);
        }
        for (const Arrow& arrow : m_panel->arrows) {
            avoid(visibleArrow(arrow, *m_panel, *m_frame, *m_style), arrow.emphasis);
        }
    }

    const Typeface& typefaceFor(Emphasis emphasis) const {
        const bool narrow = m_frame->area.width() < 34 * m_style->em;
        return emphasis == Emphasis::Faint || narrow ? m_style->fine : m_style->regular;
    }

    LabelText measure(const QString& label, const Typeface& typeface, Ink ink) const {
        const QString text = typeface.elided(label, 0.7 * m_frame->area.width());
        const double padding = m_style->em * (m_panel->cells ? 0.7 : 0.35);
        return {text, &typeface, ink, {typeface.width(text) + padding, typeface.height()}};
    }

    bool keep(const LabelText& text, const std::optional<LabelPlace>& place) {
        if (place) {
            m_labels.push_back({text, *place});
        }
        return place.has_value();
    }

    const Panel* m_panel;
    const PanelFrame* m_frame;
    const ChartStyle* m_style;
    LabelPlacer m_placer;
    std::vector<MarkLabel> m_labels;
    double m_cost = 0;
};

/// A label that takes its best place can shut its neighbour in, so a few orders are tried.
Labeller withDotsLabelled(const Labeller& start, std::vector<DotToLabel> dots) {
    constexpr double worthAChange = 0.5; // keeps labels from jumping about while a slider moves
    std::optional<Labeller> best;
    for (const QPointF direction : {QPointF(), QPointF(1, 0), QPointF(-1, 0), QPointF(0, -1)}) {
        std::ranges::stable_sort(dots, {}, [direction](const DotToLabel& item) {
            return std::pair(-static_cast<int>(item.dot->emphasis), QPointF::dotProduct(item.centre, direction));
        });
        Labeller trial = start;
        for (const DotToLabel& item : dots) {
            if (!best || trial.cost() + worthAChange < best->cost()) {
                trial.label(item);
            }
        }
        if (!best || trial.cost() + worthAChange < best->cost()) {
            best = std::move(trial);
        }
    }
    return std::move(*best);
}

std::vector<MarkLabel> placeMarkLabels(const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    Labeller labeller(panel, frame, style);
    for (const Region& region : panel.regions) {
        labeller.label(region);
    }
    for (const Rule& rule : panel.rules) {
        labeller.label(rule);
    }
    // Lines come before dots, because a dot's label can stand off and a line's cannot.
    for (const Emphasis emphasis : {Emphasis::Strong, Emphasis::Normal, Emphasis::Faint}) {
        for (const Line& line : panel.lines) {
            if (line.emphasis == emphasis) {
                labeller.label(line);
            }
        }
    }
    std::vector<DotToLabel> dots;
    for (const Dot& dot : panel.dots) {
        if (const auto centre = visiblePoint(dot.at, frame); centre && !dot.label.empty()) {
            dots.push_back({&dot, *centre, labeller.textOf(dot)});
        }
    }
    return withDotsLabelled(labeller, std::move(dots)).take();
}

QColor groundAt(QPointF pixel, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    for (const Region& region : panel.regions) {
        if (visibleOutline(region, frame).containsPoint(pixel, Qt::OddEvenFill)) {
            return style.colours.wash(region.ink);
        }
    }
    return style.colours.background();
}

} // namespace

void paintLabels(QPainter& painter, const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    const QTransform upright = painter.transform();
    for (const auto& [text, place] : placeMarkLabels(panel, frame, style)) {
        if (place.leader) {
            painter.setPen(style.pen(text.ink, Emphasis::Faint));
            painter.drawLine(*place.leader);
        }
        const TurnedBox& box = place.box;
        const QPointF along = box.direction;
        painter.setTransform({along.x(), along.y(), -along.y(), along.x(), box.centre.x(), box.centre.y()}, true);
        if (place.crossesLine || panel.cells) {
            QColor plate = groundAt(box.centre, panel, frame, style);
            plate.setAlphaF(0.86F);
            painter.fillRect(QRectF(QPointF(-box.size.width(), -box.size.height()) / 2, box.size), plate);
        }
        text.typeface->draw(painter, text.text, {}, style.colours.forText(text.ink), Qt::AlignHCenter);
        painter.setTransform(upright);
    }
}

} // namespace ridgepoint

#include "ui/charts/mark_labels.h"

#include "ui/charts/geometry.h"
#include "ui/charts/mark_shapes.h"
#include "ui/charts/plot_geometry.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

using Face = Typeface ChartStyle::*;

struct LabelText {
    std::string key;
    QString text;
    Face typeface;
    QColor colour;
    QSizeF size;
};

/// In the units of LabelPlace::cost.
struct Costs {
    double crossing;  // of a label over a line of this emphasis
    double mostNear;  // a dot's label with no better place would confuse more than it tells
    double mostAlong; // a faint line's label is always above it, and only a strong one's crosses other roofs
};

Costs costsOf(Emphasis emphasis) {
    constexpr std::array<Costs, 3> costs{{{1.3, 2.4, 1.15}, {3.5, 9, 3.4}, {3.5, 16, 8}}};
    return costs.at(static_cast<std::size_t>(emphasis));
}

struct DotToLabel {
    const Dot* dot;
    QPointF centre;
    LabelText text;

    /// Names come first, then large dots, and last the small print.
    int rank() const { return dot->style == DotStyle::Ringed ? 0 : dot->fineLabel ? 2 : 1; }
};

/// Copies of it try out different orders.
class Labeller {
public:
    Labeller(const Panel& panel, const PanelFrame& frame, const ChartStyle& style)
        : m_panel(&panel), m_frame(&frame), m_style(&style), m_placer(frame.area, style.em) {
        avoidLines();
        for (std::size_t index = 0; index < panel.dots.size(); ++index) {
            if (const auto& centre = frame.dots[index]; centre && panel.dots[index].size > 0) {
                m_placer.avoidDot(*centre, dotRadius(style, panel.dots[index]));
            }
        }
        for (const PlacedNote& note : frame.notes) {
            m_placer.reserve({note.box.center(), note.box.size()});
            m_placer.avoidLine(QPolygonF({note.box.center(), note.tip}), costsOf(Emphasis::Normal).crossing);
        }
    }

    double cost() const { return m_cost; }
    std::vector<PlacedLabel> take() { return std::move(m_labels); }
    bool isMoved(const MarkName& name, const std::string& label) const {
        return m_panel->movedLabels.contains(keyOf(name, label));
    }

    /// A name is cut to `longestName` ems.
    LabelText textOf(const Dot& dot, double longestName = 13) const {
        const bool isName = dot.style == DotStyle::Ringed;
        const Face plain = dot.fineLabel ? &ChartStyle::fine : typefaceFor(dot.emphasis);
        const Face typeface = isName && dot.emphasis == Emphasis::Strong ? &ChartStyle::bold : plain;
        const QString label =
            (m_style->*typeface).elided(lineOfText(dot.label), (isName ? longestName : 24) * m_style->em);
        return measure(keyOf(dot.name, dot.label),
                       dot.labelNote.empty() ? label : label + ' ' + lineOfText(dot.labelNote), typeface, dot.ink);
    }

    void label(const DotToLabel& item) {
        const Dot& dot = *item.dot;
        const double radius = dotRadius(*m_style, dot);
        if (keepMoved(item.text, item.centre, radius)) {
            return;
        }
        // The label of a large dot matters more. A caption may cross a rule, but not the border of what it names.
        const double most =
            dot.size == 0 ? costsOf(Emphasis::Normal).crossing
                          : costsOf(dot.emphasis).mostNear * (item.rank() == 2 ? 0.6 : std::max(1.0, 1.5 * dot.size));
        const bool isOperation = dot.style == DotStyle::Filled && m_panel->spreadsDots;
        const bool mayHaveOne = !isOperation || dot.size >= m_largestUnlabelled;
        LabelText text = item.text;
        auto place = mayHaveOne ? m_placer.nearDot(text.size, item.centre, radius, most) : std::nullopt;
        if (!place && dot.style == DotStyle::Ringed) { // the start of a name is better than none
            text = textOf(dot, 7);
            place = m_placer.nearDot(text.size, item.centre, radius, 2 * most);
        }
        m_cost += (dot.size + (item.rank() == 0 ? 2 : 0.5)) * (place ? place->cost : 2 * most);
        if (!keep(text, item.centre, place) && isOperation) {
            m_largestUnlabelled = std::max(m_largestUnlabelled, dot.size);
        }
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
            const LabelText text =
                measure(keyOf(line.name, line.label), lineOfText(wording), typefaceFor(line.emphasis), line.ink);
            if (wording.empty() || labelAlong(text, visible, idealShare, line.emphasis)) {
                return;
            }
        }
    }

    void label(const Rule& rule) {
        if (const auto line = visibleRule(rule, *m_frame)) {
            labelAlong(
                measure(keyOf(rule.name, rule.label), lineOfText(rule.label), typefaceFor(rule.emphasis), rule.ink),
                *line, 1, Emphasis::Strong);
        } else if (rule.horizontal && rule.emphasis != Emphasis::Faint && rule.at > m_frame->spans.y.range.high) {
            const LabelText text = measure(keyOf(rule.name, rule.label), "↑ " + lineOfText(rule.label),
                                           typefaceFor(rule.emphasis), rule.ink);
            QPolygonF centres;
            for (int row = 0; row < 4; ++row) {
                centres << m_frame->area.topRight() +
                               QPointF(-0.51 * text.size.width(), (0.6 + row) * text.size.height());
            }
            keep(text, centres.first(), m_placer.atOneOf(text.size, centres));
        }
    }

    void label(const Region& region) {
        const QRectF bounds = visibleOutline(region, *m_frame).boundingRect();
        const LabelText text = measure(keyOf(region.name, region.label), lineOfText(region.label),
                                       typefaceFor(Emphasis::Normal), region.ink);
        const QPointF foot(bounds.center().x(), bounds.bottom());
        if (region.label.empty() || bounds.width() < text.size.width() || keepMoved(text, foot)) {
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
        keep(text, foot, m_placer.atOneOf(text.size, centres));
    }

    void label(const Band& band) {
        LabelText text = measure(keyOf(band.name, band.label), lineOfText(band.label), &ChartStyle::fine, band.ink);
        text.colour = textColourOn(m_style->colours.of(band.ink));
        const auto centre = roomInBand(visibleOutline(band, *m_frame), text.size);
        if (centre &&
            (keepMoved(text, *centre) || keep(text, *centre, m_placer.atOneOf(text.size, QPolygonF({*centre}))))) {
            m_labels.back().plate = m_style->colours.of(band.ink);
        }
    }

private:
    static std::string keyOf(const MarkName& name, const std::string& label) {
        return name.key.empty() ? name.text + label : name.key;
    }

    void avoidLines() {
        for (const Line& line : m_panel->lines) {
            for (const QPolygonF& run : visibleRuns(line, *m_frame)) {
                m_placer.avoidLine(run, costsOf(line.emphasis).crossing);
            }
        }
        if (!m_panel->bands.empty()) {
            m_placer.avoidArea(
                visibleOutline(Band{m_panel->bands.front().lower, m_panel->bands.back().upper}, *m_frame),
                costsOf(Emphasis::Normal).crossing);
        }
        const auto avoid = [this](const std::optional<QLineF>& line, Emphasis emphasis) {
            if (line) {
                m_placer.avoidLine(QPolygonF({line->p1(), line->p2()}), costsOf(emphasis).crossing);
            }
        };
        for (const Rule& rule : m_panel->rules) {
            avoid(visibleRule(rule, *m_frame), rule.emphasis);
        }
        for (const Arrow& arrow : m_panel->arrows) {
            avoid(visibleArrow(arrow, *m_panel, *m_frame, *m_style), arrow.emphasis);
        }
    }

    Face typefaceFor(Emphasis emphasis) const {
        const bool narrow = m_frame->area.width() < 34 * m_style->em;
        return emphasis == Emphasis::Faint || narrow ? &ChartStyle::fine : &ChartStyle::regular;
    }

    LabelText measure(std::string key, const QString& label, Face face, Ink ink) const {
        const Typeface& typeface = m_style->*face;
        const QString text = typeface.elided(label, (m_panel->bands.empty() ? 0.7 : 0.95) * m_frame->area.width());
        const double padding = m_style->em * (m_panel->cells ? 0.7 : 0.35);
        return {std::move(key),
                text,
                face,
                m_style->colours.forText(ink),
                {typeface.width(text) + padding, typeface.height()}};
    }

    bool labelAlong(const LabelText& text, const QLineF& line, double idealShare, Emphasis emphasis) {
        const QPointF direction = line.length() > 0 ? (line.p2() - line.p1()) / line.length() : QPointF(1, 0);
        return keepMoved(text, line.center(), std::nullopt, direction) ||
               keep(text, line.center(), m_placer.alongLine(text.size, line, idealShare, costsOf(emphasis).mostAlong));
    }

    /// With the radius of its dot, it gets a leader once it stands off.
    bool keepMoved(const LabelText& text, QPointF anchor, std::optional<double> radius = {},
                   QPointF direction = {1, 0}) {
        const auto moved = m_panel->movedLabels.find(text.key);
        if (moved == m_panel->movedLabels.end()) {
            return false;
        }
        const TurnedBox wanted(anchor + m_style->em * QPointF(moved->second.x, moved->second.y), text.size, direction);
        LabelPlace place{.box = {movedInside(wanted.bounds, m_frame->area).center(), text.size, direction},
                         .crossesLine = true};
        if (const auto inside = clipped({anchor, place.box.centre}, place.box.bounds); inside && radius > 0) {
            if (const QLineF way(anchor, inside->p1()); way.length() > *radius + 0.5 * m_style->em) {
                place.leader = QLineF(way.pointAt(*radius / way.length()), way.p2());
            }
        }
        m_placer.reserve(place.box);
        return keep(text, anchor, place);
    }

    /// One that lies over a line, a heat map or a band gets a plate under it.
    std::optional<QColor> plateUnder(const LabelPlace& place) const {
        if (!place.crossesLine && !m_panel->cells) {
            return std::nullopt;
        }
        QColor plate = m_style->colours.background();
        for (const Region& region : m_panel->regions) {
            if (visibleOutline(region, *m_frame).containsPoint(place.box.centre, Qt::OddEvenFill)) {
                plate = m_style->colours.wash(region.ink);
            }
        }
        plate.setAlphaF(0.86F);
        return plate;
    }

    bool keep(const LabelText& text, QPointF anchor, const std::optional<LabelPlace>& place) {
        if (place) {
            m_labels.push_back({text.key, anchor, text.text, text.typeface, text.colour, *place, plateUnder(*place)});
        }
        return place.has_value();
    }

    const Panel* m_panel;
    const PanelFrame* m_frame;
    const ChartStyle* m_style;
    LabelPlacer m_placer;
    std::vector<PlacedLabel> m_labels;
    double m_cost = 0;
    double m_largestUnlabelled = 0; // no smaller dot gets a label
};

/// A label that takes its best place can shut its neighbour in, so a few orders are tried.
Labeller withDotsLabelled(const Labeller& start, std::vector<DotToLabel> dots) {
    constexpr double worthAChange = 0.5; // keeps labels from jumping about while a slider moves
    std::optional<Labeller> best;
    for (const QPointF direction : {QPointF(), QPointF(1, 0), QPointF(-1, 0), QPointF(0, -1)}) {
        std::ranges::stable_sort(dots, {}, [direction](const DotToLabel& item) {
            return direction.isNull() ? item.rank() : QPointF::dotProduct(item.centre, direction);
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

} // namespace

std::vector<PlacedLabel> placeLabels(const Panel& panel, const PanelFrame& frame, const ChartStyle& style) {
    Labeller labeller(panel, frame, style);
    // The author's come first. Then lines come before dots, because a dot's label can stand off and a line's cannot,
    // unless they are so many that they would drive the names of the dots far away.
    constexpr std::size_t fewLines = 9;
    std::array<std::vector<DotToLabel>, 2> dots; // those that matter, and the small print
    for (std::size_t index = 0; index < panel.dots.size(); ++index) {
        if (const Dot& dot = panel.dots[index]; frame.dots[index] && !dot.label.empty()) {
            const DotToLabel item{&dot, frame.dots[index].value(), labeller.textOf(dot)};
            if (labeller.isMoved(dot.name, dot.label)) {
                labeller.label(item);
            } else {
                dots.at(item.rank() < 2 ? 0 : 1).push_back(item);
            }
        }
    }
    const auto labelLines = [&](bool areFirst) {
        for (const Emphasis emphasis : {Emphasis::Strong, Emphasis::Normal, Emphasis::Faint}) {
            for (const Line& line : panel.lines) {
                if (line.emphasis == emphasis &&
                    (emphasis == Emphasis::Strong || labeller.isMoved(line.name, line.label)) == areFirst) {
                    labeller.label(line);
                }
            }
        }
    };
    std::ranges::for_each(panel.regions, [&](const Region& region) { labeller.label(region); });
    std::ranges::for_each(panel.rules, [&](const Rule& rule) { labeller.label(rule); });
    labelLines(true);
    if (panel.lines.size() <= fewLines) {
        labelLines(false);
    }
    labeller = withDotsLabelled(labeller, dots[0]);
    if (panel.lines.size() > fewLines) {
        labelLines(false);
    }
    labeller = withDotsLabelled(labeller, dots[1]);
    std::ranges::for_each(panel.bands, [&](const Band& band) { labeller.label(band); });
    return labeller.take();
}

} // namespace ridgepoint

#include "ui/export/report_strips.h"

#include "ui/export/chart_sheet.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace ridgepoint {
namespace {

constexpr double point = reportUnitsPerInch / pointsPerInch;
constexpr double cellPadding = 4 * point;

/// Widths that add up to `total`, `padding` included. Short columns stay on one line, and long ones share the rest.
std::vector<double> columnWidths(const ReportTable& table, const Typeface& head, const Typeface& body, double total,
                                 double padding) {
    std::vector<double> wanted;
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        double widest = head.width(lineOfText(table.header[column]));
        for (const ReportTable::Row& row : table.rows) {
            widest = std::max(widest, body.width(lineOfText(row[column])));
        }
        wanted.push_back(widest + padding);
    }
    const auto count = static_cast<double>(wanted.size());
    // Each gets what it wants up to an even share. What is left goes to those that want more, in proportion.
    std::vector<double> widths;
    std::vector<double> unmet;
    for (const double width : wanted) {
        widths.push_back(std::min(width, total / count));
        unmet.push_back(width - widths.back());
    }
    const double left = total - std::reduce(widths.begin(), widths.end());
    const double allUnmet = std::reduce(unmet.begin(), unmet.end());
    for (std::size_t column = 0; column < widths.size(); ++column) {
        widths[column] += allUnmet > left ? left * unmet[column] / allUnmet : unmet[column] + (left - allUnmet) / count;
    }
    return widths;
}

/// Wrapped text.
struct Passage {
    Passage(const std::string& text, const Typeface& face, const QColor& textColour, double width)
        : typeface(face), colour(textColour), lines(face.wrapped(lineOfText(text), width)) {}

    double height() const { return static_cast<double>(lines.size()) * typeface.linePitch(); }
    void paint(QPainter& painter, QPointF corner) const { typeface.drawLines(painter, lines, corner, colour); }

    Typeface typeface;
    QColor colour;
    QStringList lines;
};

class StripMaker {
public:
    explicit StripMaker(double width) : m_width(width) {}

    void addTitle(const Report& report) {
        addPassage({report.title, type(22, true), m_colours.text(), m_width}, 0);
        addPassage({report.subtitle, type(11), m_colours.mutedText(), m_width}, 2 * point);
        addPassage({report.author, type(11), m_colours.mutedText(), m_width}, 0);
    }

    void operator()(PageBreak /*block*/) { m_strips.push_back({.endsPage = true}); }

    void operator()(const ReportHeading& heading) {
        const Passage text(heading.text, type(heading.minor ? 10 : 13, true), m_colours.text(), m_width);
        addPassage(text, (heading.minor ? 11 : 17) * point).keepWithNext = true;
        if (!heading.minor) {
            const auto paint = [rule = QRectF(0, 0, m_width, 0.6 * point), colour = m_colours.axis()](
                                   ChartCanvas& canvas) { canvas.painter().fillRect(rule, colour); };
            m_strips.push_back({2 * point, paint, 2 * point, true});
        }
    }

    void operator()(const ReportText& text) {
        using enum ReportText::Style;
        const double size = text.style == Lead ? 11 : (text.style == Note ? 7.5 : 9);
        const QColor colour = text.style == Note ? m_colours.mutedText() : m_colours.text();
        const double indent = text.style == Bullet ? 11 * point : (text.style == Choice ? 15 * point : 0);
        const Passage passage(text.text, type(size), colour, m_width - indent);
        const Passage bullet(text.style == Bullet ? "•" : (text.style == Choice ? "○" : ""), type(size), colour,
                             m_width);
        const auto paint = [=](ChartCanvas& canvas) {
            bullet.paint(canvas.painter(), {2 * point, 0});
            passage.paint(canvas.painter(), {indent, 0});
        };
        // A line under a heading introduces what follows.
        const bool introduces = !m_strips.empty() && m_strips.back().keepWithNext;
        m_strips.push_back({passage.height(), paint, (text.style == Note ? 2 : 5) * point, introduces});
    }

    void operator()(const ReportCard& card) {
        const QPointF inset(11 * point, 5 * point);
        const double width = m_width - 2 * inset.x();
        const std::array passages{
            Passage(card.title, type(9.5, true), m_colours.text(), width),
            Passage(card.headline, type(10.5), m_colours.of({card.alarming ? InkKind::Alert : InkKind::Text}), width),
            Passage(card.detail, type(8), m_colours.mutedText(), width)};
        QRectF box(0, 0, m_width, 2 * inset.y());
        for (const Passage& passage : passages) {
            box.setHeight(box.height() + passage.height());
        }
        const auto paint = [=, ground = shade(0.04), colour = m_colours.of(card.ink)](ChartCanvas& canvas) {
            canvas.painter().fillRect(box, ground);
            canvas.painter().fillRect(QRectF(0, 0, 3 * point, box.height()), colour);
            QPointF corner = inset;
            for (const Passage& passage : passages) {
                passage.paint(canvas.painter(), corner);
                corner.ry() += passage.height();
            }
        };
        m_strips.push_back({box.height(), paint, 6 * point});
    }

    void operator()(const ReportTable& table) {
        constexpr std::size_t shortTable = 12; // rows that stay on one page
        const Typeface body = type(7.5);
        const Typeface head = type(7.5, true);
        const std::vector<double> widths = columnWidths(table, head, body, m_width, 2 * cellPadding);
        const auto header = std::make_shared<Strip>(rowStrip(table.header, widths, head, shade(0.07)));
        m_strips.push_back({header->height, header->paint, 7 * point, true});
        for (std::size_t index = 0; index < table.rows.size(); ++index) {
            Strip& row = m_strips.emplace_back(rowStrip(table.rows[index], widths, body, m_colours.background()));
            row.tableHeader = header;
            row.keepWithNext = index + 1 < table.rows.size() &&
                               (table.rows.size() <= shortTable || index < 2 || index + 3 >= table.rows.size());
        }
        m_strips.push_back({0, {}, 3 * point});
    }

    void operator()(const Chart& chart) {
        const auto sheet = std::make_shared<ChartSheet>(chart, reportChartSize);
        m_strips.push_back({sheet->inches().height() * reportUnitsPerInch,
                            [sheet](ChartCanvas& canvas) { sheet->draw(canvas, reportUnitsPerInch); }, 4 * point});
    }

    void setKeepWithNext(bool keeps) { m_strips.back().keepWithNext = keeps; }

    std::vector<Strip> take() { return std::move(m_strips); }

private:
    Typeface type(double points, bool bold = false) const { return {m_font, points * point, bold}; }
    QColor shade(double strength) const { return m_colours.tint(m_colours.text(), strength); }

    Strip& addPassage(const Passage& passage, double gapAbove) {
        return m_strips.emplace_back(
            Strip{passage.height(), [passage](ChartCanvas& canvas) { passage.paint(canvas.painter(), {}); }, gapAbove});
    }

    Strip rowStrip(const ReportTable::Row& row, const std::vector<double>& widths, const Typeface& typeface,
                   const QColor& ground) const {
        std::vector<Passage> cells;
        QRectF box(0, 0, m_width, 0);
        for (std::size_t column = 0; column < row.size(); ++column) {
            cells.emplace_back(row[column], typeface, m_colours.text(), widths[column] - 2 * cellPadding + 1);
            box.setHeight(std::max(box.height(), cells.back().height() + 1.2 * cellPadding));
        }
        const auto paint = [=, rule = shade(0.14)](ChartCanvas& canvas) {
            canvas.painter().fillRect(box, ground);
            canvas.painter().fillRect(QRectF(0, box.height() - 0.5 * point, box.width(), 0.5 * point), rule);
            QPointF corner(cellPadding, 0.55 * cellPadding);
            for (std::size_t column = 0; column < cells.size(); ++column) {
                cells[column].paint(canvas.painter(), corner);
                corner.rx() += widths[column];
            }
        };
        return {box.height(), paint};
    }

    double m_width;
    ChartColours m_colours = ChartColours::paper();
    QFont m_font = paperStyle().regular.font();
    std::vector<Strip> m_strips;
};

} // namespace

std::vector<Strip> stripsOf(const Report& report, double width) {
    StripMaker maker(width);
    maker.addTitle(report);
    for (const ReportBlock& block : report.blocks) {
        if (report.keepsSectionsWhole) {
            maker.setKeepWithNext(!std::holds_alternative<ReportHeading>(block) &&
                                  !std::holds_alternative<PageBreak>(block));
        }
        std::visit(maker, block);
    }
    return maker.take();
}

} // namespace ridgepoint

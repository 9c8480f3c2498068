#include "core/text/phrase.h"
#include "ui/export/chart_sheet.h"
#include "ui/export/export_bytes.h"

namespace ridgepoint {
namespace {

constexpr const char* styleSheet = R"(
body { margin: 0 auto; padding: 2.5rem 1.25rem; max-width: 54rem; background: #fff; color: #1c2128;
       font: 16px/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 2.1rem; line-height: 1.2; }
h2 { margin: 2.5rem 0 1rem; padding-bottom: .3rem; border-bottom: 1px solid #b0b2b4; font-size: 1.35rem; }
h3 { margin: 1.75rem 0 .5rem; font-size: 1.05rem; }
h2, h3 { break-after: avoid; }
p { margin: .5rem 0; }
.subtitle, .note, footer { color: #5c636d; }
.subtitle, .lead { font-size: 1.15rem; }
.note, footer { margin: .2rem 0; font-size: .85rem; }
.bullet { display: list-item; margin-left: 1.25rem; }
.card { margin: .75rem 0; padding: .5rem 1rem; border-left: 5px solid; background: #f6f7f8; break-inside: avoid; }
.card p { margin: .1rem 0; }
.alarming { color: #c0262d; }
.table { margin: .75rem 0 1.25rem; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .9rem; }
th, td { padding: .35rem .6rem; border-bottom: 1px solid #e3e5e8; text-align: left; vertical-align: top; }
th { background: #f0f1f3; }
figure { margin: 1.5rem 0 .5rem; break-inside: avoid; }
svg { display: block; width: 100%; height: auto; }
footer { margin-top: 2.5rem; }
)";

QString element(const QString& tag, const std::string& text, const QString& className = {}) {
    const QString attribute = className.isEmpty() ? "" : " class=\"" + className + '"';
    return '<' + tag + attribute + '>' + lineOfText(text).toHtmlEscaped() + "</" + tag + '>';
}

QString htmlOf(const ReportHeading& heading) {
    return element(heading.minor ? "h3" : "h2", heading.text);
}

QString htmlOf(const ReportText& text) {
    constexpr EnumArray<ReportText::Style, const char*> classNames{{"", "lead", "note", "bullet"}};
    return element("p", text.text, classNames[text.style]);
}

QString htmlOf(const ReportCard& card) {
    return R"(<div class="card" style="border-color: )" + ChartColours::paper().of(card.ink).name() + R"("><p>)" +
           element("strong", card.title) + "</p>" +
           element("p", card.headline, card.alarming ? "lead alarming" : "lead") + element("p", card.detail, "note") +
           "</div>";
}

QString rowOf(const QString& cellTag, const ReportTable::Row& row) {
    QString html = "<tr>";
    for (const std::string& cell : row) {
        html += element(cellTag, cell);
    }
    return html + "</tr>\n";
}

QString htmlOf(const ReportTable& table) {
    QString html = R"(<div class="table"><table><thead>)" + rowOf("th", table.header) + "</thead><tbody>\n";
    for (const ReportTable::Row& row : table.rows) {
        html += rowOf("td", row);
    }
    return html + "</tbody></table></div>";
}

QString htmlOf(const Chart& chart) {
    return "<figure>" + QString::fromUtf8(ChartSheet(chart, reportChartSize).svg()) + "</figure>";
}

} // namespace

QByteArray reportHtml(const Report& report) {
    const std::string language = Phrase("language code of this translation", "en").text();
    QStringList lines{
        "<!DOCTYPE html>",
        "<html lang=\"" + lineOfText(language).toHtmlEscaped() + "\">",
        R"(<head><meta charset="utf-8"/><meta name="viewport" content="width=device-width, initial-scale=1"/>)",
        element("title", report.title),
        QString("<style>") + styleSheet + "</style></head><body>",
        element("h1", report.title),
        element("p", report.subtitle, "subtitle")};
    for (const ReportBlock& block : report.blocks) {
        lines << std::visit([](const auto& content) { return htmlOf(content); }, block);
    }
    lines << element("footer", "Ridgepoint " RIDGEPOINT_VERSION) << "</body></html>\n";
    return lines.join('\n').toUtf8();
}

} // namespace ridgepoint

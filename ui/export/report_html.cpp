#include "ui/export/chart_sheet.h"
#include "ui/export/export_bytes.h"
#include "ui/export/html_parts.h"

namespace ridgepoint {
namespace {

QString htmlOf(const ReportHeading& heading) {
    return htmlElement(heading.minor ? "h3" : "h2", heading.text);
}

QString htmlOf(const ReportText& text) {
    constexpr EnumArray<ReportText::Style, const char*> classNames{{"", "lead", "note", "bullet", "choice"}};
    return htmlElement("p", text.text, classNames[text.style]);
}

QString htmlOf(const ReportCard& card) {
    return cardHtml(card);
}

QString htmlOf(PageBreak /*block*/) {
    return R"(<div class="page-break"></div>)";
}

QString rowOf(const QString& cellTag, const ReportTable::Row& row) {
    QString html = "<tr>";
    for (const std::string& cell : row) {
        html += htmlElement(cellTag, cell);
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

} // namespace

QByteArray reportHtml(const Report& report) {
    QStringList body{htmlElement("h1", report.title), htmlElement("p", report.subtitle, "subtitle")};
    if (!report.author.empty()) {
        body << htmlElement("p", report.author, "subtitle");
    }
    int figures = 0;
    for (const ReportBlock& block : report.blocks) {
        const auto html = [&figures]<typename Block>(const Block& content) -> QString {
            if constexpr (std::is_same_v<Block, Chart>) {
                return "<figure>" +
                       QString::fromUtf8(
                           ChartSheet(content, reportChartSize).svg(QString("figure%1-").arg(++figures))) +
                       "</figure>";
            } else {
                return htmlOf(content);
            }
        };
        body << std::visit(html, block);
    }
    return htmlPage(report.title, body);
}

} // namespace ridgepoint

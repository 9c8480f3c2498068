#include "core/text/phrase.h"
#include "ui/export/chart_sheet.h"
#include "ui/export/export_bytes.h"
#include "ui/export/report_strips.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <span>

namespace ridgepoint {
namespace {

struct PlacedStrip {
    const Strip* strip;
    double top;
};

using Page = std::vector<PlacedStrip>;

/// Of the first strip and those that must stay with it.
double heightOfRun(std::span<const Strip> strips) {
    double height = 0;
    for (const Strip& strip : strips) {
        height += strip.gapAbove + strip.height;
        if (!strip.keepWithNext) {
            break;
        }
    }
    return height;
}

std::vector<Page> paginate(std::span<const Strip> strips, double pageHeight) {
    std::vector<Page> pages(1);
    double used = 0;
    const auto place = [&](const Strip& strip) {
        used += pages.back().empty() ? 0 : strip.gapAbove;
        pages.back().push_back({&strip, used});
        used += strip.height;
    };
    for (std::size_t index = 0; index < strips.size(); ++index) {
        const Strip& strip = strips[index];
        const double run = heightOfRun(strips.subspan(index));
        const bool followsBreak = index > 0 && strips[index - 1].endsPage;
        if (followsBreak ||
            (strip.height > 0 && used > 0 && used + (run <= pageHeight ? run : strip.height) > pageHeight)) {
            pages.emplace_back();
            used = 0;
            if (strip.tableHeader) {
                place(*strip.tableHeader);
            }
        }
        place(strip);
    }
    return pages;
}

void paintPage(ChartCanvas& canvas, const Page& page, const QRectF& body) {
    for (const auto& [strip, top] : page) {
        if (strip->paint) {
            canvas.painter().save();
            canvas.painter().translate(body.left(), body.top() + top);
            strip->paint(canvas);
            canvas.painter().restore();
        }
    }
}

void paintFoot(QPainter& painter, const QRectF& body, std::size_t number, std::size_t count) {
    const ChartStyle style = paperStyle();
    const QPointF below(0, 2.5 * style.em);
    style.fine.drawLines(painter, {"Ridgepoint " RIDGEPOINT_VERSION}, body.bottomLeft() + below,
                         style.colours.mutedText());
    style.fine.drawLines(painter, {lineOfText(Phrase("report", "Page {0} of {1}").with(number, count))},
                         body.bottomRight() + below, style.colours.mutedText(), Qt::AlignRight);
}

} // namespace

QByteArray reportPdf(const Report& report) {
    const QSizeF inches = QSizeF(210, 297) / millimetresPerInch;
    const double margin = (inches.width() - reportChartSize.width) / 2 * reportUnitsPerInch;
    const QRectF body = QRectF(QPointF(), inches * reportUnitsPerInch).adjusted(margin, margin, -margin, -1.1 * margin);
    const std::vector<Strip> strips = stripsOf(report, body.width());
    const std::vector<Page> pages = paginate(strips, body.height());

    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&file);
        writer.setResolution(qRound(reportUnitsPerInch));
        preparePdf(writer, lineOfText(report.title), inches);
        ChartCanvas canvas(writer);
        for (std::size_t index = 0; index < pages.size(); ++index) {
            if (index > 0) {
                writer.newPage();
            }
            paintPage(canvas, pages[index], body);
            paintFoot(canvas.painter(), body, index + 1, pages.size());
        }
    }
    return file.data();
}

} // namespace ridgepoint

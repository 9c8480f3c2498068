#include "ui/export/export_bytes.h"

#include "core/files/scenario_file.h"
#include "core/text/format.h"
#include "core/text/phrase.h"
#include "ui/export/chart_sheet.h"
#include "ui/files/embedded_workspace.h"
#include "ui/language/language.h"

#include <QBuffer>
#include <QDate>

#include <algorithm>

namespace ridgepoint {
namespace {

QByteArray pngOf(const QImage& image) {
    constexpr int fastCompression = 60; // zlib's level 3: twice as fast as the default, for a little more size
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (!image.save(&file, "PNG", fastCompression)) {
        throw std::runtime_error(Phrase("export", "The image could not be encoded as PNG.").text());
    }
    return file.data();
}

} // namespace

QByteArray chartBytes(const Figure& figure, const ExportOptions& options) {
    if (options.format == ExportFormat::Csv) {
        return QByteArray::fromStdString(figure.csv());
    }
    if (options.format == ExportFormat::Html) {
        return sliderHtml(figure, options);
    }
    const ChartSheet sheet(figure, options.paper);
    if (options.format == ExportFormat::Pdf) {
        return sheet.pdf();
    }
    const auto withWorkspace = [&](auto picture) {
        if (options.embedsWorkspace) {
            embedWorkspace(picture, writeWorkspace(figure.workspace()));
        }
        return picture;
    };
    if (options.format == ExportFormat::Png) {
        return pngOf(withWorkspace(sheet.image(options.dpi)));
    }
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + withWorkspace(sheet.svg());
}

QByteArray reportBytes(const Workspace& workspace, ExportFormat format) {
    return reportBytes(buildReport(workspace, QDate::currentDate().toString(Qt::ISODate).toStdString()), format);
}

QByteArray reportBytes(const Report& report, ExportFormat format) {
    return format == ExportFormat::Html ? reportHtml(report) : reportPdf(report);
}

QString smallerTypeWarning(const Figure& figure, const PaperSize& paper) {
    const std::optional<double> chosen = figure.edits().typeSize;
    const double drawn = chosen ? ChartSheet(figure, paper).typeSize() : 0;
    if (!chosen || drawn > 0.99 * *chosen) {
        return {};
    }
    return QString::fromStdString(
        Phrase("export", "Type of {0} pt does not fit this size, so it is {1} pt. Use a larger size, or show less.")
            .with(formatNumber(*chosen), formatNumber(drawn, 2)));
}

QString missingFontWarning(const Workspace& workspace) {
    const bool hasKoreanText =
        std::ranges::any_of(QString::fromStdString(writeWorkspace(workspace)), // names, titles and notes
                            [](QChar letter) { return letter.script() == QChar::Script_Hangul; });
    if ((currentLanguage() != Language::Korean && !hasKoreanText) || hasKoreanFont()) {
        return {};
    }
    // Not translated, since Korean could not be read.
    return "No Korean font is installed, so Korean text comes out as boxes. Install one, such as the package "
           "fonts-nanum.";
}

} // namespace ridgepoint

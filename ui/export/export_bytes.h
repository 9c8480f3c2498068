#pragma once

#include "core/report/export_options.h"
#include "core/report/figure.h"
#include "core/report/report.h"

#include <QByteArray>
#include <QString>

// The whole content of an exported file. These need a QApplication, but no display.
namespace ridgepoint {

/// Throws InputError for an image that would be too large.
QByteArray chartBytes(const Figure& figure, const ExportOptions& options);

/// One file that needs no other, with the chart at each value of the options' slider. Throws InputError.
QByteArray sliderHtml(const Figure& figure, const ExportOptions& options);

/// As PDF or HTML, dated today.
QByteArray reportBytes(const Workspace& workspace, ExportFormat format);
QByteArray reportBytes(const Report& report, ExportFormat format);
/// One file that needs no other: its style and its charts are inside, and it has no script.
QByteArray reportHtml(const Report& report);
/// Numbered A4 pages, with text as text and charts as vectors.
QByteArray reportPdf(const Report& report);

/// A warning if the type that the author chose does not fit this paper; else empty.
QString smallerTypeWarning(const Figure& figure, const PaperSize& paper);

/// A warning if the language or the user's text is Korean and no installed font can draw it; else empty.
QString missingFontWarning(const Workspace& workspace);

} // namespace ridgepoint

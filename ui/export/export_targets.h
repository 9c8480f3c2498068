#pragma once

#include "core/report/export_options.h"
#include "core/report/figure.h"

#include <QString>

#include <functional>

class QWidget;

// Where the window puts an export: in a file that the user chooses, or on the clipboard.
namespace ridgepoint {

struct SaveRequest {
    QString title;
    QString baseName;
    bool isReport = false;
    ExportFormat format = ExportFormat::Png; // offered first
};

/// The format follows the name that the user gives, or else the type that they select.
/// False if they cancel, or after an error has been shown.
bool saveExport(QWidget* parent, const SaveRequest& request, const std::function<QByteArray(ExportFormat)>& content);

/// CSV and HTML as text. Any other format together with an image, for programs that take nothing else. Throws
/// InputError.
void copyToClipboard(const Figure& figure, const ExportOptions& options);

/// "PNG image"
QString formatLabel(ExportFormat format);

} // namespace ridgepoint

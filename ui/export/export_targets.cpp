#include "ui/export/export_targets.h"

#include "ui/export/chart_sheet.h"
#include "ui/export/export_bytes.h"
#include "ui/files/atomic_write.h"
#include "ui/files/save_dialog.h"
#include "ui/theme/messages.h"
#include "ui/theme/text.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMimeData>
#include <QScopeGuard>
#include <QSettings>

#include <span>

namespace ridgepoint {
namespace {

constexpr const char* folderKey = "export/folder";

/// Empty if the user cancels.
QString askForPath(QWidget* parent, const SaveRequest& request) {
    SaveQuestion question{request.title, QSettings().value(folderKey).toString(), request.baseName, {}};
    for (const ExportFormat format : request.isReport ? std::span<const ExportFormat>(reportFormats) : chartFormats) {
        question.offered = format == request.format ? question.types.size() : question.offered;
        question.types << FileType{formatLabel(format), {toQString(extensionOf(format))}};
        if (format == ExportFormat::Html) {
            question.types.back().suffixes << "htm";
        }
    }
    return askWhereToSave(parent, question);
}

} // namespace

bool saveExport(QWidget* parent, const SaveRequest& request, const std::function<QByteArray(ExportFormat)>& content) {
    const QString path = askForPath(parent, request);
    if (path.isEmpty()) {
        return false;
    }
    return attemptOrExplain(parent, QCoreApplication::translate("export", "Nothing was exported."), [&] {
        QApplication::setOverrideCursor(Qt::WaitCursor);
        const auto restore = qScopeGuard(QApplication::restoreOverrideCursor);
        writeFileAtomically(path, content(formatOfFile(path.toStdString(), request.isReport)));
        QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
    });
}

void copyToClipboard(const Figure& figure, const ExportOptions& options) {
    constexpr EnumArray<ExportFormat, const char*> mimeTypes{
        {"image/png", "application/pdf", "image/svg+xml", "text/csv", "text/html"}};
    const QByteArray bytes = chartBytes(figure, options);
    auto content = std::make_unique<QMimeData>();
    content->setData(mimeTypes[options.format], bytes);
    if (options.format == ExportFormat::Csv || options.format == ExportFormat::Html) {
        content->setText(QString::fromUtf8(bytes));
    } else if (options.format == ExportFormat::Png) {
        content->setImageData(QImage::fromData(bytes));
    } else {
        content->setImageData(ChartSheet(figure, options.paper).image(options.dpi));
    }
    QApplication::clipboard()->setMimeData(content.release());
}

QString formatLabel(ExportFormat format) {
    switch (format) {
    case ExportFormat::Png: return QCoreApplication::translate("export", "PNG image");
    case ExportFormat::Pdf: return QCoreApplication::translate("export", "PDF document");
    case ExportFormat::Svg: return QCoreApplication::translate("export", "SVG drawing");
    case ExportFormat::Csv: return QCoreApplication::translate("export", "CSV data");
    case ExportFormat::Html: break;
    }
    return QCoreApplication::translate("export", "HTML page");
}

} // namespace ridgepoint

#include "ui/export/export_actions.h"

#include "ui/document/document.h"
#include "ui/export/export_bytes.h"
#include "ui/export/export_choices.h"
#include "ui/export/export_dialog.h"
#include "ui/export/export_targets.h"
#include "ui/theme/messages.h"

#include <QCoreApplication>

namespace ridgepoint {

void exportChart(const Document& document, QWidget* parent) {
    auto* dialog = new ExportDialog(document.workspace(), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

bool copyChart(const Document& document, QWidget* parent) {
    return attemptOrExplain(parent, QCoreApplication::translate("export", "The chart could not be copied."), [&] {
        ExportOptions options = ExportChoices::remembered().options();
        options.format = ExportFormat::Png;
        copyToClipboard(Figure(document.workspace(), document.workspace().view.tab), options);
    });
}

bool exportReport(const Document& document, QWidget* parent) {
    return saveExport(parent,
                      {QCoreApplication::translate("export", "Export Report"), "report", true, ExportFormat::Pdf},
                      [&document](ExportFormat format) { return reportBytes(document.workspace(), format); });
}

} // namespace ridgepoint

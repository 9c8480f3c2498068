#include "ui/export/export_actions.h"

#include "ui/document/document.h"
#include "ui/export/export_choices.h"
#include "ui/export/export_dialog.h"
#include "ui/export/export_targets.h"
#include "ui/export/report_dialog.h"
#include "ui/theme/messages.h"

#include <QCoreApplication>

namespace ridgepoint {

void exportChart(Document& document, QWidget* parent) {
    auto* dialog = new ExportDialog(document, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

bool copyChart(const Document& document, QWidget* parent) {
    return attemptOrExplain(parent, QCoreApplication::translate("export", "The chart could not be copied."), [&] {
        ExportOptions options = ExportChoices::remembered().options();
        options.format = ExportFormat::Png;
        copyToClipboard(Figure(document.workspaceAsSeen(), document.workspace().view.tab, document.selectedGroup()),
                        options);
    });
}

bool exportReport(Document& document, QWidget* parent) {
    return ReportDialog(document, parent).exec() == QDialog::Accepted;
}

} // namespace ridgepoint

#include "ui/export/report_dialog.h"

#include "ui/document/document.h"
#include "ui/export/export_bytes.h"
#include "ui/export/export_targets.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace ridgepoint {

ReportDialog::ReportDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_title(makeNamed<QLineEdit>("title")),
      m_author(makeNamed<QLineEdit>("author")) {
    const ReportEdits& edits = document.workspace().view.report;
    setWindowTitle(tr("Export Report"));
    m_title->setText(toQString(edits.title));
    m_title->setPlaceholderText(toQString(usualReportTitle(document.workspace())));
    m_title->setMinimumWidth(22 * fontMetrics().height());
    m_author->setText(toQString(edits.author));
    QVBoxLayout* sections = makeColumn(nullptr, {}, 4);
    sections->addWidget(new TextLabel(tr("A summary of one page, and then:")));
    for (const ReportSection section : allReportSections) {
        m_sections[section] = makeButton<QCheckBox>(QString("section%1").arg(static_cast<int>(section)),
                                                    toQString(sectionLabel(section)));
        m_sections[section]->setChecked(!edits.leftOut.has(section));
        sections->addWidget(m_sections[section]);
    }
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole)->setObjectName("save");
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ReportDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setSpacing(10);
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("&Author"), m_author);
    form->addRow(QString(), sections);
    form->addRow(buttons);
}

void ReportDialog::save() {
    ReportEdits edits{m_title->text().trimmed().toStdString(), m_author->text().trimmed().toStdString()};
    for (const ReportSection section : allReportSections) {
        edits.leftOut.set(section, !m_sections[section]->isChecked());
    }
    Workspace edited = m_document.workspace();
    edited.view.report = edits;
    if (saveExport(this, {windowTitle(), "report", true, ExportFormat::Pdf},
                   [&edited](ExportFormat format) { return reportBytes(edited, format); })) {
        m_document.edit(tr("Edit the Report"), [&edits](Workspace& workspace) { workspace.view.report = edits; });
        accept();
    }
}

} // namespace ridgepoint

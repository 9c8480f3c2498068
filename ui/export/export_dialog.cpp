#include "ui/export/export_dialog.h"

#include "core/charts/workspace_chart.h"
#include "core/report/slider_page.h"
#include "core/settings/setting_table.h"
#include "core/sweep/sweep_views.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "ui/analysis/axis_editor.h"
#include "ui/charts/chart_editor.h"
#include "ui/export/chart_edits_form.h"
#include "ui/export/export_bytes.h"
#include "ui/export/export_targets.h"
#include "ui/export/sheet_preview.h"
#include "ui/theme/layouts.h"
#include "ui/theme/messages.h"
#include "ui/theme/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>
#include <QStackedWidget>
#include <QUndoStack>

namespace ridgepoint {

ExportDialog::ExportDialog(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_draft(document.workspaceAsSeen()),
      m_asOpened(m_draft.workspace().view.charts), m_form(new QFormLayout), m_chart(makeNamed<QComboBox>("chart")),
      m_format(makeNamed<QComboBox>("format")), m_size(makeNamed<QComboBox>("size")),
      m_customSize(makeNamed<QLineEdit>("customSize")), m_dpi(makeNamed<QSpinBox>("dpi")),
      m_slider(new AxisEditor(m_draft, "slider", false, Qt::Vertical)), m_embed(makeNamed<QCheckBox>("embedWorkspace")),
      m_note(makeParagraph()), m_previews(new QStackedWidget), m_sheet(makeNamed<SheetPreview>("preview")),
      m_data(makeNamed<QPlainTextEdit>("dataPreview")) {
    setWindowTitle(tr("Export Chart"));
    m_note->setObjectName("note");
    m_sheet->setAccessibleName(tr("Preview"));
    m_data->setAccessibleName(tr("Preview"));
    m_data->setReadOnly(true);
    m_data->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_data->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_previews->addWidget(m_sheet);
    m_previews->addWidget(m_data);

    auto* grid = new QGridLayout(this);
    grid->setSpacing(14);
    grid->addWidget(makeForm(), 0, 0);
    grid->addWidget(m_previews, 0, 1);
    QHBoxLayout* foot = makeRow(nullptr);
    foot->addWidget(
        new TextLabel(tr("In the preview, drag a label to move it, and right-click to add a note."), Tone::Muted), 1);
    foot->addWidget(makeButtons());
    grid->addLayout(foot, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    resize(1120, 640);

    showChoices(ExportChoices::remembered());
    for (QComboBox* box : {m_format, m_size}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    }
    connect(m_customSize, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    connect(m_dpi, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    connect(m_chart, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_draft.changeView([index](View& view) { view.tab = allCharts.at(static_cast<std::size_t>(index)); });
    });
    connect(&m_draft, &Document::changed, this, &ExportDialog::refresh);
    connect(m_edits, &ChartEditsForm::rangeTyped, this, &ExportDialog::refresh);
    connect(m_slider, &AxisEditor::edited, this, &ExportDialog::chooseSlider);
    connect(m_slider, &AxisEditor::refused, this, [this](const QString& problem) {
        m_note->setText(problem);
        m_note->setTone(Tone::Bad);
    });
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &m_draft.undoStack(), &QUndoStack::undo);
    chooseSlider(usualSweep(findSetting("hardware.bandwidth_gb_s"), m_draft.selectedScenario()));
}

void ExportDialog::done(int result) {
    m_document.edit(tr("Edit the Chart"), [this](Workspace& workspace) {
        for (const Tab chart : allCharts) { // a zoom alone is not kept
            if (const ChartEdits& edits = m_draft.workspace().view.charts[chart]; edits != m_asOpened[chart]) {
                workspace.view.charts[chart] = edits;
            }
        }
    });
    QDialog::done(result);
}

void ExportDialog::chooseSlider(const std::optional<std::string>& slider) {
    m_sliderValues = slider ? withFewerValues(*slider) : "";
    m_slider->showAxis(slider);
    refresh();
}

QWidget* ExportDialog::makeForm() {
    for (const Tab chart : allCharts) {
        m_chart->addItem(toQString(chartLabel(chart)));
    }
    for (const ExportFormat format : chartFormats) {
        m_format->addItem(format == ExportFormat::Html ? tr("HTML page with a slider") : formatLabel(format));
    }
    m_size->addItem(tr("Slide (16:9)"), "slide");
    m_size->addItem(tr("Page (170 mm wide)"), "page");
    m_size->addItem(tr("Column (85 mm wide)"), "column");
    m_size->addItem(tr("Custom"));
    m_customSize->setText("1600x1000px");
    m_customSize->setToolTip(tr("Width and height in mm, cm, in or px, such as 120x80mm"));
    m_dpi->setRange(lowestDpi, highestDpi);
    m_dpi->setSingleStep(50);
    m_dpi->setSuffix(tr(" dpi"));
    m_embed->setText(tr("&Include the workspace"));
    m_embed->setToolTip(
        plainToolTip(tr("Opening the file in Ridgepoint then restores every scenario, hidden ones too.")));

    m_form->addRow(tr("C&hart"), m_chart);
    m_form->addRow(tr("&Format"), m_format);
    m_form->addRow(tr("Si&ze"), m_size);
    m_form->addRow(tr("&Dimensions"), m_customSize);
    m_form->addRow(tr("&Resolution"), m_dpi);
    m_form->addRow(tr("Slider"), m_slider);
    m_form->addRow(QString(), m_embed);
    m_form->addRow(makeDivider());
    m_edits = new ChartEditsForm(*m_form, *new ChartEditor(m_sheet->view(), m_draft, std::nullopt));
    auto* panel = new QWidget;
    panel->setFixedWidth(23 * fontMetrics().height());
    QVBoxLayout* column = makeColumn(panel, {}, 10);
    m_form->setSpacing(6);
    column->addLayout(m_form);
    column->addWidget(m_note);
    column->addStretch();
    return panel;
}

QWidget* ExportDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox;
    QPushButton* copyButton = buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole);
    QPushButton* saveButton = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    copyButton->setObjectName("copy");
    saveButton->setObjectName("save");
    saveButton->setDefault(true);
    m_actions = {copyButton, saveButton};
    connect(copyButton, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void ExportDialog::showChoices(const ExportChoices& choices) {
    m_chart->setCurrentIndex(static_cast<int>(m_draft.workspace().view.tab));
    m_format->setCurrentIndex(static_cast<int>(choices.format));
    const int named = m_size->findData(choices.size);
    m_size->setCurrentIndex(named >= 0 ? named : m_size->count() - 1);
    if (named < 0) {
        m_customSize->setText(choices.size);
    }
    m_dpi->setValue(choices.dpi);
    m_embed->setChecked(choices.embedsWorkspace);
}

ExportChoices ExportDialog::choices() const {
    const ExportFormat format = chartFormats.at(static_cast<std::size_t>(m_format->currentIndex()));
    const QString named = m_size->currentData().toString();
    const QString custom = format == ExportFormat::Csv ? ExportChoices().size : m_customSize->text();
    return {format, named.isEmpty() ? custom : named, m_dpi->value(), m_embed->isChecked()};
}

ExportOptions ExportDialog::options() const {
    ExportOptions chosen = choices().options();
    chosen.slider = m_sliderValues;
    return chosen;
}

void ExportDialog::refresh() {
    const ExportFormat format = choices().format;
    m_size->setEnabled(format != ExportFormat::Csv);
    m_form->setRowVisible(m_customSize, !m_size->currentData().isValid());
    m_customSize->setEnabled(format != ExportFormat::Csv);
    m_form->setRowVisible(m_dpi, format == ExportFormat::Png);
    m_form->setRowVisible(m_slider, format == ExportFormat::Html);
    m_form->setRowVisible(m_embed, carriesWorkspace(format));
    m_edits->setEnabled(format != ExportFormat::Csv);
    bool usable = true;
    try {
        QStringList lines{showPreview(), missingFontWarning(m_draft.workspace())};
        lines << (format == ExportFormat::Csv ? "" : smallerTypeWarning(m_figure.value(), options().paper));
        lines.removeAll("");
        m_note->setText(lines.join('\n'));
    } catch (const InputError& error) {
        m_note->setText(error.what());
        usable = false;
    }
    m_note->setTone(usable ? Tone::Muted : Tone::Bad);
    for (QWidget* action : m_actions) {
        action->setEnabled(usable);
    }
}

QString ExportDialog::showPreview() {
    const Workspace& workspace = m_draft.workspace();
    const bool isSameChart = m_figure && m_figure->workspace().view.tab == workspace.view.tab;
    m_figure =
        isSameChart ? m_figure->with(workspace) : Figure(workspace, workspace.view.tab, m_document.selectedGroup());
    const ExportOptions options = this->options();
    m_edits->show(m_figure->chartWithOwnCaptions(), m_figure->edits(), options.paper.typeSize);
    if (options.format == ExportFormat::Csv) {
        constexpr std::size_t shownBytes = 20'000;
        const std::string csv = m_figure->csv();
        m_data->setPlainText(toQString(std::string_view(csv).substr(0, csv.find('\n', shownBytes))));
        m_previews->setCurrentWidget(m_data);
        return tr("Rows of data: %1").arg(toQString(formatExact(std::ranges::count(csv, '\n') - 1)));
    }
    const ChartSheet sheet(*m_figure, options.paper);
    const QSize millimetres = sheet.pixels(millimetresPerInch);
    QString measures = tr("%1 × %2 mm").arg(millimetres.width()).arg(millimetres.height());
    if (options.format == ExportFormat::Png) {
        const QSize pixels = sheet.pixels(options.dpi);
        requireDrawable(pixels.width(), pixels.height());
        measures = tr("%1, %2 × %3 pixels").arg(measures).arg(pixels.width()).arg(pixels.height());
    }
    m_sheet->setSheet(sheet);
    m_previews->setCurrentWidget(m_sheet);
    m_edits->requireReadable();
    return options.format == ExportFormat::Html
               ? tr("One file with this chart and the verdicts at %1 values. It needs only a browser.")
                     .arg(sliderAxis(options.slider).size())
               : measures;
}

void ExportDialog::save() {
    const ExportChoices chosen = choices();
    const SaveRequest request{windowTitle(), toQString(chartIds[m_figure->workspace().view.tab]), false, chosen.format};
    const auto content = [&](ExportFormat format) {
        ExportOptions named = options();
        named.format = format;
        return chartBytes(*m_figure, named);
    };
    if (saveExport(this, request, content)) {
        chosen.remember();
        accept();
    }
}

void ExportDialog::copy() {
    if (attemptOrExplain(this, tr("The chart could not be copied."),
                         [this] { copyToClipboard(*m_figure, options()); })) {
        choices().remember();
        m_note->setText(tr("Copied to the clipboard."));
        m_note->setTone(Tone::Good);
    }
}

} // namespace ridgepoint

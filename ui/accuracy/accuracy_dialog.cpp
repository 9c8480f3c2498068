#include "ui/accuracy/accuracy_dialog.h"

#include "core/accuracy/accuracy_text.h"
#include "core/accuracy/published_runs.h"
#include "core/charts/accuracy_chart.h"
#include "core/text/input_error.h"
#include "ui/charts/chart_view.h"
#include "ui/document/document.h"
#include "ui/theme/text.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QRegularExpression>
#include <QSplitter>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ridgepoint {
namespace {

QStringList toQStrings(const TableRow& row) {
    QStringList cells;
    for (const std::string& cell : row) {
        cells.append(toQString(cell));
    }
    return cells;
}

} // namespace

AccuracyDialog::AccuracyDialog(Document& document, QWidget* parent, Scope scope)
    : QDialog(parent), m_document(document), m_accuracy(measureAccuracy()), m_chart(new ChartView),
      m_table(new QTreeWidget), m_source(new QLabel),
      m_outcome(makeParagraph(tr("Click a run to load it into the window."), Tone::Muted)) {
    setAttribute(Qt::WA_DeleteOnClose);
    const bool isAll = scope == Scope::All;
    setWindowTitle(isAll ? tr("Accuracy") : tr("Nearest Published Runs"));
    const RunTable runs = isAll ? allRunsTable(m_accuracy) : nearestRunsTable(m_accuracy, document.selectedScenario());
    m_accuracy.runs = runs.runs;
    m_chart->setChart(accuracyChart(m_accuracy, std::nullopt));
    m_source->setOpenExternalLinks(true);
    m_source->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_source->setWordWrap(true);
    fillTable(runs);
    m_table->setTextElideMode(isAll ? Qt::ElideMiddle : Qt::ElideRight); // the ids of one source differ at the end

    auto* views = new QSplitter;
    views->addWidget(m_chart);
    views->addWidget(m_table);
    views->setSizes({370, 830});
    m_chart->setVisible(isAll);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    Tone tone = Tone::Normal;
    for (const std::string& paragraph : runs.summary) {
        layout->addWidget(makeParagraph(toQString(paragraph), std::exchange(tone, Tone::Muted)));
    }
    layout->addWidget(views, 1);
    layout->addWidget(m_source);
    layout->addWidget(m_outcome);
    layout->addWidget(buttons);
    resize(1220, isAll ? 660 : 290);

    const auto rowOf = [this](QTreeWidgetItem* item) { return m_table->indexOfTopLevelItem(item); };
    const auto loadRow = [this, rowOf](QTreeWidgetItem* item) { loadRun(rowOf(item)); };
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this, rowOf](QTreeWidgetItem* item) {
        if (item != nullptr) {
            showRun(rowOf(item));
        }
    });
    connect(m_table, &QTreeWidget::itemClicked, this, loadRow);
    connect(m_table, &QTreeWidget::itemActivated, this, loadRow);
    connect(m_chart, &ChartView::clicked, this, [this](const ChartHit& hit) {
        if (hit.kind == MarkKind::Dot) {
            m_table->setCurrentItem(m_table->topLevelItem(hit.tag.item));
            loadRun(hit.tag.item);
        }
    });
}

void AccuracyDialog::fillTable(const RunTable& runs) {
    m_table->setObjectName("runs");
    m_table->setAccessibleName(tr("Published runs"));
    m_table->setRootIsDecorated(false);
    m_table->setAlternatingRowColors(true);
    m_table->setHeaderLabels(toQStrings(runs.headings));
    for (std::size_t index = 0; index < runs.rows.size(); ++index) {
        const RunScore& score = runs.runs[index];
        auto* item = new QTreeWidgetItem(m_table, toQStrings(runs.rows[index]));
        item->setToolTip(0, plainToolTip(toQString(score.run->id + '\n' + score.run->software)));
        for (int column = 1; column + 2 < item->columnCount(); ++column) {
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
    }
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void AccuracyDialog::showRun(std::size_t index) {
    const PublishedRun& run = *m_accuracy.runs[index].run;
    m_chart->setChart(accuracyChart(m_accuracy, index));
    static const QRegularExpression address(
        R"((https://[^\s,;]+))"); // a source also says where in it the figure stands
    QString html = "<qt>" + toQString(run.software + " · " + run.url).toHtmlEscaped();
    m_source->setText(html.replace(address, R"(<a href="\1">\1</a>)"));
}

void AccuracyDialog::loadRun(std::size_t index) {
    const PublishedRun& run = *m_accuracy.runs[index].run;
    try {
        m_document.edit(tr("Load a published run"), [&run](Workspace& workspace) { loadPublishedRun(workspace, run); });
        m_outcome->setText(
            tr("Loaded %1. The window estimates it with the constants fitted to all runs.").arg(toQString(run.id)));
    } catch (const InputError& error) {
        m_outcome->setText(toQString(error.what()));
    }
}

} // namespace ridgepoint

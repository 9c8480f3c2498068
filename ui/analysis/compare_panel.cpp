#include "ui/analysis/compare_panel.h"

#include "core/charts/workspace_chart.h"
#include "core/text/input_error.h"
#include "core/workspace/workspace_edits.h"
#include "ui/analysis/comparison_model.h"
#include "ui/analysis/payback_view.h"
#include "ui/charts/chart_editor.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QComboBox>
#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

namespace ridgepoint {

namespace {

/// A header, so that the labels stay when the scenarios scroll, but drawn as plain text.
class RowLabels : public QHeaderView {
public:
    explicit RowLabels(QWidget* parent) : QHeaderView(Qt::Vertical, parent) {
        setMinimumSectionSize(1);
        setSectionResizeMode(QHeaderView::Fixed);
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QHeaderView::paintEvent(event);
        QPainter(viewport()).fillRect(rect().adjusted(0, length() - offset(), 0, 0), palette().base());
    }

    void paintSection(QPainter* painter, const QRect& area, int row) const override {
        const auto label = [&](int role) { return model()->headerData(row, Qt::Vertical, role); };
        painter->fillRect(area, row % 2 == 0 ? palette().base() : palette().alternateBase());
        painter->setFont(label(Qt::FontRole).value<QFont>());
        painter->setPen(label(Qt::ForegroundRole).value<QColor>());
        painter->drawText(area.adjusted(4, 0, 0, 0), Qt::AlignVCenter, label(Qt::DisplayRole).toString());
    }
};

/// The style lays out each cell's text three times, which with eight scenarios is most of a repaint.
class PlainCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QVariant ownFont = index.data(Qt::FontRole);
        const QFont font = ownFont.isValid() ? ownFont.value<QFont>() : option.font;
        const QString text = index.data().toString();
        const QRect room = option.rect.adjusted(3, 0, -3, 0);
        const QFontMetrics metrics(font);
        const bool surelyFits = text.size() * metrics.height() * 3 / 4 < room.width();
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus)) {
            QStyledItemDelegate::paint(painter, option, index);
        } else if (!text.isEmpty()) {
            painter->setFont(font);
            painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
            painter->drawText(room.left(), room.top() + (room.height() - metrics.height()) / 2 + metrics.ascent(),
                              surelyFits ? text : metrics.elidedText(text, Qt::ElideRight, room.width()));
        }
    }
};

} // namespace

ComparePanel::ComparePanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_baseline(new QComboBox), m_model(new ComparisonModel(document, this)),
      m_table(new QTableView), m_chart(new ChartView), m_payback(new PaybackView(document)), m_note(makeParagraph()) {
    m_note->setObjectName("compare.note");
    m_note->setEmphasis(0.88);
    setUpTable();
    QVBoxLayout* layout = makeColumn(this, {8, 8, 8, 6}, 4);
    layout->addLayout(makeToolbar());
    layout->addWidget(m_table, 100); // it takes its whole height first
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_payback, 1);
    layout->addWidget(m_note);
    m_chart->hide();
    m_payback->hide();

    new ChartEditor(*m_chart, document, Tab::Compare);
    connect(m_chart, &ChartView::clicked, this, [this](const ChartHit& hit) {
        if (hit.tag.series >= 0) {
            select(static_cast<std::size_t>(hit.tag.series));
        }
    });
    connect(m_model, &ComparisonModel::refused, this, &ComparePanel::showNote);
    connect(&document, &Document::changed, this, &ComparePanel::refresh);
}

void ComparePanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void ComparePanel::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        refresh();
    }
}

void ComparePanel::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    refresh();
}

QLayout* ComparePanel::makeToolbar() {
    auto* bar = new QHBoxLayout;
    const auto addEdit = [&](const char* name, const QString& text, const QString& tip, Edit change) {
        auto* button = makeButton<QToolButton>(name, text, tip);
        bar->addWidget(button);
        connect(button, &QToolButton::clicked, this,
                [this, text, change] { edit(text, change, m_document.workspace().view.selected); });
    };
    m_baseline->setObjectName("compare.baseline");
    m_baseline->setAccessibleName(tr("Baseline"));
    m_baseline->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_baseline->setMinimumContentsLength(12);
    connect(m_baseline, &QComboBox::activated, this,
            [this](int index) { edit(tr("Choose the baseline"), setBaseline, static_cast<std::size_t>(index)); });
    bar->addWidget(new TextLabel(tr("Baseline"), Tone::Muted));
    bar->addWidget(m_baseline);
    bar->addStretch();
    addEdit("compare.same_job", tr("Same job for all"),
            tr("Give every scenario the model and the job of the selected one"), copyJobToAll);
    addEdit("compare.every_device", tr("On every device"),
            tr("Replace the other scenarios with this job on a range of devices"), spreadOverDevices);
    addViewButtons(*bar);
    return bar;
}

/// With neither pressed, the table shows.
void ComparePanel::addViewButtons(QLayout& bar) {
    m_showBars = makeButton<QToolButton>("compare.bars", tr("Bars"), tr("Show bars in place of the table"));
    m_showPayback = makeButton<QToolButton>("compare.payback", tr("Buy or rent"),
                                            tr("Show what each scenario costs over time, and when buying pays"));
    for (QToolButton* button : {m_showBars, m_showPayback}) {
        button->setCheckable(true);
        bar.addWidget(button);
    }
    const auto showTab = [this](Tab tab) {
        m_document.changeView([tab](View& view) { view.tab = tab; });
        refresh();
    };
    connect(m_showBars, &QToolButton::clicked, this, [showTab] { showTab(Tab::Compare); });
    connect(m_showPayback, &QToolButton::clicked, this,
            [showTab](bool pressed) { showTab(pressed ? Tab::Payback : Tab::Compare); });
}

void ComparePanel::setUpTable() {
    m_table->setObjectName("compare.table");
    m_table->setAccessibleName(tr("Comparison"));
    m_table->setModel(m_model);
    m_table->setItemDelegate(new PlainCells(m_table));
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setAlternatingRowColors(true);
    m_table->setCornerButtonEnabled(false);
    m_table->setVerticalHeader(new RowLabels(m_table));
    QHeaderView* header = m_table->horizontalHeader();
    header->setStretchLastSection(true);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter | Qt::Alignment(Qt::TextWordWrap));
    header->setHighlightSections(false);
    header->setTextElideMode(Qt::ElideNone);
    header->setSectionResizeMode(QHeaderView::Fixed);
    connect(header, &QHeaderView::sectionClicked, this, [this](int column) {
        m_table->clearSelection();
        select(m_model->entryAt(column));
    });
}

void ComparePanel::edit(const QString& undoText, Edit change, std::size_t index) {
    try {
        m_document.edit(undoText, [&](Workspace& workspace) { change(workspace, index); });
    } catch (const InputError& error) {
        showNote(toQString(error.what()));
    }
}

void ComparePanel::select(std::size_t entry) {
    m_document.changeView([&](View& view) { view.selected = entry; });
}

void ComparePanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const bool showsPayback = m_document.workspace().view.tab == Tab::Payback;
    m_showPayback->setChecked(showsPayback);
    m_showBars->setChecked(m_showBars->isChecked() && !showsPayback);
    m_table->setVisible(!showsPayback && !m_showBars->isChecked());
    m_note->setVisible(!showsPayback);
    m_payback->setVisible(showsPayback);
    showBaselines();
    if (showsPayback) {
        m_chart->hide();
        m_payback->refresh();
        return;
    }
    if (!m_table->isHidden()) {
        m_model->show(compare(m_document.workspace(), m_document.estimates()), palette());
        sizeTable();
    }
    showBars();
    showNote({});
}

/// In place of the table, or under it where the panel has room for both.
void ComparePanel::showBars() {
    const int line = fontMetrics().height();
    const int table = m_table->verticalHeader()->length() + m_table->horizontalHeader()->height() +
                      style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int bars = (7 + 5 * m_model->columnCount() / 2) * line;
    const bool fitsBoth = !m_table->isHidden() && height() > table + bars + 5 * line;
    m_table->setMaximumHeight(fitsBoth ? table : QWIDGETSIZE_MAX);
    m_chart->setVisible(fitsBoth || m_table->isHidden());
    if (!m_chart->isHidden()) {
        m_chart->setChart(workspaceChart(Tab::Compare, m_document.workspace(), m_document.estimates()));
    }
}

void ComparePanel::showBaselines() {
    const Workspace& workspace = m_document.workspace();
    const std::vector<std::string> labels = scenarioLabels(workspace);
    if (m_baseline->count() != static_cast<int>(labels.size())) {
        m_baseline->clear();
        m_baseline->addItems(QStringList(static_cast<qsizetype>(labels.size()), QString()));
    }
    for (int index = 0; index < m_baseline->count(); ++index) {
        m_baseline->setItemText(index, toQString(labels[index]));
    }
    m_baseline->setCurrentIndex(static_cast<int>(workspace.view.baseline));
}

/// From the font alone: measuring every cell would be slow, and make the columns jitter during a drag.
void ComparePanel::sizeTable() {
    const int line = fontMetrics().height();

    const int scenarios = std::max(1, m_model->columnCount());
    const int room = m_table->width() - m_table->verticalHeader()->sizeHint().width() -
                     style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    m_table->verticalHeader()->setDefaultSectionSize(line * 3 / 2);

    const int width = std::max(room / scenarios, 9 * line);
    const QRect besideIcon(0, 0, width - 2 * line, 0);
    int tallest = line;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        m_table->setColumnWidth(column, width);
        const QString name = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        tallest = std::max(tallest, fontMetrics().boundingRect(besideIcon, Qt::TextWordWrap, name).height());
    }
    m_table->horizontalHeader()->setFixedHeight(tallest + line / 2);
}

void ComparePanel::showNote(const QString& problem) {
    m_note->setTone(problem.isEmpty() ? Tone::Muted : Tone::Bad);
    m_note->setText(problem.isEmpty() ? toQString(costSentence(m_document.workspace())) : problem);
    m_note->show();
}

} // namespace ridgepoint

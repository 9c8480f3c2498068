#include "ui/analysis/sweep_panel.h"

#include "core/charts/edited_chart.h"
#include "core/charts/sweep_chart.h"
#include "core/sweep/sweep_views.h"
#include "core/text/input_error.h"
#include "ui/analysis/axis_editor.h"
#include "ui/charts/chart_editor.h"
#include "ui/theme/layouts.h"
#include "ui/theme/text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QToolButton>

#include <functional>

namespace ridgepoint {

SweepPanel::SweepPanel(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_result(new QComboBox), m_axes{new AxisEditor(document, "sweep.x", false),
                                                                             new AxisEditor(document, "sweep.y", true)},
      m_controls(new QWidget), m_chart(new ChartView), m_note(makeParagraph()) {
    m_note->setObjectName("sweep.note");
    m_note->setEmphasis(0.92);
    QVBoxLayout* controls = makeColumn(m_controls, {}, 4);
    controls->addLayout(makeShortcuts());
    controls->addLayout(makeControls());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 6);
    layout->setSpacing(4);
    layout->addWidget(m_controls);
    layout->addWidget(new JobProgressBar(m_job));
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_note);

    m_chart->setHoverText([this](const ChartHit& hit) {
        return m_sweep && m_document.veil() == Veil::None ? describeSweepHit(*m_sweep, hit) : "";
    });
    new ChartEditor(*m_chart, document, Tab::Sweep);
    connect(m_chart, &ChartView::clicked, this, &SweepPanel::adopt);
    connect(&m_job, &LatestJob::failed, this, &SweepPanel::showNote);
    connect(&document, &Document::changed, this, &SweepPanel::refresh);
    connect(&document, &Document::stagingChanged, this, &SweepPanel::refresh);
}

void SweepPanel::setBare(bool bare) {
    m_controls->setVisible(!bare);
    m_note->setVisible(!bare);
}

void SweepPanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

QLayout* SweepPanel::makeShortcuts() {
    auto* row = new QHBoxLayout;
    for (const SweepShortcut& shortcut : sweepShortcuts()) {
        auto* button = new QToolButton;
        button->setObjectName("sweep." + toQString(shortcut.id));
        button->setText(toQString(shortcut.label.text()));
        button->setToolTip(plainToolTip(toQString(shortcut.question.text())));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setMinimumWidth(1); // the text is elided before the window is kept from shrinking
        connect(button, &QToolButton::clicked, this,
                [this, &shortcut] { changeSweep([&](SweepView& sweep) { sweep = shortcut.view; }); });
        m_shortcuts.push_back(button);
        row->addWidget(button);
    }
    return row;
}

QLayout* SweepPanel::makeControls() {
    m_result->setObjectName("sweep.result");
    m_result->setAccessibleName(tr("The result to plot"));
    for (const ScalarResult& result : sweepResults()) {
        m_result->addItem(toQString(result.label.text()), toQString(result.key));
    }
    m_result->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_result->setMinimumContentsLength(18);
    connect(m_result, &QComboBox::activated, this, [this] {
        changeSweep([&](SweepView& sweep) { sweep.result = m_result->currentData().toString().toStdString(); });
    });

    auto* grid = new QGridLayout;
    grid->addWidget(m_result, 0, 0);
    grid->addWidget(new TextLabel(tr("against"), Tone::Muted), 0, 1, Qt::AlignRight);
    grid->addWidget(new TextLabel(tr("and"), Tone::Muted), 1, 1, Qt::AlignRight);
    for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
        grid->addWidget(m_axes[axis], static_cast<int>(axis), 2);
        connect(m_axes[axis], &AxisEditor::edited, this,
                [this, axis](const std::optional<std::string>& vary) { changeAxis(axis, vary); });
        connect(m_axes[axis], &AxisEditor::refused, this, &SweepPanel::showNote);
    }
    grid->setColumnStretch(2, 1);
    return grid;
}

void SweepPanel::changeSweep(const std::function<void(SweepView&)>& change) {
    m_asked.reset(); // even where nothing changes, the controls and the note are put right
    m_document.edit(tr("Change the Sweep"), [&](Workspace& workspace) {
        SweepView sweep = workspace.view.sweep;
        change(sweep);
        workspace.view.setSweep(std::move(sweep));
    });
    refresh();
}

void SweepPanel::changeAxis(std::size_t axis, const std::optional<std::string>& vary) {
    changeSweep([&](SweepView& sweep) {
        sweep.vary.resize(vary ? std::max(sweep.vary.size(), axis + 1) : axis);
        if (vary) {
            sweep.vary[axis] = *vary;
        }
    });
}

void SweepPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Workspace workspace = withoutEdits(m_document.workspace());
    if (m_asked == workspace) {
        showChart();
        return;
    }
    if (!m_asked || m_asked->view.sweep != workspace.view.sweep ||
        m_asked->selected().job != workspace.selected().job) {
        showControls();
    }
    m_asked = workspace;
    m_isCurrent = false;
    if (m_document.veil() != Veil::None) { // the last one stays until this is computed
        showChart();
    }
    compute(true);
}

void SweepPanel::compute(bool coarseFirst) {
    m_job.start([this, workspace = *m_asked, coarseFirst](Progress& progress) -> LatestJob::Delivery {
        std::optional<Sweep> coarse = coarseFirst ? coarseHeatMap(workspace) : std::nullopt;
        const bool isCoarse = coarse.has_value();
        Sweep sweep = isCoarse ? std::move(*coarse) : computeSweep(workspace, &progress);
        Chart chart = progress.cancelled ? Chart() : sweepChart(sweep);
        return [this, isCoarse, sweep = std::move(sweep), chart = std::move(chart),
                premises = sweepPremises(workspace)]() mutable {
            m_premises = toQString(premises);
            showSweep(std::move(sweep), std::move(chart));
            if (isCoarse && m_asked) {
                compute(false);
            }
        };
    });
}

void SweepPanel::showControls() {
    const SweepView& sweep = m_document.workspace().view.sweep;
    const Job job = m_document.selectedScenario().job;
    for (int index = 0; index < m_result->count(); ++index) {
        m_result->setItemText(
            index, toQString(findScalarResult(sweepResults()[static_cast<std::size_t>(index)].key, job).label.text()));
    }
    for (std::size_t index = 0; index < m_shortcuts.size(); ++index) {
        m_shortcuts[index]->setVisible(sweepShortcuts()[index].jobs.has(job));
        m_shortcuts[index]->setChecked(sweepShortcuts()[index].view == sweep);
    }
    m_result->setCurrentIndex(m_result->findData(toQString(sweep.result)));
    for (std::size_t axis = 0; axis < m_axes.size(); ++axis) {
        m_axes[axis]->showAxis(axis < sweep.vary.size() ? std::optional(sweep.vary[axis]) : std::nullopt);
    }
}

void SweepPanel::showSweep(Sweep sweep, Chart chart) {
    m_sweep = std::move(sweep);
    m_isCurrent = true;
    m_unedited = std::move(chart);
    showChart();
    showNote(toQString(sweepCaveat(m_document.workspace(), *m_sweep)));
}

void SweepPanel::showChart() {
    m_chart->setChart(veiled(withEdits(m_unedited, m_document.workspace().view.charts[Tab::Sweep]), m_document.veil()));
}

void SweepPanel::showNote(const QString& problem) {
    m_note->setTone(problem.isEmpty() ? Tone::Muted : Tone::Warning);
    const QString usual = m_premises + ' ' + tr("Hover to read a point, and click to adopt it.");
    m_note->setText(problem.isEmpty() ? usual.trimmed() : problem);
}

void SweepPanel::adopt(const ChartHit& hit) {
    if (!m_isCurrent || m_document.veil() != Veil::None ||
        (hit.kind != MarkKind::LinePoint && hit.kind != MarkKind::Cell)) {
        return;
    }
    try {
        m_document.adopt(tr("Adopt a point of the sweep"), [&](Workspace& workspace) {
            adoptPoint(workspace, *m_sweep, static_cast<std::size_t>(std::max(hit.tag.series, 0)), hit.point);
        });
    } catch (const InputError& error) {
        showNote(toQString(error.what()));
    }
}

} // namespace ridgepoint

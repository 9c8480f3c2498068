#include "ui/window/scenario_bar.h"

#include "ui/theme/layouts.h"
#include "ui/theme/text.h"
#include "ui/window/scenario_chip.h"

#include <QCheckBox>
#include <QPushButton>

#include <utility>

namespace ridgepoint {
namespace {

constexpr double tallestChipsShare = 0.4; // of the window, so that the form keeps its room

QPushButton* makeMenuButton(const QString& name, const QString& text, const QString& help, QMenu& menu) {
    QPushButton* button = makeButton(name, text, plainToolTip(help));
    button->setFlat(true);
    button->setAccessibleName(help);
    button->setMenu(&menu);
    return button;
}

} // namespace

ScenarioBar::ScenarioBar(SettingEditor& editor, ScenarioMenu& menu, QWidget* parent)
    : QWidget(parent), m_document(editor.document()), m_grid(new QGridLayout),
      m_add(makeMenuButton("addScenario", tr("Add"), tr("Add a scenario to compare, up to eight"), menu.additions())),
      m_share(new QCheckBox(tr("Edit model and job in all"))) {
    auto* header = new QHBoxLayout;
    header->addWidget(makeHeading(tr("Scenarios")), 1);
    header->addWidget(m_add);
    header->addWidget(makeMenuButton("scenarioActions", tr("More"), tr("More for the selected scenario"), menu));

    m_share->setObjectName("shareJob");
    m_share->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_share->setToolTip(plainToolTip(tr("When this is ticked, a change of the model or the job goes to every scenario. "
                                        "Hardware, cluster and sharing change only in the selected one.")));
    m_share->setChecked(editor.document().sharesJob());
    connect(m_share, &QCheckBox::toggled, &editor.document(), &Document::setSharesJob);
    connect(&editor.document(), &Document::sharesJobChanged, m_share, &QCheckBox::setChecked);

    QVBoxLayout* layout = makeColumn(this, {10, 4, 10, 6}, 5);
    layout->addLayout(header);
    layout->addLayout(m_grid);
    for (int index = 0; index < static_cast<int>(maxWorkspaceScenarios); ++index) {
        m_chips.push_back(makeChip(index, menu));
    }
    layout->addWidget(m_share);
    connect(&m_document, &Document::changed, this, &ScenarioBar::refresh);
    refresh();
}

ScenarioChip* ScenarioBar::makeChip(std::size_t index, ScenarioMenu& menu) {
    auto* chip = new ScenarioChip(this);
    chip->setObjectName(QString("scenario%1").arg(index));
    connect(chip, &ScenarioChip::toggled, this, [this, index](bool checked) {
        if (checked) {
            m_document.changeView([index](View& view) { view.selected = index; });
        }
    });
    connect(chip, &ScenarioChip::renameRequested, &menu, &ScenarioMenu::rename);
    connect(chip, &ScenarioChip::removeRequested, &menu, &ScenarioMenu::removeSelected);
    connect(chip, &QWidget::customContextMenuRequested, &menu, [chip, &menu](QPoint place) {
        chip->setChecked(true);
        menu.popup(chip->mapToGlobal(place));
    });
    return chip;
}

void ScenarioBar::refresh() {
    const Workspace& workspace = m_document.workspace();
    const std::vector<std::string> labels = scenarioLabels(workspace);
    const bool hadFocus = qobject_cast<ScenarioChip*>(window()->focusWidget()) != nullptr;
    for (std::size_t index = 0; index < labels.size(); ++index) {
        m_chips[index]->setFace({.label = toQString(labels[index]),
                                 .colour = workspace.entries[index].colour,
                                 .inCharts = workspace.entries[index].visible,
                                 .baseline = labels.size() > 1 && index == workspace.view.baseline,
                                 .fits = m_document.estimates()[index].memory.fits});
    }
    for (std::size_t index = 0; index < m_chips.size(); ++index) {
        m_chips[index]->setVisible(index < labels.size());
        m_chips[index]->setFocusPolicy(index == workspace.view.selected ? Qt::StrongFocus : Qt::ClickFocus);
    }
    m_chips[workspace.view.selected]->setChecked(true);
    if (hadFocus) {
        m_chips[workspace.view.selected]->setFocus();
    }
    m_add->setEnabled(labels.size() < maxWorkspaceScenarios);
    m_share->setEnabled(labels.size() > 1);
    arrangeChips();
}

void ScenarioBar::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    arrangeChips();
}

/// Only names that the user gave count. The other labels change with each edit, and the form would jump.
int ScenarioBar::wantedColumns() const {
    const std::vector<WorkspaceEntry>& entries = m_document.workspace().entries;
    const int halfWidth = (layout()->contentsRect().width() - m_grid->spacing()) / 2;
    bool cutsAName = false;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        cutsAName |= !entries[index].scenario.name.empty() && m_chips[index]->widthForLabel() > halfWidth;
    }
    const int oneColumnHeight =
        static_cast<int>(entries.size()) * (m_chips.front()->sizeHint().height() + m_grid->spacing());
    return cutsAName && oneColumnHeight <= tallestChipsShare * window()->height() ? 1 : 2;
}

void ScenarioBar::arrangeChips() {
    const int columns = wantedColumns();
    if (std::exchange(m_columns, columns) == columns) {
        return;
    }
    for (int index = 0; index < std::ssize(m_chips); ++index) {
        m_grid->removeWidget(m_chips[index]);
        m_grid->addWidget(m_chips[index], index / columns, index % columns);
    }
}

} // namespace ridgepoint

#include "ui/window/scenario_menu.h"

#include "core/presets/defaults.h"
#include "core/workspace/every_device.h"
#include "core/workspace/workspace_edits.h"
#include "ui/files/device_library.h"
#include "ui/forms/quantity_field.h"
#include "ui/theme/messages.h"
#include "ui/theme/text.h"
#include "ui/window/menu_items.h"

#include <QInputDialog>

#include <algorithm>

namespace ridgepoint {
namespace {

/// Named after its device, and with all the chips of a preset that is a whole cluster.
Scenario sameJobOn(Scenario scenario, const Device& device) {
    Scenario added = onHardware(scenario, device);
    setDevice(scenario, device);
    added.cluster.devices = scenario.cluster.devices;
    added.name.clear();
    return added;
}

} // namespace

ScenarioMenu::ScenarioMenu(SettingEditor& editor, QWidget* parent)
    : QMenu(tr("&Scenario"), parent), m_editor(editor), m_document(editor.document()),
      m_additions(addLiveMenu(*this, "addScenarioMenu", tr("&Add"), [this](QMenu& menu) { fillAdditions(menu); })) {
    setObjectName("scenarioMenu");
    setToolTipsVisible(true);
    addOwnItems();
    addSeparator();
    addItemsForAll();
    addSeparator();
    m_needOthers << addItem(*this, "nextScenario", tr("&Next Scenario"), Qt::CTRL | Qt::Key_PageDown,
                            [this] { selectNeighbour(1); })
                 << addItem(*this, "previousScenario", tr("&Previous Scenario"), Qt::CTRL | Qt::Key_PageUp,
                            [this] { selectNeighbour(-1); });
    connect(&m_document, &Document::changed, this, &ScenarioMenu::refresh);
    refresh();
}

void ScenarioMenu::rename() {
    const QString label = toQString(scenarioLabels(m_document.workspace())[m_document.workspace().view.selected]);
    bool accepted = false;
    const QString name =
        QInputDialog::getText(parentWidget(), tr("Rename Scenario"),
                              tr("Name (leave it empty to follow the hardware):"), QLineEdit::Normal, label, &accepted);
    if (accepted && name != label) {
        apply(tr("Rename Scenario"),
              [&](Workspace& workspace, std::size_t index) { renameScenario(workspace, index, name.toStdString()); });
    }
}

void ScenarioMenu::addOwnItems() {
    m_duplicate = addItem(*this, "duplicateScenario", tr("&Duplicate"), Qt::CTRL | Qt::Key_D, [this] { duplicate(); });
    addItem(*this, "renameScenario", tr("&Rename…"), Qt::Key_F2, [this] { rename(); });
    m_remove = addItem(*this, "removeScenario", tr("Re&move"), Qt::CTRL | Qt::Key_W,
                       [this] { apply(tr("Remove Scenario"), removeScenario); });
    m_visible = addSwitch(
        *this, "showScenario", tr("&Show in Charts"), Qt::CTRL | Qt::Key_H, [this] { return isSelectedVisible(); },
        [this](bool on) {
            apply(on ? tr("Show Scenario") : tr("Hide Scenario"),
                  [on](Workspace& workspace, std::size_t index) { setScenarioVisible(workspace, index, on); });
        });
    m_baseline = addItem(*this, "makeBaseline", tr("Use as &Baseline"), Qt::CTRL | Qt::Key_B,
                         [this] { apply(tr("Change Baseline"), setBaseline); });
    m_baseline->setToolTip(plainToolTip(tr("Ratios and arrows start from the baseline.")));
}

void ScenarioMenu::addItemsForAll() {
    m_needOthers << addItem(*this, "copyModelToAll", tr("Give This M&odel to All"), {},
                            [this] { apply(tr("Give Model to All"), copyModelToAll); })
                 << addItem(*this, "copyJobToAll", tr("Give This Model and &Job to All"), {},
                            [this] { apply(tr("Give Job to All"), copyJobToAll); });
    QAction* spread = addItem(*this, "everyDevice", tr("This Job on &Every Device"), {}, [this] {
        apply(tr("Run on Every Device"), spreadOverDevices);
        m_editor.document().setSharesJob(true);
    });
    spread->setToolTip(plainToolTip(tr("Replaces the other scenarios with this job on seven more devices.")));
}

void ScenarioMenu::fillAdditions(QMenu& menu) {
    const auto addDevice = [&](const std::string& name, const Device& device) {
        addItem(menu, "add." + toQString(name), withoutMnemonic(toQString(name)), {}, [this, device] {
            apply(tr("Add Scenario"), [&](Workspace& workspace, std::size_t) {
                addScenario(workspace, sameJobOn(workspace.selected(), device));
            });
        });
    };
    addItem(menu, "addCopy", tr("A &Copy of This Scenario"), {}, [this] { duplicate(); });
    menu.addSeparator();
    for (const HardwarePreset& preset : hardwarePresets()) {
        addDevice(preset.shortName, preset.device);
    }
    menu.addSeparator();
    for (const Device& device : savedDevices()) {
        addDevice(device.name, device);
    }
}

/// A copy is made in order to differ, so the edits that follow go to it alone.
void ScenarioMenu::duplicate() {
    apply(tr("Duplicate Scenario"), duplicateScenario);
    m_editor.document().setSharesJob(false);
}

void ScenarioMenu::selectNeighbour(int step) {
    QuantityField::finishTyping(*parentWidget());
    const auto count = static_cast<int>(m_document.workspace().entries.size());
    m_document.changeView(
        [&](View& view) { view.selected = (static_cast<int>(view.selected) + count + step) % count; });
}

void ScenarioMenu::apply(const QString& undoText, const std::function<void(Workspace&, std::size_t)>& change) {
    QuantityField::finishTyping(*parentWidget());
    attemptOrExplain(parentWidget(), tr("The scenarios were left as they are."), [&] {
        m_document.edit(undoText, [&](Workspace& workspace) { change(workspace, workspace.view.selected); });
    });
}

bool ScenarioMenu::isSelectedVisible() const {
    return m_document.workspace().entries[m_document.workspace().view.selected].visible;
}

void ScenarioMenu::refresh() {
    const Workspace& workspace = m_document.workspace();
    const bool hasRoom = workspace.entries.size() < maxWorkspaceScenarios;
    const bool hasOthers = workspace.entries.size() > 1;
    m_additions->setEnabled(hasRoom);
    m_duplicate->setEnabled(hasRoom);
    m_remove->setEnabled(hasOthers);
    m_visible->setEnabled(!isSelectedVisible() ||
                          std::ranges::count(workspace.entries, true, &WorkspaceEntry::visible) > 1);
    m_baseline->setEnabled(workspace.view.selected != workspace.view.baseline);
    for (QAction* action : std::as_const(m_needOthers)) {
        action->setEnabled(hasOthers);
    }
}

} // namespace ridgepoint

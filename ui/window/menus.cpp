#include "ui/window/menus.h"

#include "ui/export/export_actions.h"
#include "ui/files/import_reading.h"
#include "ui/forms/setting_search.h"
#include "ui/forms/settings_form.h"
#include "ui/window/main_window.h"
#include "ui/window/menu_items.h"
#include "ui/window/scenario_menu.h"
#include "ui/window/verdict_panel.h"
#include "ui/window/workbench.h"

#include <QAbstractSpinBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>
#include <QUndoGroup>

namespace ridgepoint {
namespace {

void addHistoryItems(QMenu& menu, const QUndoGroup& history) {
    QAction* undo = history.createUndoAction(&menu, MainWindow::tr("&Undo"));
    undo->setObjectName("undo");
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = history.createRedoAction(&menu, MainWindow::tr("&Redo"));
    redo->setObjectName("redo");
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
}

void goToSetting(MainWindow& window) {
    if (const Setting* setting = searchSettings(window.document().selectedScenario().job, &window)) {
        window.rearrange([](Arrangement& arrangement) { arrangement.showsSettings = true; });
        SettingRow& row = window.workbench().form().reveal(setting->key);
        QWidget& control = row.control();
        (control.isEnabled() ? control : row).setFocus(Qt::ShortcutFocusReason); // so that typing edits nothing else
        if (auto* field = qobject_cast<QAbstractSpinBox*>(&control)) {
            field->selectAll();
        }
    }
}

void addEditMenu(MainWindow& window) {
    QMenu& menu = addMenu(window, "editMenu", MainWindow::tr("&Edit"));
    addHistoryItems(menu, window.document().undoGroup());
    menu.addSeparator();
    addItem(menu, "copyChart", MainWindow::tr("&Copy Chart"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [&window] {
        if (copyChart(window.document(), &window)) {
            window.announce(MainWindow::tr("The chart is on the clipboard."));
        }
    });
    addItem(menu, "copyVerdict", MainWindow::tr("Copy &Verdict"), {}, [&window] {
        QGuiApplication::clipboard()->setText(window.workbench().verdict().plainText());
        window.announce(MainWindow::tr("The verdict is on the clipboard."));
    });
    addItem(menu, "copySettings", MainWindow::tr("Copy as &Settings for…"), Qt::CTRL | Qt::Key_T,
            [&window] { window.files().recipes().copySettings(); });
    addItem(menu, "paste", MainWindow::tr("&Paste Recipe or Log"), QKeySequence::Paste, [&window] {
        const QClipboard& clipboard = *QGuiApplication::clipboard();
        window.files().take(clipboard.mimeData() != nullptr ? localFilesIn(*clipboard.mimeData()) : QStringList(),
                            clipboard.text());
    });
    menu.addSeparator();
    addItem(menu, "findSetting", MainWindow::tr("&Find Setting…"), QKeySequence::Find,
            [&window] { goToSetting(window); });
}

/// While a lesson's question is open, these would work its answer out, or show it.
void lockUnderVeil(MainWindow& window) {
    QList<QAction*> locked;
    for (const char* name : {"scenarioMenu", "toolsMenu"}) {
        locked << window.findChild<QMenu*>(name)->menuAction();
    }
    for (const char* name :
         {"copyChart", "copyVerdict", "findSetting", "importConfig", "exportChart", "exportReport"}) {
        locked << window.menuBar()->findChild<QAction*>(name);
    }
    QObject::connect(&window.document(), &Document::stagingChanged, window.menuBar(), [&window, locked] {
        for (QAction* action : locked) {
            action->setEnabled(window.document().veil() == Veil::None);
        }
    });
}

} // namespace

void addMenus(MainWindow& window) {
    addFileMenu(window);
    addEditMenu(window);
    window.menuBar()->addMenu(&window.workbench().scenarioMenu());
    addViewMenu(window);
    addToolsMenu(window);
    addLearnMenu(window);
    addHelpMenu(window);
    lockUnderVeil(window);
}

} // namespace ridgepoint

#include "ui/analysis/check_dialog.h"
#include "ui/analysis/goal_dialog.h"
#include "ui/forms/hardware_dialog.h"
#include "ui/measure/measure_dialog.h"
#include "ui/window/main_window.h"
#include "ui/window/menu_items.h"
#include "ui/window/menus.h"

namespace ridgepoint {

void addToolsMenu(MainWindow& window) {
    QMenu& menu = addMenu(window, "toolsMenu", MainWindow::tr("&Tools"));
    addItem(menu, "reachGoal", MainWindow::tr("&Largest Model or Deadline…"), Qt::CTRL | Qt::Key_G,
            opener<GoalDialog>(window));
    addItem(menu, "checkRate", MainWindow::tr("&Check a Rate…"), Qt::CTRL | Qt::Key_K, opener<CheckDialog>(window));
    menu.addSeparator();
    addItem(menu, "editHardware", MainWindow::tr("&Hardware…"), {},
            [&window] { editHardware(window.document(), &window); });
    addItem(menu, "measure", MainWindow::tr("&Measure This Computer…"), {}, opener<MeasureDialog>(window));
}

} // namespace ridgepoint

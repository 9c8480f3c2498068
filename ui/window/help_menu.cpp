#include "ui/accuracy/accuracy_dialog.h"
#include "ui/theme/messages.h"
#include "ui/window/main_window.h"
#include "ui/window/menu_items.h"
#include "ui/window/menus.h"

namespace ridgepoint {
namespace {

void showAbout(QWidget& window) {
    TextMessageBox(&window, QMessageBox::NoIcon, "Ridgepoint " RIDGEPOINT_VERSION,
                   MainWindow::tr("A what-if visualizer for neural-network training: whether a job fits, how long it "
                                  "takes, and what limits it.\n\n"
                                  "Free software under the GNU General Public License, version 3 or later, without any "
                                  "warranty. Built with Qt and QCustomPlot."))
        .exec();
}

} // namespace

void addHelpMenu(MainWindow& window) {
    QMenu& menu = addMenu(window, "helpMenu", MainWindow::tr("&Help"));
    addItem(menu, "accuracy", MainWindow::tr("A&ccuracy…"), {}, opener<AccuracyDialog>(window));
    addItem(menu, "about", MainWindow::tr("&About Ridgepoint"), {}, [&window] { showAbout(window); });
}

} // namespace ridgepoint

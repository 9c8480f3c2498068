#include "core/workspace/examples.h"
#include "ui/export/export_actions.h"
#include "ui/files/recent_files.h"
#include "ui/forms/model_import.h"
#include "ui/theme/text.h"
#include "ui/window/main_window.h"
#include "ui/window/menu_items.h"
#include "ui/window/menus.h"

#include <QFileInfo>

namespace ridgepoint {
namespace {

void listRecentFiles(QMenu& menu, FileCommands& files) {
    const QStringList paths = recentFiles();
    for (const QString& path : paths) {
        addItem(menu, "recentFile", withoutMnemonic(QFileInfo(path).fileName()), {}, [&files, path] {
            files.open(path);
        })->setToolTip(plainToolTip(path));
    }
    menu.addSeparator();
    addItem(menu, "clearRecentFiles", MainWindow::tr("&Clear This List"), {}, clearRecentFiles)
        ->setEnabled(!paths.isEmpty());
}

void listExamples(QMenu& menu, FileCommands& files, Tutor& tutor) {
    for (const Example& example : examples()) {
        const QString title = toQString(example.title.text());
        addItem(menu, "example", withoutMnemonic(title), {},
                [&files, example, title] { files.openExample(example.json, title); });
    }
    menu.addSeparator();
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly)); // clearing a menu leaves its submenus
    addClaimsMenu(menu, tutor);
}

void addExportItems(QMenu& menu, MainWindow& window) {
    addItem(menu, "exportChart", MainWindow::tr("&Export Chart…"), Qt::CTRL | Qt::Key_E,
            [&window] { exportChart(window.document(), &window); });
    addItem(menu, "exportReport", MainWindow::tr("Export Re&port…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, [&window] {
        if (exportReport(window.document(), &window)) {
            window.announce(MainWindow::tr("The report is written."));
        }
    });
}

} // namespace

void addFileMenu(MainWindow& window) {
    FileCommands& files = window.files();
    QMenu& menu = addMenu(window, "fileMenu", MainWindow::tr("&File"));
    addItem(menu, "new", MainWindow::tr("&New"), QKeySequence::New, [&files] { files.startNew(); });
    addItem(menu, "open", MainWindow::tr("&Open Workspace, Recipe or Log…"), QKeySequence::Open,
            [&files] { files.chooseAndOpen(); });
    addLiveMenu(menu, "recentMenu", MainWindow::tr("Open &Recent"),
                [&files](QMenu& list) { listRecentFiles(list, files); });
    addLiveMenu(menu, "examplesMenu", MainWindow::tr("E&xamples"),
                [&window](QMenu& list) { listExamples(list, window.files(), window.tutor()); });
    addItem(menu, "importConfig", MainWindow::tr("&Import Model from config.json…"), Qt::CTRL | Qt::Key_I,
            [&window] { chooseModelConfig(window.editor(), &window); });
    menu.addSeparator();
    addItem(menu, "save", MainWindow::tr("&Save"), QKeySequence::Save, [&files] { files.save(); });
    addItem(menu, "saveAs", MainWindow::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
            [&files] { files.saveAs(); });
    menu.addSeparator();
    addExportItems(menu, window);
    menu.addSeparator();
    addItem(menu, "quit", MainWindow::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [&window] { window.close(); });
}

} // namespace ridgepoint

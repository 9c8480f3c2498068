#include "ui/window/menu_items.h"

#include <QMenuBar>

namespace ridgepoint {

QMenu& addMenu(QMainWindow& window, const QString& name, const QString& title) {
    QMenu* menu = window.menuBar()->addMenu(title);
    menu->setObjectName(name);
    return *menu;
}

QAction* addItem(QMenu& menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& run) {
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    QObject::connect(action, &QAction::triggered, &menu, run);
    return action;
}

QAction* addSwitch(QMenu& menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                   const std::function<bool()>& isOn, const std::function<void(bool)>& set) {
    QAction* action = addItem(menu, name, text, shortcut, [isOn, set] { set(!isOn()); });
    action->setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, action, [action, isOn] { action->setChecked(isOn()); });
    return action;
}

QMenu* addLiveMenu(QMenu& menu, const QString& name, const QString& title, const std::function<void(QMenu&)>& fill) {
    QMenu* submenu = menu.addMenu(title);
    submenu->setObjectName(name);
    submenu->setToolTipsVisible(true);
    QObject::connect(submenu, &QMenu::aboutToShow, submenu, [submenu, fill] {
        submenu->clear();
        fill(*submenu);
    });
    return submenu;
}

} // namespace ridgepoint

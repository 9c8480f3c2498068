#pragma once

#include <QAction>
#include <QMainWindow>
#include <QMenu>

#include <functional>

namespace ridgepoint {

QMenu& addMenu(QMainWindow& window, const QString& name, const QString& title);

/// Appends an item that the menu owns. `name` is its object name.
QAction* addItem(QMenu& menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& run);

/// Likewise with a tick. The state lives elsewhere: `isOn` reads it, and the item asks `set` for its opposite.
QAction* addSwitch(QMenu& menu, const QString& name, const QString& text, const QKeySequence& shortcut,
                   const std::function<bool()>& isOn, const std::function<void(bool)>& set);

/// Appends a submenu whose items are made each time it opens.
QMenu* addLiveMenu(QMenu& menu, const QString& name, const QString& title, const std::function<void(QMenu&)>& fill);

} // namespace ridgepoint

#pragma once

namespace ridgepoint {

class MainWindow;

/// Fills the window's menu bar. Each menu and action has an object name.
void addMenus(MainWindow& window);

// Each is in the file of its name.
void addFileMenu(MainWindow& window);
void addViewMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);

} // namespace ridgepoint

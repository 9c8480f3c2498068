#pragma once

#include "ui/window/main_window.h"

namespace ridgepoint {

/// Fills the window's menu bar. Each menu and action has an object name.
void addMenus(MainWindow& window);

// Each is in the file of its name.
void addFileMenu(MainWindow& window);
void addViewMenu(MainWindow& window);
void addToolsMenu(MainWindow& window);
void addLearnMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);
void addClaimsMenu(QMenu& parent, Tutor& tutor); // with the Learn menu
void addLanguageMenu(QMenu& parent, QWidget& window);

/// Goes on in English, and returns true, when the language is Korean and no font can draw it.
bool leaveUnreadableLanguage();
void explainMissingFont(QWidget& window);

/// For a menu item: shows a dialog that deletes itself, or raises the one that is open.
template <typename Dialog>
std::function<void()> opener(MainWindow& window) {
    return [&window] {
        auto* dialog = window.findChild<Dialog*>();
        if (dialog == nullptr || !dialog->isVisible()) {
            dialog = new Dialog(window.document(), &window);
        }
        dialog->show();
        dialog->raise();
        dialog->activateWindow();
    };
}

} // namespace ridgepoint

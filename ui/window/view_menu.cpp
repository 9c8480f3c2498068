#include "ui/window/chart_tabs.h"
#include "ui/window/main_window.h"
#include "ui/window/menu_items.h"
#include "ui/window/menus.h"
#include "ui/window/workbench.h"

#include <QActionGroup>

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr int textPercentStep = 10;

void addTabItems(QMenu& menu, MainWindow& window) {
    const ChartTabs& tabs = window.workbench().tabs();
    for (int index = 0; index < static_cast<int>(Tab::Sandbox); ++index) { // that one is under Learn
        addItem(menu, QString("tab%1").arg(index), tabs.tabText(index),
                Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index),
                [&window, index] { window.showTab(static_cast<Tab>(index)); });
    }
}

void addColumnItems(QMenu& menu, MainWindow& window) {
    const auto add = [&](const QString& name, const QString& text, Qt::Key key, bool Arrangement::*shown) {
        addSwitch(
            menu, name, text, key, [&window, shown] { return window.arrangement().*shown; },
            [&window, shown](bool on) {
                window.rearrange([&](Arrangement& arrangement) { arrangement.*shown = on; });
            });
    };
    add("showSettings", MainWindow::tr("&Settings"), Qt::Key_F8, &Arrangement::showsSettings);
    add("showSide", MainWindow::tr("&Advice and Arithmetic"), Qt::Key_F9, &Arrangement::showsSide);
}

void addThemeMenu(QMenu& parent, MainWindow& window) {
    QMenu& menu = *parent.addMenu(MainWindow::tr("&Theme"));
    const auto add = [&](const QString& name, const QString& text, ThemeChoice choice) {
        return addSwitch(
            menu, name, text, {}, [&window, choice] { return window.arrangement().theme == choice; },
            [&window, choice](bool) {
                window.rearrange([choice](Arrangement& arrangement) { arrangement.theme = choice; });
            });
    };
    auto* group = new QActionGroup(&menu);
    group->addAction(add("systemTheme", MainWindow::tr("As the &System"), ThemeChoice::System));
    group->addAction(add("lightTheme", MainWindow::tr("&Light"), ThemeChoice::Light));
    group->addAction(add("darkTheme", MainWindow::tr("&Dark"), ThemeChoice::Dark));
}

void addTypeItems(QMenu& menu, MainWindow& window) {
    const auto setPercent = [&window](int percent) {
        window.rearrange([percent](Arrangement& arrangement) {
            arrangement.textPercent = std::clamp(percent, smallestTextPercent, largestTextPercent);
        });
    };
    const auto stepBy = [&window, setPercent](int step) { setPercent(window.arrangement().textPercent + step); };
    addItem(menu, "largerType", MainWindow::tr("&Larger Type"), {}, [stepBy] {
        stepBy(textPercentStep);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addItem(menu, "smallerType", MainWindow::tr("S&maller Type"), QKeySequence::ZoomOut,
            [stepBy] { stepBy(-textPercentStep); });
    addItem(menu, "normalType", MainWindow::tr("&Normal Type"), Qt::CTRL | Qt::Key_0,
            [setPercent] { setPercent(100); });
}

void resetLayout(MainWindow& window) {
    window.setPresenting(false);
    window.rearrange([](Arrangement& arrangement) {
        const ThemeChoice theme = arrangement.theme;
        arrangement = {};
        arrangement.theme = theme;
    });
}

} // namespace

void addViewMenu(MainWindow& window) {
    QMenu& menu = addMenu(window, "viewMenu", MainWindow::tr("&View"));
    addTabItems(menu, window);
    menu.addSeparator();
    addColumnItems(menu, window);
    addItem(menu, "resetLayout", MainWindow::tr("&Reset Layout"), {}, [&window] { resetLayout(window); });
    menu.addSeparator();
    addLanguageMenu(menu, window);
    addThemeMenu(menu, window);
    addTypeItems(menu, window);
    menu.addSeparator();
    addSwitch(
        menu, "present", MainWindow::tr("&Presentation Mode"), Qt::Key_F5, [&window] { return window.isPresenting(); },
        [&window](bool on) { window.setPresenting(on); });
    addSwitch(
        menu, "fullScreen", MainWindow::tr("&Full Screen"), Qt::Key_F11, [&window] { return window.isFullScreen(); },
        [&window](bool on) { window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, on)); });
}

} // namespace ridgepoint

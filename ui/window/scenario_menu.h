#pragma once

#include "ui/forms/setting_editor.h"

#include <QMenu>

namespace ridgepoint {

/// What can be done with the selected scenario. The menu bar and the scenario bar both show it.
class ScenarioMenu : public QMenu {
    Q_OBJECT

public:
    ScenarioMenu(SettingEditor& editor, QWidget* parent);

    /// Its part that adds a scenario: a copy, or the same job on other hardware.
    QMenu& additions() const { return *m_additions; }
    void rename();
    void removeSelected() { m_remove->trigger(); }

private:
    void addOwnItems();
    void addItemsForAll();
    void fillAdditions(QMenu& menu);
    void duplicate();
    void selectNeighbour(int step);
    /// One undo step on the selected scenario; a refusal is explained.
    void apply(const QString& undoText, const std::function<void(Workspace&, std::size_t)>& change);
    bool isSelectedVisible() const;
    void refresh();

    SettingEditor& m_editor;
    Document& m_document;
    QMenu* m_additions;
    QAction* m_duplicate = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_visible = nullptr;
    QAction* m_baseline = nullptr;
    QList<QAction*> m_needOthers;
};

} // namespace ridgepoint

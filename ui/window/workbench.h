#pragma once

#include "ui/forms/setting_editor.h"
#include "ui/window/arrangement.h"

#include <QWidget>

class QSplitter;

namespace ridgepoint {

class ChartTabs;
class ScenarioMenu;
class SettingsForm;
class VerdictPanel;

/// All that the window shows below its menus: settings on the left, the verdict above the charts, and advice and
/// arithmetic at the side. It writes what the user drags into `arrangement`.
class Workbench : public QWidget {
    Q_OBJECT

public:
    Workbench(SettingEditor& editor, Arrangement& arrangement, QWidget* parent = nullptr);

    ScenarioMenu& scenarioMenu() const { return *m_scenarioMenu; }
    SettingsForm& form() const { return *m_form; }
    VerdictPanel& verdict() const { return *m_verdict; }
    ChartTabs& tabs() const { return *m_tabs; }

    /// Takes a panel, such as a lesson, and shows it in place of the advice until the panel is deleted.
    void showGuest(QWidget* panel);

    /// Takes a control, and shows it under the advice.
    void showUnderAdvice(QWidget* control);

    /// Takes a bar, and shows it under all three columns.
    void showFooter(QWidget* bar);

    /// Shows, hides and sizes the columns as the layout says.
    void arrange();

protected:
    bool event(QEvent* event) override;

private:
    void noteSizes();

    Arrangement& m_arrangement;
    ScenarioMenu* m_scenarioMenu;
    SettingsForm* m_form;
    VerdictPanel* m_verdict;
    ChartTabs* m_tabs;
    QWidget* m_advice;
    QSplitter* m_columns;
    QSplitter* m_side;
};

} // namespace ridgepoint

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

    /// With a lesson on a projector, the middle column holds the chart alone.
    void setOnStage(bool onStage);

    /// Shows, hides and sizes the columns as the arrangement and the lesson say.
    void arrange();

protected:
    bool event(QEvent* event) override;

private:
    void followDocument();
    void noteSizes();

    const Document& m_document;
    Arrangement& m_arrangement;
    ScenarioMenu* m_scenarioMenu;
    SettingsForm* m_form;
    VerdictPanel* m_verdict;
    ChartTabs* m_tabs;
    QWidget* m_advice;
    QSplitter* m_columns;
    QSplitter* m_side;
    bool m_isOnStage = false;
    bool m_isVeiled = false;
    bool m_showsSandbox = false; // to which the verdict and the advice do not apply
};

} // namespace ridgepoint

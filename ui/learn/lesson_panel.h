#pragma once

#include "core/lessons/lesson_play.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace ridgepoint {

class LessonPage;
class SettingEditor;
class StepControls;
class TextLabel;
class Tutor;

/// The tutor's lesson: its title, the page of the open step, that step's controls, and the buttons that lead on.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Tutor& tutor, SettingEditor& editor);

private:
    QWidget* makeHeader();
    QBoxLayout* makeFooter();
    QPushButton* makeTutorButton(const QString& name, const QString& text, void (Tutor::*action)());

    void refresh();
    void focusTask();
    void showButtons(const LessonPlay& play);

    Tutor& m_tutor;
    TextLabel* m_position;
    TextLabel* m_title;
    LessonPage* m_page;
    StepControls* m_controls;
    QPushButton* m_back = nullptr;
    QPushButton* m_restart = nullptr;
    QPushButton* m_solve = nullptr;
    QPushButton* m_next = nullptr;
    std::optional<StepStage> m_shown; // unset for a new step
};

} // namespace ridgepoint

#pragma once

#include "core/recipes/recipe_writing.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QPlainTextEdit;

namespace ridgepoint {

/// Shows a scenario as a trainer's settings. Accepting it copies them.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Scenario scenario, std::optional<OpenedRecipe> opened, QWidget* parent);

    void accept() override;

private:
    void refresh();

    Scenario m_scenario;
    std::optional<OpenedRecipe> m_opened;
    QComboBox* m_trainer;
    QCheckBox* m_onlyChanges;
    QPlainTextEdit* m_text;
    QPushButton* m_copy;
};

} // namespace ridgepoint

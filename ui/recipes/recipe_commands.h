#pragma once

#include "core/recipes/job_import.h"
#include "ui/document/document.h"
#include "ui/recipes/settings_dialog.h"

namespace ridgepoint {

/// Brings recipes and logs into the open workspace, and a scenario back out as settings.
class RecipeCommands : public QObject {
    Q_OBJECT

public:
    RecipeCommands(Document& document, QWidget* window);

    /// Asks for what they leave open. The job is one step of the history, and a measured rate is then checked.
    void import(ImportSources sources);
    /// A recipe, a log, a progress line or a rate. It explains any other text.
    void importText(const QString& text);
    void copySettings();
    /// It shows only while a recipe is open.
    QWidget* makeChangesButton();

signals:
    void settingsCopied();
    void hasRecipeChanged(bool hasRecipe);

private:
    void remember(std::optional<OpenedRecipe> opened);
    void checkRate(const QString& rate);

    Document& m_document;
    QWidget* m_window;
    std::optional<OpenedRecipe> m_opened;
};

} // namespace ridgepoint

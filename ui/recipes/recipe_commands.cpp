#include "ui/recipes/recipe_commands.h"

#include "core/workspace/workspace_edits.h"
#include "ui/analysis/check_dialog.h"
#include "ui/files/import_reading.h"
#include "ui/forms/quantity_field.h"
#include "ui/recipes/import_dialog.h"
#include "ui/theme/layouts.h"
#include "ui/theme/messages.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace ridgepoint {
namespace {

bool isOneRate(const QString& text) try {
    if (text.trimmed().contains('\n')) {
        return false;
    }
    parseMeasuredRate(text.toStdString());
    return true;
} catch (const InputError&) {
    return false;
}

} // namespace

RecipeCommands::RecipeCommands(Document& document, QWidget* window) : m_document(document), m_window(window) {
    connect(&document, &Document::replaced, this, [this] { remember({}); });
}

void RecipeCommands::import(ImportSources sources) {
    QuantityField::finishTyping(*m_window);
    sources.described = m_document.selectedScenario();
    ImportDialog dialog(std::move(sources), m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const Scenario& scenario = dialog.job().scenario;
    const auto place = [&] {
        m_document.adopt(tr("Import"), [&](Workspace& workspace) { placeScenario(workspace, scenario); });
    };
    if (!attemptOrExplain(m_window, tr("The job was not imported."), place)) {
        return;
    }
    if (const Recipe& recipe = dialog.sources().recipe; recipe.trainer != nullptr) {
        remember({{recipe, scenario.model}});
    }
    if (!dialog.rate().isEmpty()) {
        checkRate(dialog.rate());
    }
}

void RecipeCommands::importText(const QString& text) {
    if (isOneRate(text)) {
        checkRate(text.trimmed());
        return;
    }
    ImportSources sources;
    if (attemptOrExplain(m_window, tr("The text was not imported."),
                         [&] { sources = pastedSources(text.toStdString()); })) {
        import(std::move(sources));
    }
}

void RecipeCommands::copySettings() {
    QuantityField::finishTyping(*m_window);
    if (SettingsDialog(m_document.selectedScenario(), m_opened, m_window).exec() == QDialog::Accepted) {
        emit settingsCopied();
    }
}

QWidget* RecipeCommands::makeChangesButton() {
    QPushButton* button = makeButton("recipe.changes", tr("Lines to change in my recipe…"),
                                     tr("What makes your recipe the selected scenario"));
    connect(button, &QPushButton::clicked, this, &RecipeCommands::copySettings);
    auto* row = new QWidget;
    makeRow(row, {0, 2, 4, 0})->addWidget(button);
    if (!m_opened) {
        row->hide();
    }
    connect(this, &RecipeCommands::hasRecipeChanged, row, &QWidget::setVisible);
    return row;
}

void RecipeCommands::remember(std::optional<OpenedRecipe> opened) {
    m_opened = std::move(opened);
    emit hasRecipeChanged(m_opened.has_value());
}

void RecipeCommands::checkRate(const QString& rate) {
    auto* dialog = m_window->findChild<CheckDialog*>();
    dialog = dialog != nullptr && dialog->isVisible() ? dialog : new CheckDialog(m_document, m_window);
    dialog->setRate(rate);
    dialog->show();
    dialog->raise();
}

} // namespace ridgepoint

#include "app/console.h"
#include "app/scenario_input.h"
#include "core/recipes/recipe_writing.h"

namespace ridgepoint {
namespace {

int runRecipe(const Invocation& invocation) {
    const RecipeFormat& format = findWritableFormat(*invocation.value("--for"));
    ImportSources sources;
    const std::optional<ScenarioList> list = addDescription(sources, invocation);
    if (invocation.has("--changes") && sources.recipe.trainer != &format) {
        throw InputError(Phrase("command", "--changes needs a FILE that is a recipe of {0}.").with(format.name));
    }
    if (list || !invocation.file) {
        printLine(writeRecipe((list ? list->workspace() : readWorkspace(invocation)).selected(), format));
        return exitSuccess;
    }
    const Scenario scenario = importWithOptions(sources, invocation).scenario;
    // The recipe may name a model that only --set can supply, which then is no change.
    const OpenedRecipe opened{sources.recipe, ownModel(sources.recipe, invocation).value_or(scenario.model)};
    printLine(invocation.has("--changes") ? writeRecipeChanges(scenario, opened)
                                          : writeRecipe(scenario, format, opened));
    return exitSuccess;
}

} // namespace

Command recipeCommand() {
    return {.name = "recipe",
            .summary =
                Phrase("command", "Print a scenario as a trainer's settings, and what that trainer cannot express"),
            .readsScenarios = true,
            .options = {{.name = "--for",
                         .value = "TRAINER",
                         .help = Phrase("command", "axolotl, llama-factory, trl, torchtune or unsloth"),
                         .required = true},
                        {.name = "--changes",
                         .help = Phrase("command",
                                        "Print only the lines that --set changes in FILE, a recipe of that trainer")}},
            .examples = {"ridgepoint recipe --for axolotl --set training.software=axolotl --set training.method=qlora"},
            .run = runRecipe};
}

} // namespace ridgepoint

#pragma once

#include "core/files/hub_model.h"
#include "core/recipes/recipe.h"
#include "core/text/input_error.h"

// The model as a recipe names it.

namespace ridgepoint {

/// The recipe names no model, or one that cannot be found.
class MissingModel : public InputError {
public:
    MissingModel(const std::string& message, std::string query) : InputError(message), m_query(std::move(query)) {}

    /// What to search for: the model's id, or that of the preset that its folder is named after. May be empty.
    const std::string& query() const { return m_query; }

private:
    std::string m_query;
};

/// The key that names the model, if the recipe has one.
std::optional<KeyMatch> modelKeyOf(const Recipe& recipe);

/// Whether it is of a kind that names one.
bool needsModel(const Recipe& recipe);

/// A folder near the recipe, a preset, or what `find` gives. Throws MissingModel, and InputError for a bad config.
Model modelOf(const Recipe& recipe, TextDecoder decode, ConfigFinder find);

/// torchtune's "torchtune.models.llama3_1.qlora_llama3_1_8b" without its method: "llama3_1.llama3_1_8b".
std::string plainBuilder(std::string_view component);

/// The component that builds a plain builder's model for the scenario's method.
std::string builderComponent(const std::string& builder, const Scenario& scenario);

/// The repository of the model or, for torchtune, its plain builder. Nothing where none is known.
std::optional<std::string> trainersNameFor(const Model& model, const RecipeFormat& format);

} // namespace ridgepoint

#include "core/recipes/recipe.h"

#include "core/files/error_place.h"
#include "core/files/scenario_json.h"
#include "core/json/json_text.h"
#include "core/json/tolerant_json.h"
#include "core/recipes/yaml.h"
#include "core/text/phrase.h"

#include <set>

namespace ridgepoint {
namespace {

namespace fs = std::filesystem;

const std::string deepSpeedKey = "deepspeed";

/// Nothing for JSON that is broken, one of our own files or a model's config, whose readers have the better words.
std::optional<nlohmann::json> foreignJson(std::string_view text) try {
    nlohmann::json document = parseJson(text);
    const auto has = [&document](const char* key) { return memberNamed(document, key) != nullptr; };
    constexpr std::array signs{"scenarios",       "hardware",   "model",         "job",
                               "training",        "cluster",    "architectures", "transformersversion",
                               "numhiddenlayers", "hiddensize", "vocabsize",     "textconfig"};
    return !document.is_object() || std::ranges::any_of(signs, has) ? std::nullopt : std::optional(std::move(document));
} catch (const InputError&) {
    return std::nullopt;
}

void putUnder(const std::string& parent, const RecipeKeys& keys, RecipeKeys& all) {
    for (const auto& [name, value] : keys) {
        all[parent.empty() ? name : fmt::format("{}.{}", parent, name)] = value;
    }
}

bool holdsIn(const std::string& condition, const RecipeKeys& keys) {
    return matchOf(condition, keys).has_value();
}

/// A trainer's recipe may hold the keys of the others, so it comes first.
const RecipeFormat* formatOf(const RecipeKeys& keys, bool takesHints) {
    for (const RecipeFormat& format : recipeFormats()) {
        if (format.software != noTrainer && holdsIn(format.tells, keys)) {
            return &format;
        }
    }
    for (const RecipeFormat& format : recipeFormats()) {
        RecipeKeys placed;
        putUnder(format.under, keys, placed);
        if (holdsIn(format.tells, placed) || (takesHints && holdsIn(format.hints, keys))) {
            return &format;
        }
    }
    return nullptr;
}

void refuseOtherTrainers(const RecipeKeys& keys) {
    for (const auto& [name, condition] : {std::pair{"NeMo AutoModel", "model._target_; optimizer._target_"},
                                          {"LLaMA-Factory v1", "model model_class; model peft_config.*"}}) {
        if (holdsIn(condition, keys)) {
            throw InputError(Phrase("recipe", "This is a recipe of {0}, which cannot be read. Describe the job with "
                                              "its settings instead.")
                                 .with(name));
        }
    }
}

void refuseOtherJobs(const RecipeFormat& format, const RecipeKeys& keys) {
    for (const auto& [job, condition] : format.refused) {
        if (const std::optional<KeyMatch> match = matchOf(condition, keys)) {
            throw InputError(Phrase("recipe", "This recipe's job is {0} ({1}), which is not modelled. Supervised "
                                              "training, DPO and GRPO are.")
                                 .with(job, spelledKeys(match->keys, keys)));
        }
    }
    if (holdsIn(format.trainsNothing, keys)) {
        throw InputError(Phrase("recipe", "This file of {0} trains nothing: it merges, evaluates or chats. Give the "
                                          "recipe of the training run.")
                             .with(format.name));
    }
}

/// "zero2.json" and "ds_z3_offload_config.json" say their stage.
void readDeepSpeedName(Recipe& recipe, const RecipeValue& path) {
    const std::string name = lowerCased(textOfPath(pathFromText(path.text()).filename()));
    for (const std::string_view word : {"z", "zero", "zero_", "stage", "stage_"}) {
        for (const std::string stage : {"0", "1", "2", "3"}) {
            if (name.find(std::string(word) + stage) != std::string::npos) {
                recipe.keys["deepspeed.zero_optimization.stage"] = {{stage}, path.text()};
            }
        }
    }
    if (name.find("offload") != std::string::npos) {
        recipe.keys["deepspeed.zero_optimization.offload_optimizer.device"] = {{"cpu"}, path.text()};
    }
    recipe.missingDeepSpeed = path.text();
}

void readDeepSpeedFile(Recipe& recipe, const fs::path& file, TextDecoder decode) {
    const std::optional<KeyMatch> named = matchOf("deepspeed; deepspeed_config.deepspeed_config_file", recipe.keys);
    if (!named) {
        return;
    }
    const std::optional<fs::path> found = findNear(file, named->value);
    if (!found) {
        readDeepSpeedName(recipe, recipe.keys.at(named->keys.front()));
        return;
    }
    requireNoStream(*found);
    const std::string bytes = readInputFile(*found);
    const nlohmann::json document =
        placingErrorsIn(*found, [&] { return parseJson(decode != nullptr ? decode(bytes) : bytes); });
    putUnder(deepSpeedKey, flattenedKeys(document, textOfPath(found->filename())), recipe.keys);
}

std::vector<std::string> notesOn(const YamlDocument& document) {
    std::vector<std::string> notes;
    if (!document.skipped.empty()) {
        notes.push_back(Phrase("recipe", "These keys hold broken YAML, and were skipped since they do not matter "
                                         "here: {0}.")
                            .with(commaList(document.skipped)));
    }
    for (const std::string& key : std::set(document.repeated.begin(), document.repeated.end())) {
        if (isRecipeKey(key)) {
            notes.push_back(Phrase("recipe", "{0} is given twice, and the later value counts.").with(key));
        }
    }
    return notes;
}

} // namespace

std::optional<Recipe> readRecipe(std::string_view text, const fs::path& file, TextDecoder decode) {
    constexpr std::size_t tellingLength = 1 << 16;
    const JsonText start(text.substr(0, tellingLength));
    const std::string_view bare = trimmed(start.strict());
    const bool isJson = bare.starts_with('{') || bare.starts_with('[') || bare.starts_with('/');
    Recipe recipe;
    std::optional<nlohmann::json> document = isJson && !bare.starts_with('[') ? foreignJson(text) : std::nullopt;
    if (!isJson && looksLikeYaml(text)) {
        YamlDocument yaml = parseYaml(text, isRecipeKey);
        recipe.notes = notesOn(yaml);
        document = std::move(yaml.root);
    }
    if (!document) {
        return std::nullopt;
    }
    const RecipeKeys keys = flattenedKeys(*document, textOfPath(file.filename()));
    refuseOtherTrainers(keys);
    const RecipeFormat* format = formatOf(keys, !isJson);
    if (format == nullptr && !isJson) {
        throw InputError(Phrase("recipe", "This YAML is no recipe of Axolotl, LLaMA-Factory, TRL or torchtune, nor a "
                                          "file of accelerate. A scenario is written in JSON.")
                             .text());
    }
    if (format == nullptr) {
        return std::nullopt;
    }
    refuseOtherJobs(*format, keys);
    recipe.trainer = format->software != noTrainer ? format : nullptr;
    recipe.file = format->modelKey.empty() ? fs::path() : file;
    putUnder(format->under, keys, recipe.keys);
    readDeepSpeedFile(recipe, file, decode);
    return recipe;
}

void merge(Recipe& recipe, Recipe later) {
    if (recipe.trainer != nullptr && later.trainer != nullptr && recipe.trainer != later.trainer) {
        throw InputError(Phrase("recipe", "This is a recipe of {0}, but an earlier file is one of {1}. Give one job "
                                          "at a time.")
                             .with(later.trainer->name, recipe.trainer->name));
    }
    // A DeepSpeed file replaces another whole, and one that was given replaces one that was not found.
    const auto hasFile = [](const Recipe& one) {
        return one.missingDeepSpeed.empty() && holdsIn("deepspeed.*=*", one.keys);
    };
    if (hasFile(later) || hasFile(recipe)) {
        eraseKey(hasFile(later) ? recipe.keys : later.keys, deepSpeedKey);
        recipe.missingDeepSpeed.clear();
    } else if (!later.missingDeepSpeed.empty()) {
        recipe.missingDeepSpeed = later.missingDeepSpeed;
    }
    putUnder({}, later.keys, recipe.keys);
    recipe.trainer = later.trainer != nullptr ? later.trainer : recipe.trainer;
    recipe.file = later.trainer != nullptr || recipe.file.empty() ? later.file : recipe.file;
    std::ranges::move(later.notes, std::back_inserter(recipe.notes));
}

std::vector<const RecipeFormat*> formatsOf(const Recipe& recipe) {
    std::vector<const RecipeFormat*> formats;
    for (const RecipeFormat& format : recipeFormats()) {
        if (format.software != noTrainer ? &format == recipe.trainer : holdsIn(format.tells, recipe.keys)) {
            formats.push_back(&format);
        }
    }
    return formats;
}

std::optional<fs::path> findNear(const fs::path& file, const std::string& path) {
    std::error_code ignored;
    const fs::path wanted = path.starts_with("~/") ? homeFolder() / pathFromText(path.substr(2)) : pathFromText(path);
    std::vector<fs::path> folders;
    for (fs::path above = file.empty() ? file : fs::absolute(file, ignored); above.has_relative_path();) {
        above = above.parent_path();
        folders.push_back(above);
    }
    folders.push_back(fs::current_path(ignored));
    for (const fs::path& folder : folders) {
        if (fs::exists(folder / wanted, ignored)) {
            return (folder / wanted).lexically_normal();
        }
    }
    return std::nullopt;
}

} // namespace ridgepoint

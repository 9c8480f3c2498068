#include "core/recipes/recipe_writing.h"

#include "core/base/mapped.h"
#include "core/cost/estimate.h"
#include "core/presets/model_presets.h"
#include "core/recipes/recipe_draft.h"
#include "core/recipes/recipe_model.h"
#include "core/scenario/conflicts.h"
#include "core/settings/setting_table.h"
#include "core/text/characters.h"
#include "core/text/format.h"
#include "core/text/names.h"
#include "core/text/text_table.h"

#include <locale>

namespace ridgepoint {
namespace {

struct CommentedLine {
    RecipeLine line;
    std::string comment{};
};

std::string comment(const std::string& sentence) {
    const std::string wrapped = wrappedText(printable(sentence), "# ");
    std::string text;
    for (const std::string_view line : splitAt(std::string_view(wrapped).substr(1), "\n")) {
        text += line.empty() ? "" : fmt::format("# {}\n", line);
    }
    return text;
}

/// The members of a map stand together, where the first of them was written.
void addYaml(std::vector<CommentedLine> lines, const std::string& indent, std::string& text) {
    while (!lines.empty()) {
        const auto [line, remark] = lines.front();
        const std::size_t dot = line.key.find('.');
        if (dot == std::string::npos) {
            const std::string value = isAmong(line.value, "True False") ? lowerCased(line.value) : line.value;
            text += fmt::format("{}{}: {}{}\n", indent, line.key, value.empty() || value == "None" ? "null" : value,
                                remark.empty() ? "" : "  # " + remark);
            lines.erase(lines.begin());
            continue;
        }
        const std::string parent = line.key.substr(0, dot + 1);
        const auto others =
            std::ranges::stable_partition(lines, [&](const auto& one) { return one.line.key.starts_with(parent); });
        std::vector<CommentedLine> members(lines.begin(), others.begin());
        lines.erase(lines.begin(), others.begin());
        for (CommentedLine& member : members) {
            member.line.key.erase(0, parent.size());
        }
        text += indent + parent.substr(0, dot) + ":\n";
        addYaml(std::move(members), indent + "  ", text);
    }
}

std::string yamlOf(std::vector<CommentedLine> lines) {
    std::string text;
    addYaml(std::move(lines), {}, text);
    return text;
}

/// DeepSpeed takes these from the trainer only when it is told to.
std::vector<RecipeLine> withDeepSpeedBasics(std::vector<RecipeLine> lines) {
    if (std::ranges::any_of(lines, [](const RecipeLine& line) { return line.key.starts_with("deepspeed."); })) {
        for (const std::string key : {"train_batch_size", "train_micro_batch_size_per_gpu",
                                      "gradient_accumulation_steps", "bf16.enabled", "fp16.enabled"}) {
            lines.push_back({"deepspeed." + key, "auto"});
        }
    }
    return lines;
}

std::string scriptOf(const RecipeFormat& format, const std::vector<RecipeLine>& lines, const Scenario& scenario) {
    constexpr EnumArray<Job, const char*> configs{{"args = SFTConfig(", "", "args = DPOConfig(", "args = GRPOConfig("}};
    std::string text;
    const auto addCall = [&](const std::string& opening, const auto& takes) {
        text += opening + '\n';
        for (const RecipeLine& line : lines) {
            text += takes(line.key) ? fmt::format("    {}={},\n", line.key, line.value) : "";
        }
        text += ")\n";
    };
    std::string taken;
    for (const auto& call : format.calls) {
        if (&call == &format.calls.front() || usesLora(scenario)) { // the others add the adapters
            addCall(call.first, [&call](const std::string& key) { return isAmong(key, call.second); });
        }
        taken += ' ' + call.second;
    }
    addCall(configs[scenario.job], [&taken](const std::string& key) { return !isAmong(key, taken); });
    return text;
}

std::string limitsOf(const RecipeDraft& draft, const Scenario& target) {
    if (draft.unmet.empty()) {
        return {};
    }
    const Scenario& back = draft.back.scenario;
    std::string text = comment(Phrase("recipe", "{0} cannot express these here:").with(draft.recipe.trainer->name));
    for (const Setting* setting : draft.unmet) {
        text += comment("- " + Phrase("recipe", "{0}: {1}. These settings give {2}.")
                                   .with(setting->label.text(), describeSetting(*setting, setting->get(target)),
                                         describeSetting(*setting, setting->get(back))));
    }
    if (isConsistent(back)) {
        const Estimate then = estimate(back);
        const Estimate wanted = estimate(target);
        if (wanted.memory.fits && !then.memory.fits) {
            text += comment(Phrase("recipe", "The run then does not fit.").text());
        } else if (formatDuration(then.trainingTime) != formatDuration(wanted.trainingTime)) {
            text += comment(Phrase("recipe", "The run then takes {0} in place of {1}.")
                                .with(formatDuration(then.trainingTime), formatDuration(wanted.trainingTime)));
        }
    }
    return text;
}

std::string remarksOf(const RecipeDraft& draft) {
    std::string text;
    for (const std::string& remark : draft.remarks) {
        text += comment(Phrase("recipe", "Also: {0}").with(remark));
    }
    return text;
}

void requireJobOf(const RecipeFormat& format, const Scenario& target) {
    const Setting& job = findSetting("job");
    if (trainerSwitch(situationOf(target), job.key, spellSetting(job, job.get(target))) == nullptr) {
        throw InputError(Phrase("recipe", "{0} has no settings for this job: {1}.")
                             .with(format.name, describeSetting(job, job.get(target))));
    }
    if (!readsText(target.model.shape)) {
        throw InputError(
            Phrase("recipe", "{0} trains language models, and this model reads no text.").with(format.name));
    }
}

/// Where the trainer has no name for it, one that says which model is meant.
std::string modelNameIn(const RecipeFormat& format, const Model& model) {
    std::string name = model.source == ModelSource::Preset ? presetModelId(model) : model.name;
    name = name.empty() ? "MODEL" : name;
    if (!format.builders.empty()) {
        const auto isNoWord = [](char byte) { return !std::isalnum(byte, std::locale::classic()); };
        std::ranges::replace_if(name, isNoWord, '_');
    }
    return trainersNameFor(model, format).value_or(name);
}

std::string modelRemark(const RecipeFormat& format, const Model& model) {
    const Phrase remark =
        format.builders.empty()
            ? Phrase("recipe", "Put your model's id or folder in place of its name.")
            : Phrase("recipe", "No builder of torchtune is known for this model, so its name stands in.");
    return trainersNameFor(model, format) ? "" : comment(remark.text());
}

/// The opened recipe's own, while the model is still that one.
std::optional<std::string> ownModelName(const std::optional<OpenedRecipe>& opened, const Model& model,
                                        const RecipeFormat& format) {
    const std::optional<KeyMatch> named = opened && opened->model == model ? modelKeyOf(opened->recipe) : std::nullopt;
    const bool isBuilt = named && opened->recipe.trainer != nullptr && !opened->recipe.trainer->builders.empty();
    if (!named || isBuilt == format.builders.empty()) {
        return std::nullopt;
    }
    return format.builders.empty() ? named->value : plainBuilder(named->value);
}

std::string formerValue(const RecipeLine& line, const Recipe& recipe) {
    const auto former = recipe.keys.find(line.key);
    if (former == recipe.keys.end()) {
        return Phrase("recipe", "new").text();
    }
    return printable(Phrase("recipe", "was {0}").with(former->second.items.empty() ? "null" : former->second.text()));
}

/// A switch may repeat a line, or turn off what is not on.
bool changesAnything(const RecipeLine& line, const RecipeDraft& draft, const Recipe& recipe) {
    if (const auto former = recipe.keys.find(line.key); former != recipe.keys.end()) {
        return lowerCased(former->second.text()) != lowerCased(line.parsedValue().text());
    }
    Recipe without = draft.recipe;
    without.keys.erase(line.key);
    return line.parsedValue().isOn() || readSettings(without, draft.back.scenario).scenario != draft.back.scenario;
}

/// `spell` gives a key as it stands in its file, or nothing for one of another file.
std::string removals(const RecipeDraft& draft, const Recipe& recipe, const auto& spell) {
    std::string text;
    for (const auto& [key, value] : recipe.keys) {
        const auto replacesIt = [&name = key](const RecipeLine& line) { return name.starts_with(line.key + '.'); };
        const bool isGone = !draft.recipe.keys.contains(key) && std::ranges::none_of(draft.lines, replacesIt);
        if (isGone && !value.items.empty() && !spell(key).empty()) {
            text += comment(Phrase("recipe", "Remove {0}").with(spell(key)));
        }
    }
    return text;
}

/// Those of a DeepSpeed file that the recipe names come apart, as comments: pasted, they would replace its name.
std::string changedLines(const RecipeDraft& draft, const Recipe& recipe) {
    const std::optional<KeyMatch> file = matchOf("deepspeed", draft.recipe.keys);
    const auto ofFile = [&file](const std::string& key) {
        return file && key.starts_with("deepspeed.") ? key.substr(key.find('.') + 1) : std::string();
    };
    const auto ofRecipe = [&ofFile](const std::string& key) { return ofFile(key).empty() ? key : std::string(); };
    const bool hadDeepSpeed = matchOf("deepspeed.*=*", recipe.keys).has_value();
    std::vector<CommentedLine> lines;
    std::string inFile;
    for (const RecipeLine& line : hadDeepSpeed ? draft.lines : withDeepSpeedBasics(draft.lines)) {
        if (!changesAnything(line, draft, recipe)) {
            continue;
        }
        if (const std::string key = ofFile(line.key); key.empty()) {
            lines.push_back({line, formerValue(line, recipe)});
        } else {
            inFile += comment(fmt::format("{}: {} ({})", key, line.value, formerValue(line, recipe)));
        }
    }
    inFile += removals(draft, recipe, ofFile);
    const std::string heading = file && !inFile.empty() ? comment(Phrase("recipe", "In {0}:").with(file->value)) : "";
    return yamlOf(std::move(lines)) + removals(draft, recipe, ofRecipe) + heading + inFile;
}

} // namespace

std::string writeRecipe(const Scenario& scenario, const RecipeFormat& format,
                        const std::optional<OpenedRecipe>& opened) {
    const Scenario target = asRunBy(format, scenario);
    requireJobOf(format, target);
    Recipe empty;
    empty.trainer = &format;
    const std::optional<std::string> own = ownModelName(opened, target.model, format);
    const RecipeDraft draft = draftRecipe(empty, target, own.value_or(modelNameIn(format, target.model)));
    const auto lines =
        mapped(withDeepSpeedBasics(draft.lines), [](const RecipeLine& line) { return CommentedLine{line}; });
    return comment(Phrase("recipe", "The settings for {0} that decide time and memory. Add your data set, output "
                                    "folder and other hyperparameters.")
                       .with(format.name)) +
           (own ? "" : modelRemark(format, target.model)) + remarksOf(draft) + limitsOf(draft, target) +
           (format.calls.empty() ? yamlOf(lines) : scriptOf(format, draft.lines, target));
}

std::string writeRecipeChanges(const Scenario& scenario, const OpenedRecipe& opened) {
    const RecipeFormat& format = *opened.recipe.trainer;
    const Scenario target = asRunBy(format, scenario);
    requireJobOf(format, target);
    const std::optional<std::string> own = ownModelName(opened, target.model, format);
    const RecipeDraft draft = draftRecipe(opened.recipe, target, own.value_or(modelNameIn(format, target.model)));
    const std::string changes = changedLines(draft, opened.recipe);
    const std::string notes =
        (own ? "" : modelRemark(format, target.model)) + remarksOf(draft) + limitsOf(draft, target);
    if (changes.empty() && notes.empty()) {
        return comment(Phrase("recipe", "Your recipe is this scenario already. Apply some advice or change a setting, "
                                        "and its lines show here.")
                           .text());
    }
    const Phrase heading = changes.empty() ? Phrase("recipe", "No line of your recipe has to change.")
                                           : Phrase("recipe", "Change these lines of your recipe, and keep the rest.");
    return comment(heading.text()) + notes + changes;
}

} // namespace ridgepoint

#include "core/recipes/recipe_formats.h"

#include "core/base/embedded_files.h"
#include "core/base/mapped.h"
#include "core/recipes/recipe_keys.h"
#include "core/text/names.h"
#include "core/text/phrase.h"

#include <nlohmann/json.hpp>

#include <set>

namespace ridgepoint {
namespace {

using FormatJson = nlohmann::ordered_json;

TextPairs pairsAt(const FormatJson& entry, const char* name) {
    TextPairs pairs;
    const FormatJson object = entry.value(name, FormatJson::object());
    for (const auto& [key, value] : object.items()) {
        pairs.emplace_back(key, value.get<std::string>());
    }
    return pairs;
}

/// Adds to what the format has from the one that it is like.
void addRules(const FormatJson& entry, RecipeFormat& format) {
    const FormatJson reads = entry.value("reads", FormatJson::object());
    for (const auto& [key, rules] : reads.items()) {
        const FormatJson byValue = rules.is_object() ? rules : FormatJson{{"", rules}};
        for (const auto& rule : byValue.items()) {
            format.reads[fullSettingKey(key)].push_back({rule.key(), rule.value().get<std::string>()});
        }
    }
    for (const auto& [key, value] : pairsAt(entry, "defaults")) {
        format.defaults.emplace_back(fullSettingKey(key), value);
    }
    for (const auto& [key, text] : pairsAt(entry, "writes")) {
        format.writes[key == "model" ? key : fullSettingKey(key)] = text;
    }
    std::ranges::move(pairsAt(entry, "replaces"), std::back_inserter(format.replaces));
    std::ranges::move(entry.value("ignored", std::vector<std::string>()), std::back_inserter(format.ignored));
}

RecipeFormat readFormat(const FormatJson& entry, const FormatJson& shared) {
    RecipeFormat format;
    if (entry.contains("trainer")) {
        const auto trainer = std::ranges::find(trainers(), entry.at("trainer").get<std::string>(), &Trainer::id);
        format.software = static_cast<std::size_t>(trainer - trainers().begin());
    }
    format.name = entry.value("name", trainers().at(format.software).name);
    format.tells = entry.value("tells", "");
    format.hints = entry.value("hints", "");
    format.under = entry.value("under", "");
    format.modelKey = entry.value("model", "");
    format.refused = pairsAt(entry, "refused");
    format.trainsNothing = entry.value("trains_nothing", "");
    format.scriptOnly = entry.value("script_only", "");
    format.builders = pairsAt(entry, "builders");
    format.calls = pairsAt(entry, "calls");
    format.stepsArePerEpoch = entry.value("steps_are_per_epoch", false);
    if (entry.contains("like")) {
        addRules(shared.at(entry.at("like").get<std::string>()), format);
    }
    addRules(entry, format);
    return format;
}

std::set<std::string, std::less<>> topLevelKeys() {
    std::set<std::string, std::less<>> keys;
    const auto addCondition = [&keys](std::string_view condition) {
        for (const std::string_view term : splitAt(condition, "; !/%")) {
            keys.emplace(term.substr(0, term.find_first_of(".=*")));
        }
    };
    for (const RecipeFormat& format : recipeFormats()) {
        addCondition(format.tells);
        addCondition(format.modelKey);
        for (const auto& [setting, rules] : format.reads) {
            std::ranges::for_each(rules, addCondition, &ReadingRule::condition);
        }
        for (const TrainerRule& rule : trainers().at(format.software).rules) {
            for (const auto& [name, text] : rule.switches) {
                const std::string all = text.value_or("");
                for (const std::string_view one : splitAt(all, ";")) {
                    addCondition(RecipeLine::parse(one).value_or(RecipeLine()).key);
                }
            }
        }
    }
    keys.erase("");
    return keys;
}

} // namespace

const std::vector<RecipeFormat>& recipeFormats() {
    static const std::vector<RecipeFormat> all = [] {
        const FormatJson file = FormatJson::parse(embeddedText("data/recipes.json"));
        return mapped(file.at("formats"),
                      [&](const FormatJson& entry) { return readFormat(entry, file.at("shared")); });
    }();
    return all;
}

std::vector<const RecipeFormat*> writableFormats() {
    std::vector<const RecipeFormat*> formats = mapped(recipeFormats(), [](const RecipeFormat& one) { return &one; });
    std::erase_if(formats, [](const RecipeFormat* format) { return format->software == noTrainer; });
    std::ranges::sort(formats, {}, [](const RecipeFormat* format) { return lowerCased(format->name); });
    return formats;
}

const RecipeFormat& findWritableFormat(std::string_view trainer) {
    std::vector<std::string> ids;
    for (const RecipeFormat* format : writableFormats()) {
        ids.push_back(trainers().at(format->software).id);
        if (normalizedName(ids.back()) == normalizedName(trainer)) {
            return *format;
        }
    }
    throw InputError(Phrase("recipe", "Settings cannot be written for {0}. Use one of: {1}.")
                         .with(inQuotes(trainer), commaList(ids)));
}

bool isRecipeKey(std::string_view key) {
    static const std::set<std::string, std::less<>> keys = topLevelKeys();
    return keys.contains(key);
}

} // namespace ridgepoint

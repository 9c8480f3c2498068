#include "core/recipes/job_import.h"

#include "core/files/scenario_json.h"
#include "core/json/writing.h"
#include "core/presets/hardware_presets.h"
#include "core/presets/model_presets.h"
#include "core/recipes/recipe_model.h"
#include "core/settings/form_settings.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"

#include <fmt/ranges.h>

#include <set>

namespace ridgepoint {
namespace {

using KeySet = std::set<std::string, std::less<>>;

/// Any way to give a model or a device counts as that key.
KeySet overriddenKeys(const std::vector<std::string>& overrides) {
    KeySet keys;
    for (const std::string& assignment : overrides) {
        const std::string key = lowerCased(trimmed(std::string_view(assignment).substr(0, assignment.find('='))));
        if (const Setting* setting = settingOrNull(key)) {
            keys.insert(setting->key);
        }
        if (isAmong(key, "model.config model.parameters hardware.base")) {
            keys.emplace(splitAt(key, ".").front());
        }
    }
    return keys;
}

/// Those of a scenario that a log must not change.
KeySet keysDescribed(const Scenario& scenario, bool hasOwnRecipe) {
    KeySet keys{"hardware"};
    if (hasOwnRecipe) {
        return keys;
    }
    keys.insert({"model", "cluster.devices"});
    if (scenario.training.averageSequence) {
        keys.insert("training.average_sequence");
    }
    if (scenario.training.tokens != defaultTokens) {
        keys.insert({"training.samples", "training.epochs"});
    }
    return keys;
}

nlohmann::ordered_json startingDocument(const ImportSources& sources) {
    if (!sources.described) {
        return nlohmann::ordered_json::object();
    }
    nlohmann::ordered_json whole = scenarioJson(*sources.described);
    if (!sources.recipe.keys.empty() || sources.model) {
        whole.erase("calibration");
    }
    if (sources.recipe.trainer == nullptr) {
        return whole;
    }
    nlohmann::ordered_json machine;
    for (const char* key : {"name", "hardware", "sharing", "costs", "cluster.devices", "cluster.devices_per_node",
                            "cluster.network_gb_s"}) {
        fieldAt(machine, key) = fieldAt(whole, key);
    }
    return machine;
}

/// A scenario file that says what the recipe does.
nlohmann::json documentOf(const ImportSources& sources, const RecipeReading& reading) {
    nlohmann::ordered_json document = startingDocument(sources);
    for (const Reading& one : reading.readings) {
        if (!one.keys.empty() || one.setting->key != "training.sequence") { // that default yields to a longer average
            writeField(document, one.setting->key, one.value);
        }
    }
    const Scenario& read = reading.scenario;
    if (reading.of("cluster.devices") == nullptr && read.cluster.devices % read.cluster.perBatch() != 0) {
        writeField(document, "cluster.devices", static_cast<double>(read.cluster.perBatch()));
    }
    if (reading.of("generation.longest_output") != nullptr) {
        writeField(document, "generation.output", std::min(Generation().output, read.generation.longest()));
    }
    return document;
}

ReadSetting lineOf(const Setting& setting, const Scenario& scenario, std::string origin) {
    const Setting& shown = setting.key == "training.method" ? findFormSetting(setting.key) : setting; // with QLoRA
    const std::string value =
        setting.key == "model" ? modelLabel(scenario.model) : describeSetting(shown, shown.get(scenario));
    return {setting.label.text(), value, std::move(origin)};
}

std::vector<ReadSetting> linesRead(const Recipe& recipe, const RecipeReading& reading, const Scenario& scenario,
                                   const KeySet& overridden) {
    std::vector<ReadSetting> lines;
    if (recipe.trainer != nullptr) {
        lines.push_back(lineOf(findSetting("training.software"), scenario, {}));
    }
    if (const std::optional<KeyMatch> model = modelKeyOf(recipe); model && !overridden.contains("model")) {
        lines.push_back(lineOf(findSetting("model"), scenario, spelledKeys(model->keys, recipe.keys)));
    }
    for (const auto& [setting, value, keys] : reading.readings) {
        const bool matters = !setting->whyIdle(scenario) || isAmong(setting->key, "training.padding cluster.sharding");
        if (!keys.empty() && matters && !overridden.contains(setting->key)) {
            lines.push_back(lineOf(*setting, scenario, spelledKeys(keys, recipe.keys)));
        }
    }
    return lines;
}

nlohmann::ordered_json numberOrNull(std::optional<double> number) {
    return number ? numberJson(*number) : nlohmann::ordered_json();
}

} // namespace

void ImportSources::add(const RunLog& later) {
    log = log.value_or(RunLog());
    merge(*log, later);
}

ImportedJob importJob(const ImportSources& sources, const ReadOptions& options, KeyHints hints) {
    const Recipe& recipe = sources.recipe;
    ScenarioReader reader(options);
    const KeySet overridden = overriddenKeys(options.overrides);
    Scenario start = sources.described.value_or(defaultScenario());
    const bool bringsModel = sources.model || needsModel(recipe);
    if (bringsModel) {
        const bool isNamed = !sources.model && !overridden.contains("model");
        start.model = isNamed ? modelOf(recipe, options.decode, options.findConfig)
                              : sources.model.value_or(defaultScenario().model);
    }
    const RecipeReading reading = readSettings(recipe, start);
    nlohmann::json document = documentOf(sources, reading);
    if (bringsModel) {
        document["model"] = modelJson(start.model);
    }
    ImportedJob job{.scenario = reader.read(document),
                    .read = {},
                    .learned = {},
                    .assumed = recipe.notes,
                    .ignored = ignoredKeys(recipe, reading),
                    .measured = {}};
    job.read = linesRead(recipe, reading, job.scenario, overridden);

    KeySet given = sources.described ? keysDescribed(*sources.described, recipe.trainer != nullptr) : KeySet();
    given.insert(overridden.begin(), overridden.end());
    for (const Reading& one : reading.readings) {
        if (!one.keys.empty()) {
            given.insert(one.setting->key);
        }
    }
    if (bringsModel) {
        given.insert("model");
    }
    if (recipe.trainer != nullptr || sources.described) {
        given.insert("training.software");
    }
    const auto gives = [&given](std::string_view key) { return given.contains(key); };
    if (sources.log) {
        std::vector<std::string> learned;
        const bool hasBatch = recipe.trainer != nullptr || sources.described || gives("training.micro_batch");
        job.measured = learnFromLog(asOneRun(*sources.log), {gives("model"), hasBatch, gives}, job.scenario, learned);
        for (const std::string& key : learned) {
            job.learned.push_back(lineOf(findSetting(key), job.scenario, Phrase("recipe", "from the log").text()));
            given.insert(key);
        }
        std::ranges::copy(job.measured->cautions, std::back_inserter(job.assumed));
    }
    std::ranges::move(assumptionsOf(recipe, job.scenario, gives, hints), std::back_inserter(job.assumed));
    return job;
}

std::vector<std::string> importNotes(const ImportedJob& job) {
    std::vector<std::string> notes = job.assumed;
    if (!job.ignored.empty()) {
        notes.push_back(Phrase("recipe", "These may matter, but have no setting: {0}.")
                            .with(fmt::to_string(fmt::join(job.ignored, "; "))));
    }
    return notes;
}

Job jobOf(const ImportSources& sources) {
    return readSettings(sources.recipe, sources.described.value_or(defaultScenario())).scenario.job;
}

const char* averageLengthKey(Job job) {
    return datasetJobs.has(job) ? "training.average_sequence" : "generation.output";
}

std::string writeImport(const ImportedJob& job) {
    nlohmann::ordered_json measured;
    if (job.measured) {
        measured = {{"step_seconds", numberOrNull(job.measured->stepSeconds)},
                    {"samples_per_s", numberOrNull(job.measured->samplesPerSecond)},
                    {"tokens_per_s", numberOrNull(job.measured->tokensPerSecond)},
                    {"steps", numberOrNull(job.measured->steps)},
                    {"training_seconds", numberOrNull(job.measured->trainingSeconds)},
                    {"average_sequence", numberOrNull(job.measured->averageSequence)}};
    }
    return jsonText({{"scenario", standaloneScenarioJson(job.scenario)},
                     {"assumed", job.assumed},
                     {"ignored", job.ignored},
                     {"measured", measured}});
}

} // namespace ridgepoint

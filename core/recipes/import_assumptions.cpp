#include "core/recipes/import_assumptions.h"

#include "core/presets/hardware_presets.h"
#include "core/presets/model_presets.h"
#include "core/settings/length_unit.h"
#include "core/settings/setting_table.h"
#include "core/text/format.h"
#include "core/text/names.h"

#include <fmt/ranges.h>

namespace ridgepoint {
namespace {

using Gives = std::function<bool(std::string_view key)>;
using Sentences = std::vector<std::string>;

std::string hint(KeyHints hints, const char* keys) {
    return hints == KeyHints::Shown ? fmt::format(" ({})", keys) : "";
}

void addMachine(const Scenario& scenario, const Gives& gives, KeyHints hints, Sentences& sentences) {
    if (!gives("hardware")) {
        sentences.push_back(Phrase("recipe", "No file names the device, so it is a {0}{1}.")
                                .with(deviceLabel(scenario.hardware), hint(hints, "hardware")));
    }
    const Cluster& cluster = scenario.cluster;
    if (!gives("cluster.devices") &&
        (cluster.perBatch() > 1 || (gives("cluster.sharding") && cluster.sharding != Sharding::Ddp))) {
        sentences.push_back(Phrase("recipe", "The recipe can split the job, but no file gives the number of devices, "
                                             "so it is {0}{1}.")
                                .with(cluster.devices, hint(hints, "cluster.devices")));
    }
}

void addData(const Scenario& scenario, const Gives& gives, KeyHints hints, Sentences& sentences) {
    const Training& training = scenario.training;
    if (trains(scenario) && std::ranges::none_of(runLengthKeys.values, gives)) {
        sentences.push_back(Phrase("recipe", "No file gives the size of the data, so it is {0} tokens{1}.")
                                .with(formatCount(defaultTokens), hint(hints, "training.samples")));
    }
    if (scenario.job == Job::Grpo && !gives("generation.output")) {
        sentences.push_back(Phrase("recipe", "No file gives the average lengths, so a prompt has {0} tokens and a "
                                             "completion {1}{2}.")
                                .with(formatExact(scenario.generation.prompt), formatExact(scenario.generation.output),
                                      hint(hints, "generation.prompt, generation.output")));
    } else if (datasetJobs.has(scenario.job) && readsText(scenario.model.shape) &&
               !gives("training.average_sequence")) {
        sentences.push_back(Phrase("recipe", "No file gives the average length, so every sample has the full {0} "
                                             "tokens. Most data is far shorter{1}.")
                                .with(formatExact(training.sequence), hint(hints, "training.average_sequence")));
    }
}

void addDefaults(const Recipe& recipe, const Scenario& scenario, const Gives& gives, Sentences& sentences) {
    Sentences defaults;
    for (const char* key : {"training.method", "training.micro_batch", "training.sequence", "training.accumulation",
                            "training.epochs", "training.lora_rank", "training.lora_targets", "training.precision",
                            "training.checkpointing", "training.optimizer", "generation.engine", "rl.group"}) {
        if (const Setting& setting = findSetting(key); !gives(key) && !setting.whyIdle(scenario)) {
            defaults.push_back(Phrase("scenario", "{0}: {1}")
                                   .with(setting.label.text(), describeSetting(setting, setting.get(scenario))));
        }
    }
    const std::string list = fmt::to_string(fmt::join(defaults, "; "));
    if (recipe.trainer != nullptr && !defaults.empty()) {
        const Trainer& trainer = trainers().at(recipe.trainer->software);
        sentences.push_back(Phrase("recipe", "The recipe leaves these out, so they are as usual for {0} {1} — {2}.")
                                .with(trainer.name, splitAt(trainer.version, ",").front(), list));
    } else if (!defaults.empty()) {
        sentences.push_back(
            Phrase("recipe", "No trainer's recipe was given, so these may not be the run's — {0}.").with(list));
    }
}

} // namespace

std::vector<std::string> assumptionsOf(const Recipe& recipe, const Scenario& scenario, const Gives& gives,
                                       KeyHints hints) {
    Sentences sentences;
    if (!gives("model")) {
        sentences.push_back(Phrase("recipe", "No file names the model, so it is {0}{1}.")
                                .with(modelLabel(scenario.model), hint(hints, "model")));
    }
    addMachine(scenario, gives, hints, sentences);
    addData(scenario, gives, hints, sentences);
    if (recipe.trainer != nullptr && recipe.trainer->stepsArePerEpoch && scenario.training.steps) {
        sentences.push_back(Phrase("recipe", "Each epoch is taken to reach its cap of {0} steps.")
                                .with(formatExact(*scenario.training.steps)));
    }
    if (!recipe.missingDeepSpeed.empty()) {
        sentences.push_back(Phrase("recipe", "The DeepSpeed file {0} was not found, so only its name was read. It may "
                                             "offload more: give it too.")
                                .with(inQuotes(recipe.missingDeepSpeed)));
    }
    addDefaults(recipe, scenario, gives, sentences);
    return sentences;
}

} // namespace ridgepoint

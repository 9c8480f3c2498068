#include "core/presets/trainers.h"

#include "core/base/embedded_files.h"
#include "core/cost/setup/engine_traits.h"
#include "core/text/phrase.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ridgepoint {
namespace {

using Json = nlohmann::json;

std::optional<std::string> switchText(const Json& value) {
    return value.is_null() ? std::nullopt : std::optional(value.get<std::string>());
}

TrainerRule readRule(const Json& entry) {
    static const std::map<std::string, Condition> conditions{{"full", Condition::Full},
                                                             {"lora", Condition::Lora},
                                                             {"quantized", Condition::Quantized},
                                                             {"unquantized", Condition::Unquantized},
                                                             {"fp8_weights", Condition::Fp8Weights},
                                                             {"padded", Condition::Padded},
                                                             {"checkpointed", Condition::Checkpointed},
                                                             {"long", Condition::Long},
                                                             {"partitioned", Condition::Partitioned},
                                                             {"metal", Condition::Metal},
                                                             {"dpo", Condition::Dpo},
                                                             {"grpo", Condition::Grpo},
                                                             {"served", Condition::Served}};
    TrainerRule rule;
    for (const std::string& name : entry.value("if", std::vector<std::string>())) {
        rule.conditions.set(conditions.at(name));
    }
    for (const auto& [key, value] : entry.value("defaults", Json::object_t())) {
        rule.defaults[fullSettingKey(key)] = value;
    }
    for (const auto& [key, switches] : entry.value("switches", Json::object_t())) {
        if (!switches.is_object()) {
            rule.switches[fullSettingKey(key)] = switchText(switches);
            continue;
        }
        for (const auto& each : switches.items()) {
            rule.switches[fullSettingKey(key) + '=' + each.key()] = switchText(each.value());
        }
    }
    rule.caution = entry.value("caution", "");
    rule.isLast = entry.value("last", false);
    return rule;
}

/// `like` starts it from the rules of an earlier one.
Trainer readTrainer(const Json& entry, const std::vector<Trainer>& earlier) {
    Trainer trainer{.id = entry.at("id"),
                    .name = entry.at("name"),
                    .aliases = entry.value("aliases", std::vector<std::string>()),
                    .version = entry.at("version"),
                    .source = entry.at("source"),
                    .takesHubModels = entry.value("takes_hub_models", false),
                    .needsCuda = entry.value("needs_cuda", false),
                    .job = {},
                    .rules = {}};
    for (const auto& [key, value] : entry.value("job", Json::object_t())) {
        trainer.job[fullSettingKey(key)] = value;
    }
    if (const auto like = std::ranges::find(earlier, entry.value("like", ""), &Trainer::id); like != earlier.end()) {
        trainer.rules = like->rules;
    }
    std::ranges::transform(entry.at("rules"), std::back_inserter(trainer.rules), readRule);
    std::ranges::stable_sort(trainer.rules, {}, &TrainerRule::isLast);
    return trainer;
}

bool holds(const TrainerRule& rule, const Situation& situation) {
    return situation.conditions.includes(rule.conditions);
}

} // namespace

std::string fullSettingKey(const std::string& key) {
    return key == "job" || key.starts_with("job=") || key.find('.') != std::string::npos ? key : "training." + key;
}

Situation situationOf(const Scenario& scenario) {
    constexpr Count longSequence = 512; // from which Unsloth offloads its checkpoints
    const Training training = withSampleLengths(scenario);
    Situation situation{training.software, {}};
    EnumSet<Condition>& held = situation.conditions;
    held.set(usesLora(scenario) ? Condition::Lora : Condition::Full);
    held.set(isQuantized(scenario) ? Condition::Quantized : Condition::Unquantized);
    held.set(Condition::Fp8Weights, usesLora(scenario) && training.frozenWeights == WeightFormat::Fp8);
    held.set(Condition::Padded, readsText(scenario.model.shape) && isPadded(training));
    held.set(Condition::Checkpointed, training.checkpointing == Checkpointing::Full);
    held.set(Condition::Long, readsText(scenario.model.shape) && training.sequence >= longSequence);
    const bool sharded = scenario.cluster.sharding != Sharding::Ddp && scenario.cluster.replicas() > 1;
    held.set(Condition::Partitioned, sharded || offloadsModelState(scenario));
    held.set(Condition::Metal, scenario.hardware.platform == Platform::Metal);
    held.set(Condition::Dpo, scenario.job == Job::Dpo);
    held.set(Condition::Grpo, scenario.job == Job::Grpo);
    held.set(Condition::Served, scenario.job == Job::Grpo && !engineTraits(scenario.generation.engine).inProcess);
    return situation;
}

const std::vector<Trainer>& trainers() {
    static const std::vector<Trainer> all = [] {
        std::vector<Trainer> read(1);
        read.front().id = "none";
        for (const Json& entry : Json::parse(embeddedText("data/trainers.json"))) {
            read.push_back(readTrainer(entry, read));
        }
        return read;
    }();
    return all;
}

const std::string* trainerDefault(const Situation& situation, std::string_view key) {
    const std::string* last = nullptr;
    for (const TrainerRule& rule : trainers().at(situation.software).rules) {
        if (const auto found = rule.defaults.find(key); holds(rule, situation) && found != rule.defaults.end()) {
            last = &found->second;
        }
    }
    return last;
}

const std::string* trainerSwitch(const Situation& situation, std::string_view key, std::string_view value) {
    const std::string ofValue = std::string(key).append("=").append(value);
    const std::string* last = nullptr;
    for (const TrainerRule& rule : trainers().at(situation.software).rules) {
        for (const std::string_view name : {key, std::string_view(ofValue)}) {
            if (const auto found = rule.switches.find(name); holds(rule, situation) && found != rule.switches.end()) {
                const std::optional<std::string>& text = found->second;
                last = text ? &*text : nullptr;
            }
        }
    }
    return last;
}

std::vector<std::string> trainerCautions(const Situation& situation) {
    constexpr const char* notesContext = "PresetNotes"; // as in resources/translations/update.cmake
    std::vector<std::string> cautions;
    for (const TrainerRule& rule : trainers().at(situation.software).rules) {
        if (holds(rule, situation) && !rule.caution.empty()) {
            cautions.push_back(Phrase{notesContext, rule.caution.c_str()}.text());
        }
    }
    return cautions;
}

} // namespace ridgepoint

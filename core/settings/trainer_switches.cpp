#include "core/settings/trainer_switches.h"

#include "core/base/mapped.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_defaults.h"
#include "core/text/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace ridgepoint {
namespace {

using Words = std::vector<std::string>;

/// Those that some trainer has a switch for. The others, such as the size of the data, are not a trainer's to choose.
const std::vector<const Setting*>& switchedSettings() {
    static const std::vector<const Setting*> settings = [] {
        std::set<const Setting*> found; // in the order of the table
        for (const Trainer& trainer : trainers()) {
            for (const TrainerRule& rule : trainer.rules) {
                for (const auto& [name, text] : rule.switches) {
                    found.insert(&findSetting(name.substr(0, name.find('='))));
                }
            }
        }
        found.insert(trainerDefaultedSettings().begin(), trainerDefaultedSettings().end());
        return std::vector(found.begin(), found.end());
    }();
    return settings;
}

/// Each member of a list has a switch of its own.
std::vector<SettingValue> partsOf(const SettingValue& value) {
    const auto* members = std::get_if<Words>(&value);
    if (members == nullptr || members->empty()) {
        return {value};
    }
    return mapped(*members, [](const std::string& member) { return SettingValue(Words{member}); });
}

/// torchtune's names.
Words targetsInAttention(EnumSet<LoraTarget> targets) {
    using enum LoraTarget;
    Words names;
    for (const auto& [target, name] :
         {std::pair{Query, "q_proj"}, {Key, "k_proj"}, {Value, "v_proj"}, {Output, "output_proj"}}) {
        if (targets.has(target)) {
            names.emplace_back(name);
        }
    }
    return names;
}

/// What a recipe for the scenario's trainer says before anything but the method is set.
Scenario untouched(Scenario scenario) {
    const Training wanted = std::exchange(scenario.training, {});
    scenario.generation.engine = Generation().engine;
    scenario.rl = {.reference = usuallyHasReference(scenario.job)};
    scenario.training.method = wanted.method;
    scenario.training.averageSequence = wanted.averageSequence;
    applySetting(scenario, "training.software", trainers().at(wanted.software).id);
    applySetting(scenario, "training.frozen_weights", "bf16");
    for (const auto& [key, value] : trainerOf(scenario).job) {
        applySetting(scenario, key, value);
    }
    return scenario;
}

/// A later value of one switch takes the place of an earlier one.
void addSwitches(std::string_view text, Words& switches) {
    const auto nameOf = [](std::string_view one) {
        return one.substr(0, one.find_first_of(one.starts_with('-') ? "= " : "=:"));
    };
    for (const std::string_view one : splitAt(text, ";")) {
        std::erase_if(switches, [&](const std::string& earlier) { return nameOf(earlier) == nameOf(one); });
        if (!one.empty()) {
            switches.emplace_back(one);
        }
    }
}

} // namespace

Words otherModules(const ModelShape& shape) {
    const bool mixes = stacks(shape, BlockPart::Mamba1, BlockPart::Mamba2, BlockPart::ShortConvolution);
    const bool hasDeltaNets = stacks(shape, BlockPart::DeltaNet);
    const std::initializer_list<std::pair<bool, std::string_view>> modules{
        {hasDeltaNets && shape.scan.fusedInputs, "in_proj_qkvz in_proj_ba"},
        {hasDeltaNets && !shape.scan.fusedInputs, "in_proj_qkv in_proj_z in_proj_b in_proj_a"},
        {mixes, "in_proj"},
        {stacks(shape, BlockPart::Mamba1), "x_proj dt_proj"},
        {(mixes || hasDeltaNets) && shape.scan.adaptsOutput, "out_proj"},
        {shape.experts.latent > 0, "fc1_latent_proj fc2_latent_proj"},
        {shape.perLayerWidth > 0, "per_layer_input_gate per_layer_projection"}};
    Words names;
    for (const auto& [present, words] : modules) {
        for (const std::string_view name : present ? splitAt(words, " ") : std::vector<std::string_view>()) {
            names.emplace_back(name);
        }
    }
    return names;
}

/// Trainers call the members of a list by the names of their modules, which are their first aliases here.
std::string filledIn(const std::string& text, const Setting& setting, const Scenario& scenario) {
    const SettingValue value = setting.get(scenario);
    Words names{spellSetting(setting, value)};
    if (const auto* members = std::get_if<Words>(&value)) {
        names.clear();
        for (const std::string& id : *members) {
            const Words& aliases = std::ranges::find(setting.choices, id, &Choice::id)->aliases;
            const Words modules =
                id == "other" ? otherModules(scenario.model.shape) : Words{aliases.empty() ? id : aliases.front()};
            names.insert(names.end(), modules.begin(), modules.end());
        }
    }
    const std::string plain = commaList(names);
    const std::string quoted = commaList(mapped(names, [](const std::string& name) { return '"' + name + '"'; }));
    const Count perNode = std::min(scenario.cluster.devices, devicesPerNode(scenario));
    const EnumSet<LoraTarget> targets = scenario.training.loraTargets;
    const bool inMlp = targets.overlaps(EnumSet<LoraTarget>::of(LoraTarget::Gate, LoraTarget::Up, LoraTarget::Down));
    return fmt::format(fmt::runtime(text), plain, fmt::arg("per_node", perNode),
                       fmt::arg("nodes", (scenario.cluster.devices + perNode - 1) / perNode),
                       fmt::arg("place", scenario.training.offloadTo == OffloadTarget::Host ? "cpu" : "nvme"),
                       fmt::arg("scan_package", scanPackage(scenario.model.shape)), fmt::arg("quoted", quoted),
                       fmt::arg("cap", std::ceil(scenario.generation.longest())),
                       fmt::arg("sequence", scenario.training.sequence),
                       fmt::arg("in_attention", commaList(targetsInAttention(targets))),
                       fmt::arg("in_mlp", inMlp ? "True" : "False"), fmt::arg("global", globalBatch(scenario)),
                       fmt::arg("tokens", globalBatch(scenario) * withSampleLengths(scenario).sequence));
}

std::vector<std::string> switchesOf(const Setting& setting, const Scenario& scenario) {
    Words switches;
    for (const SettingValue& part : partsOf(setting.get(scenario))) {
        if (const std::string* text = trainerSwitch(situationOf(scenario), setting.key, spellSetting(setting, part))) {
            addSwitches(filledIn(*text, setting, scenario), switches);
        }
    }
    return switches;
}

std::vector<LackingValue> lackedByTrainer(const Scenario& scenario) {
    const Situation situation = situationOf(scenario);
    std::vector<LackingValue> lacked;
    if (situation.software == noTrainer || !trains(scenario)) {
        return lacked;
    }
    for (const Setting* setting : switchedSettings()) {
        const SettingValue value = setting->get(scenario);
        const bool isUsual = value == usualValue(*setting, scenario);
        if ((isUsual && setting->key != "training.method") || setting->whyIdle(scenario)) { // no method is its default
            continue;
        }
        for (const SettingValue& part : partsOf(value)) {
            if (trainerSwitch(situation, setting->key, spellSetting(*setting, part)) == nullptr) {
                lacked.push_back({setting, part});
            }
        }
    }
    return lacked;
}

std::vector<std::string> switchesBetween(const Scenario& before, const Scenario& after) {
    Words switches;
    if (after.training.software == noTrainer) {
        return switches;
    }
    Scenario typed = before.training.software == after.training.software ? before : untouched(after);
    for (const Setting* setting : switchedSettings()) {
        const SettingValue value = setting->get(after);
        const bool shapesNewAdapters =
            !usesLora(before) && (setting->key == "training.lora_rank" || setting->key == "training.lora_targets");
        const bool isNewTrainersEngine =
            before.training.software != after.training.software && setting->key == "generation.engine";
        if ((value == setting->get(typed) && !shapesNewAdapters && !isNewTrainersEngine) || setting->whyIdle(after)) {
            continue;
        }
        setting->set(typed, value);
        for (const std::string& one : switchesOf(*setting, after)) {
            addSwitches(one, switches);
        }
    }
    return switches;
}

} // namespace ridgepoint

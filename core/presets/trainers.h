#pragma once

#include "core/scenario/scenario.h"

#include <map>
#include <string_view>
#include <vector>

// The trainers of resources/data/trainers.json. Keys and values are spelled as in a scenario file.
namespace ridgepoint {

/// The data leaves "training." out of a key.
std::string fullSettingKey(const std::string& key);

/// What a trainer's defaults and switches may depend on.
enum class Condition {
    Full,
    Lora,
    Quantized,
    Unquantized,
    Fp8Weights,
    Padded,
    Checkpointed,
    Long,
    Partitioned,
    Metal,
    Dpo,
    Grpo,
    Served
};

/// All that decides which of a trainer's rules hold.
struct Situation {
    std::size_t software = 0;
    EnumSet<Condition> conditions;

    bool operator==(const Situation&) const = default;
};

Situation situationOf(const Scenario& scenario);

struct TrainerRule {
    EnumSet<Condition> conditions; // all must hold
    std::map<std::string, std::string, std::less<>> defaults;
    /// By "key" for any value, or "key=value". Unset takes back that of an earlier rule.
    std::map<std::string, std::optional<std::string>, std::less<>> switches;
    std::string caution;
    bool isLast = false; // it also overrides the rules of a trainer that is like its own
};

struct Trainer {
    std::string id;
    std::string name;
    std::vector<std::string> aliases;
    std::string version; // that the rules describe
    std::string source;
    bool takesHubModels = false; // as they are, so that it is easy to move to
    bool needsCuda = false;
    std::map<std::string, std::string> job; // what a file that leaves these out means
    std::vector<TrainerRule> rules;         // the last that holds decides
};

/// In the order of Training::software. The first stands for none, and has no rules.
const std::vector<Trainer>& trainers();

inline const Trainer& trainerOf(const Scenario& scenario) {
    return trainers().at(scenario.training.software);
}

/// Null where the trainer has no default of its own.
const std::string* trainerDefault(const Situation& situation, std::string_view key);

/// What to type in the trainer for this value, or null if it has no switch for it. It is a format for filledIn().
const std::string* trainerSwitch(const Situation& situation, std::string_view key, std::string_view value);

/// In the language of text for people.
std::vector<std::string> trainerCautions(const Situation& situation);

/// The Python package whose kernels fuse this model's scans, whatever the trainer.
inline const char* scanPackage(const ModelShape& shape) {
    return stacks(shape, BlockPart::DeltaNet) ? "flash-linear-attention" : "mamba-ssm";
}

} // namespace ridgepoint

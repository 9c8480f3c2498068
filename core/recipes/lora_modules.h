#pragma once

#include <string>
#include <vector>

namespace ridgepoint {

/// What a recipe's modules are here.
struct ModuleMeanings {
    std::vector<std::string> ids;     // of the setting's choices
    std::vector<std::string> unknown; // modules that are none of them
};

/// For `training.lora_targets`: names such as "self_attn.q_proj", "all-linear", or a regular expression, of which only
/// the words count.
ModuleMeanings loraTargetsNamed(std::string_view modules);

/// For `training.also_train`.
ModuleMeanings endsNamed(std::string_view modules);

} // namespace ridgepoint

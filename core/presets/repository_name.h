#pragma once

#include "core/model/model.h"

#include <string_view>

// What the words of a model's name say.
namespace ridgepoint {

struct RepositoryName {
    std::string shape;                  // in lower case, without the words that leave the model's shape as it is
    std::optional<WeightFormat> format; // of the weights, where a word tells it
};

/// "unsloth/Meta-Llama-3.1-8B-Instruct-bnb-4bit" is "llama-3.1-8b" in NF4.
RepositoryName readRepositoryName(std::string_view name);

/// The word that readRepositoryName() reads as this format: "nf4".
std::string_view formatWord(WeightFormat format);

/// Whether two names that normalizedName() makes equal also hold the same numbers. "qwen2_5-7b" may stand for
/// "Qwen2.5-7B", but "Qwen3.8B" is not "Qwen3-8B".
bool hasSameNumbers(std::string_view written, std::string_view known);

} // namespace ridgepoint

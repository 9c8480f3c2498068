#pragma once

#include "core/json/writing.h"
#include "core/model/model.h"

// The `stack` of a model's shape: a list of groups of blocks.
namespace ridgepoint {

/// Throws InputError, naming the group and its key.
std::vector<BlockGroup> readStack(const nlohmann::json& groups);

/// Each group with its count, its parts, and all else in which it differs from the model.
nlohmann::ordered_json stackJson(const std::vector<BlockGroup>& stack);

} // namespace ridgepoint

#pragma once

#include "core/workspace/workspace.h"

#include <nlohmann/json_fwd.hpp>

namespace ridgepoint {

/// Throws InputError, which names `key`.
Tab readTab(const char* key, const nlohmann::json& value);

/// The list of scenarios in the object of a workspace, whose other keys are checked. Throws InputError.
const nlohmann::json& workspaceScenarios(const nlohmann::json& object);

/// Takes the view, the colours and what is hidden from the object of a workspace. Throws InputError.
void readView(const nlohmann::json& object, Workspace& workspace);

nlohmann::ordered_json viewJson(const Workspace& workspace);

} // namespace ridgepoint

#pragma once

#include "core/model/model.h"
#include "core/presets/hub_id.h"

namespace ridgepoint {

/// The text of a repository's config.json, or nothing if it is not in the user's cache. The application supplies it,
/// since core has no Qt, and decides whether it may go online. Throws InputError.
using ConfigFinder = std::optional<std::string> (*)(const HubId& id);

/// The imported model of a repository's config.json, named after the repository. Throws InputError.
Model hubModel(const HubId& id, std::string_view config);

/// Likewise for a value of `model` that is no preset, with the config that `find` gives.
Model findHubModel(std::string_view name, ConfigFinder find);

} // namespace ridgepoint

#pragma once

#include "core/presets/hub_id.h"

// The user's Hugging Face cache, which is only ever read. Ids match in any letter case.
namespace ridgepoint {

bool isCached(const HubId& id);

/// The config.json of the main branch, or else of the newest snapshot that has one. Throws InputError.
std::optional<std::string> cachedConfig(const HubId& id);

} // namespace ridgepoint

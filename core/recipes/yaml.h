#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <string>
#include <vector>

namespace ridgepoint {

struct YamlDocument {
    nlohmann::json root;               // each scalar is text, or null
    std::vector<std::string> skipped;  // the top-level keys whose lines are no YAML
    std::vector<std::string> repeated; // keys that stand twice; the later counts, as in PyYAML
};

/// Whether some line starts with a key and a colon.
bool looksLikeYaml(std::string_view text);

/// Reads within the limits of parseJson(), where an alias counts as a copy. Broken lines are skipped under a top-level
/// key that is not needed. Throws InputError, with the line.
YamlDocument parseYaml(std::string_view text, const std::function<bool(std::string_view key)>& isNeeded);

} // namespace ridgepoint

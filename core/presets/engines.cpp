#include "core/presets/engines.h"

#include "core/base/embedded_files.h"
#include "core/base/mapped.h"

#include <nlohmann/json.hpp>

namespace ridgepoint {
namespace {

Engine readEngine(const nlohmann::json& entry) {
    Engine engine{.id = entry.at("id"),
                  .name = entry.at("name"),
                  .aliases = entry.value("aliases", std::vector<std::string>()),
                  .needsCuda = entry.value("needs_cuda", false),
                  .runsOnMetal = entry.value("runs_on_metal", false),
                  .switches = {}};
    for (const auto& [key, switches] : entry.at("switches").get<nlohmann::json::object_t>()) {
        for (const auto& each : switches.items()) { // a plain text is one item, without a key
            engine.switches[each.key().empty() ? key : key + '=' + each.key()] = each.value();
        }
    }
    return engine;
}

} // namespace

const std::vector<Engine>& engines() {
    static const std::vector<Engine> all =
        mapped(nlohmann::json::parse(embeddedText("data/engines.json")).get<nlohmann::json::array_t>(), readEngine);
    return all;
}

const std::string* engineSwitch(const Engine& engine, std::string_view key, std::string_view value) {
    const std::string_view name = key.substr(key.find('.') + 1);
    auto found = engine.switches.find(name);
    if (found == engine.switches.end()) {
        found = engine.switches.find(std::string(name).append("=").append(value));
    }
    return found != engine.switches.end() ? &found->second : nullptr;
}

} // namespace ridgepoint

#include "core/cost/setup/engine_traits.h"

#include "core/base/embedded_files.h"
#include "core/base/mapped.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace ridgepoint {
namespace {

EngineTraits readTraits(const nlohmann::json& engine) {
    const auto has = [traits = engine.at("traits").get<std::vector<std::string>>()](std::string_view trait) {
        return std::ranges::count(traits, trait) > 0;
    };
    const auto constant = [&engine](const char* role) {
        const std::string name = engine.at("constants").value(role, "");
        const auto* const key = std::ranges::find(constantKeys, name, &ConstantKey::name);
        return key != constantKeys.end() ? key->value : nullptr;
    };
    return {.eager = has("eager"),
            .inProcess = has("in_process"),
            .continuous = has("continuous"),
            .sharesPrompts = has("shares_prompts"),
            .narrowMatmuls = has("narrow_matmuls"),
            .quantizesHead = has("quantizes_head"),
            .gapUs = constant("gap"),
            .matmulShare = constant("matmuls"),
            .sequenceUs = constant("sequence")};
}

} // namespace

const EngineTraits& engineTraits(std::size_t engine) {
    static const std::vector<EngineTraits> all =
        mapped(nlohmann::json::parse(embeddedText("data/engines.json")).get<nlohmann::json::array_t>(), readTraits);
    return all.at(engine);
}

} // namespace ridgepoint

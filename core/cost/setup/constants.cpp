#include "core/cost/setup/constants.h"

#include "core/base/embedded_files.h"

#include <nlohmann/json.hpp>

namespace ridgepoint {

const Constants& fittedConstants() {
    static const Constants constants = [] {
        const auto file = nlohmann::json::parse(embeddedText("data/constants.json"));
        Constants read{};
        for (const ConstantKey& key : constantKeys) {
            read.*key.value = file.at("constants").at(key.name).at("value");
        }
        return read;
    }();
    return constants;
}

} // namespace ridgepoint

#include "core/files/hub_model.h"

#include "core/files/error_place.h"
#include "core/json/tolerant_json.h"
#include "core/presets/model_presets.h"
#include "core/presets/repository_name.h"
#include "core/text/phrase.h"

#include <nlohmann/json.hpp>

namespace ridgepoint {
namespace {

std::pair<HubId, std::string> configNamed(std::string_view name, ConfigFinder find) {
    if (looksLikeSizeOrPath(name)) {
        throw unknownModel(name);
    }
    const auto unknown = [name](const Phrase& cause) {
        return InputError(fmt::format("{} {}", unknownModel(name).what(), cause.text()));
    };
    const std::optional<HubId> id = HubId::parse(name);
    if (!id) {
        throw unknown(Phrase("model", "It is no Hugging Face id either: those are OWNER/NAME, in letters, digits and "
                                      "single dots, hyphens or underscores."));
    }
    const std::optional<std::string> config = find(*id);
    if (!config) {
        throw unknown(Phrase("model", "This one is not in your Hugging Face cache either; --online fetches its "
                                      "config.json from the Hub."));
    }
    return {*id, *config};
}

} // namespace

Model hubModel(const HubId& id, std::string_view config) {
    Model model = placingErrors([&id] { return Phrase("model", "The config.json of {0}").with(inQuotes(id.text())); },
                                [&] { return modelFromHfConfig(parseJson(config), id.name()); });
    if (model.checkpointFormat == WeightFormat::Bf16) { // some quantizers describe their work in another file
        model.checkpointFormat = readRepositoryName(id.text()).format.value_or(WeightFormat::Bf16);
    }
    return model;
}

Model findHubModel(std::string_view name, ConfigFinder find) {
    const auto read = [&] {
        const auto [id, config] = configNamed(name, find);
        return hubModel(id, config);
    };
    return placingErrors([] { return std::string("model"); }, read);
}

} // namespace ridgepoint

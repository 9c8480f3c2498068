#include "core/presets/hub_id.h"

#include "core/text/names.h"

namespace ridgepoint {
namespace {

std::string_view withoutHubAddress(std::string_view text) {
    const std::string_view address =
        text.substr(text.starts_with("https://") ? std::string_view("https://").size() : 0);
    for (const std::string_view site : {"huggingface.co/", "hf.co/"}) {
        if (address.starts_with(site)) {
            text = address.substr(site.size(), address.find_first_of("?#") - site.size());
            for (const std::string_view page : {"/", "/config.json", "/tree/main", "/blob/main", "/resolve/main"}) {
                text.remove_suffix(text.ends_with(page) ? page.size() : 0);
            }
        }
    }
    return text;
}

bool isPartOfId(std::string_view part) {
    constexpr std::size_t longest = 96;
    constexpr std::string_view marks = "-.";
    return !part.empty() && part.size() <= longest &&
           lowerCased(part).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") == std::string::npos &&
           marks.find(part.front()) == std::string_view::npos && marks.find(part.back()) == std::string_view::npos &&
           part.find("--") == std::string_view::npos && part.find("..") == std::string_view::npos;
}

} // namespace

std::optional<HubId> HubId::parse(std::string_view text) {
    const std::string_view id = withoutHubAddress(trimmed(text));
    const std::size_t slash = id.find('/');
    const bool isValid = isPartOfId(id.substr(0, slash)) && isPartOfId(id.substr(slash + 1));
    return isValid && !id.ends_with(".git") && !id.ends_with(".json") ? std::optional(HubId(id)) : std::nullopt;
}

} // namespace ridgepoint

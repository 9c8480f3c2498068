#include "core/text/names.h"
#include "core/text/phrase.h"

#include <algorithm>

namespace ridgepoint {
namespace {

using Keys = std::vector<std::string>;

std::string_view lastPart(std::string_view key) {
    return key.substr(key.rfind('.') + 1);
}

std::string parentOf(std::string_view key) {
    return lowerCased(key.substr(0, key.size() - lastPart(key).size()));
}

/// The last parts of the keys in the same object.
Keys siblingsOf(std::string_view key, const Keys& keys) {
    const std::string parent = parentOf(key);
    Keys siblings;
    for (const std::string& known : keys) {
        if (known.starts_with(parent) && known.find('.', parent.size()) == std::string::npos) {
            siblings.emplace_back(lastPart(known));
        }
    }
    return siblings;
}

/// A sibling that holds the name comes first, then the same name in another object, then any sibling.
std::string nearestKey(std::string_view key, const Keys& keys, const Keys& siblings) {
    const std::string name = normalizedName(lastPart(key));
    const std::string sibling = nearestName(name, siblings);
    Keys misplaced;
    if (name.size() < 3 || normalizedName(sibling).find(name) == std::string::npos) {
        std::ranges::copy_if(keys, std::back_inserter(misplaced),
                             [&](const std::string& known) { return normalizedName(lastPart(known)) == name; });
    }
    if (!misplaced.empty()) {
        return nearestName(key, misplaced);
    }
    return siblings.empty() ? nearestName(key, keys) : parentOf(key) + sibling;
}

} // namespace

InputError unknownKey(std::string_view key, const Keys& keys) {
    const std::string nearest = nearestKey(key, keys, siblingsOf(key, keys));
    return InputError(
        Phrase("setting", "Unknown key {0}. The nearest valid key is {1}. The keys at that level are {2}.")
            .with(inQuotes(key), nearest, commaList(siblingsOf(nearest, keys))));
}

} // namespace ridgepoint

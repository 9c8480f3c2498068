#include "core/text/unknown_key.h"

#include "core/text/names.h"
#include "core/text/phrase.h"

#include <algorithm>

namespace ridgepoint {
namespace {

std::string_view lastPart(std::string_view key) {
    return key.substr(key.rfind('.') + 1);
}

std::string_view parentOf(std::string_view key) {
    return key.substr(0, key.size() - lastPart(key).size());
}

std::string nearestKey(std::string_view key, const std::vector<std::string>& keys) {
    const std::string name = normalizedName(lastPart(key));
    const auto isMisplaced = [&](const std::string& known) { return normalizedName(lastPart(known)) == name; };
    const std::string parent = lowerCased(parentOf(key));
    std::vector<std::string> siblings;
    for (const std::string& known : keys) {
        if (parentOf(known) == parent) {
            siblings.emplace_back(lastPart(known));
        }
    }
    const std::string sibling = nearestName(name, siblings);
    const bool siblingContainsIt = name.size() > 2 && normalizedName(sibling).find(name) != std::string::npos;
    std::vector<std::string> misplaced;
    if (!siblingContainsIt) {
        std::ranges::copy_if(keys, std::back_inserter(misplaced), isMisplaced);
    }
    if (!misplaced.empty()) {
        return nearestName(key, misplaced);
    }
    return siblings.empty() ? nearestName(key, keys) : parent + sibling;
}

} // namespace

InputError unknownKey(std::string_view key, const std::vector<std::string>& keys) {
    return InputError(
        Phrase("setting", "Unknown key {0}. The nearest valid key is {1}.").with(inQuotes(key), nearestKey(key, keys)));
}

} // namespace ridgepoint

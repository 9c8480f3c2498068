#include "core/import/hf_keys.h"

#include "core/base/mapped.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/phrase.h"
#include "core/text/quantity.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

using Json = nlohmann::json;

std::optional<double> asNumber(const Json& value) {
    if (value.is_number()) {
        return value.get<double>();
    }
    try {
        return value.is_string() ? std::optional(parseNumber(value.get_ref<const std::string&>())) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt; // the caller's message names the key
    }
}

std::string quotedValue(const Json& value) {
    if (value.is_number()) {
        return spellNumber(value.get<double>());
    }
    return value.is_string() ? value.get<std::string>() : value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

HfKeys::HfKeys(const Json& object, std::string path) : m_object(&object), m_path(std::move(path)) {}

bool HfKeys::has(const char* name) const {
    return m_object->contains(name) && !isNull(name);
}

bool HfKeys::isNull(const char* name) const {
    return m_object->contains(name) && m_object->at(name).is_null();
}

bool HfKeys::isText(const char* name) const {
    return has(name) && m_object->at(name).is_string();
}

std::optional<Count> HfKeys::count(Names names, Count least, Count most) const {
    const char* name = firstPresent(names);
    return name != nullptr ? std::optional(checkedCount(name, m_object->at(name), least, most)) : std::nullopt;
}

std::optional<Count> HfKeys::countOrAuto(const char* name) const {
    return isText(name) && text({name}) == "auto" ? std::nullopt : count({name});
}

std::optional<double> HfKeys::number(Names names) const {
    const char* name = firstPresent(names);
    if (name == nullptr) {
        return std::nullopt;
    }
    const std::optional<double> value = asNumber(m_object->at(name));
    if (!value) {
        reject(name, Phrase("config", "It must be a number.").text());
    }
    return value;
}

std::optional<bool> HfKeys::flag(Names names) const {
    const char* name = firstPresent(names);
    if (name == nullptr) {
        return std::nullopt;
    }
    const std::string word = lowerCased(trimmed(quotedValue(m_object->at(name))));
    const bool isTrue = word == "true" || word == "1";
    if (!isTrue && word != "false" && word != "0") {
        reject(name, Phrase("config", "It must be true or false.").text());
    }
    return isTrue;
}

std::optional<std::string> HfKeys::text(Names names) const {
    const char* name = firstPresent(names);
    if (name == nullptr) {
        return std::nullopt;
    }
    if (!isText(name)) {
        reject(name, Phrase("config", "It must be text in quotes.").text());
    }
    return m_object->at(name).get<std::string>();
}

std::vector<Count> HfKeys::counts(const char* name, Count least) const {
    std::vector<Count> values;
    if (has(name)) {
        for (const Json& item : m_object->at(name)) {
            values.push_back(checkedCount(name, item, least, largestCount));
        }
    }
    return values;
}

std::vector<std::string> HfKeys::texts(const char* name) const {
    std::vector<std::string> values;
    if (has(name)) {
        for (const Json& item : m_object->at(name)) {
            if (!item.is_string()) {
                reject(name, Phrase("config", "It must be a list of names.").text());
            }
            values.push_back(item.get<std::string>());
        }
    }
    return values;
}

std::vector<std::string> HfKeys::layerKinds(const char* name, Count layers, Names known) const {
    std::vector<std::string> kinds = texts(name);
    const auto isKnown = [known](const std::string& kind) { return std::ranges::count(known, kind) > 0; };
    if (has(name) && (std::ssize(kinds) < layers || !std::ranges::all_of(kinds, isKnown))) {
        reject(name, Phrase("config", "It must name each of the {0} layers as one of {1}.")
                         .with(layers, commaList({known.begin(), known.end()})));
    }
    return kinds;
}

std::optional<HfKeys> HfKeys::object(const char* name) const {
    if (!has(name)) {
        return std::nullopt;
    }
    if (!m_object->at(name).is_object()) {
        reject(name, Phrase("config", "It must be an object.").text());
    }
    return HfKeys(m_object->at(name), m_path + name + '.');
}

std::vector<std::string> HfKeys::names() const {
    return mapped(m_object->get_ref<const Json::object_t&>(), &Json::object_t::value_type::first);
}

void HfKeys::reject(const char* name, const std::string& expected) const {
    if (!has(name)) {
        throw InputError(Phrase("config", "The model's config has no {0}. {1}").with(m_path + name, expected));
    }
    throw InputError(Phrase("config", "In the model's config, {0} is {1}. {2}")
                         .with(m_path + name, inQuotes(quotedValue(m_object->at(name))), expected));
}

const char* HfKeys::firstPresent(Names names) const {
    const auto* found = std::ranges::find_if(names, [this](const char* name) { return has(name); });
    return found != names.end() ? *found : nullptr;
}

Count HfKeys::checkedCount(const char* name, const Json& value, Count least, Count most) const {
    const auto lowest = static_cast<double>(least);
    const auto highest = static_cast<double>(most);
    const std::optional<double> read = asNumber(value);
    if (!read || *read != std::floor(*read) || *read < lowest || *read > highest) {
        reject(name, Phrase("config", "It must be a whole number from {0} to {1}.")
                         .with(formatExact(lowest), formatExact(highest)));
    }
    return static_cast<Count>(*read);
}

} // namespace ridgepoint

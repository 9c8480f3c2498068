#include "core/schema/fields.h"

#include "core/base/mapped.h"
#include "core/schema/trainer_words.h"
#include "core/text/names.h"
#include "core/text/quantity.h"

namespace ridgepoint {
namespace {

using Json = nlohmann::json;
using OrderedJson = nlohmann::ordered_json;

std::string spelled(const Json& value) {
    if (value.is_number_float()) {
        return spellNumber(value.get<double>());
    }
    return value.is_string() ? value.get<std::string>() : value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool isUnder(std::string_view key, std::string_view parent) {
    return key.starts_with(parent) && (key.size() == parent.size() || key[parent.size()] == '.');
}

OrderedJson toJson(std::monostate /*unset*/) {
    return nullptr;
}

OrderedJson toJson(double number) {
    return numberJson(number);
}

template <typename Value>
OrderedJson toJson(const Value& value) {
    return value;
}

} // namespace

Schema::Schema(const std::vector<std::string>& keys) {
    const auto entry = [this](const std::string& name) -> Key& {
        const auto [found, isNew] = m_keys.try_emplace(normalizedName(name), Key{name});
        if (isNew) {
            m_names.push_back(name);
        }
        return found->second;
    };
    for (const std::string& key : keys) {
        for (std::size_t dot = key.find('.'); dot != std::string::npos; dot = key.find('.', dot + 1)) {
            entry(key.substr(0, dot)).takesObject = true;
        }
        entry(key).takesValue = true;
    }
}

const Schema::Key& Schema::find(std::string_view written) const {
    const auto found = m_keys.find(normalizedName(written));
    if (found == m_keys.end() || normalizedName(written.substr(written.rfind('.') + 1)).empty()) {
        throw unknownSetting(written, m_names);
    }
    return found->second;
}

const std::string& Schema::firstUnder(const std::string& key) const {
    return *std::ranges::find_if(m_names, [&](const std::string& name) { return name.starts_with(key + '.'); });
}

void Fields::add(std::string_view key, const Json& value) {
    const Schema::Key& known = m_schema->find(key);
    const bool opens = known.takesObject && value.is_object();
    if (has(known.name) || hasObject(known.name)) {
        throw InputError(
            Phrase("json", "The key {0} is a duplicate of {1}. Give it only once.").with(inQuotes(key), known.name));
    }
    if (opens) {
        m_objects.insert(known.name);
        addMembers(value, known.name + '.');
    } else if (known.takesValue) {
        m_values.emplace(known.name, value);
    } else {
        throw InputError(Phrase("json", "{0}: {1} is not allowed. Use an object, with a key such as {2}.")
                             .with(known.name, quotedJson(value), m_schema->firstUnder(known.name)));
    }
}

void Fields::addMembers(const Json& object, const std::string& prefix) {
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
        add(prefix + key, value);
    }
}

void Fields::update(const Fields& other) {
    for (const auto& [key, value] : other.m_values) {
        m_values[key] = value;
    }
    m_objects.insert(other.m_objects.begin(), other.m_objects.end());
}

void Fields::eraseAll(std::string_view key) {
    std::erase_if(m_values, [key](const auto& field) { return isUnder(field.first, key); });
    std::erase_if(m_objects, [key](std::string_view object) { return isUnder(object, key); });
}

bool Fields::hasAnyUnder(const std::string& key) const {
    const auto next = m_values.upper_bound(key);
    return next != m_values.end() && isUnder(next->first, key);
}

std::string Fields::text(std::string_view key) const {
    if (!hasValue(key)) {
        return {};
    }
    if (at(key).is_structured()) {
        throw InputError(Phrase("json", "{0}: {1} is not allowed. Use text in quotes.").with(key, quotedJson(at(key))));
    }
    return spelled(at(key));
}

Json Fields::list(std::string_view key) const {
    if (!hasValue(key)) {
        return Json::array();
    }
    return at(key).is_array() ? at(key) : Json::array({at(key)});
}

SettingValue Fields::valueOf(const Setting& setting) const {
    return settingFromJson(setting, at(setting.key));
}

void Fields::apply(const Setting& setting, Scenario& scenario) const {
    if (has(setting.key)) {
        setting.set(scenario, valueOf(setting));
    }
}

SettingValue settingFromJson(const Setting& setting, const Json& value) {
    if (value.is_number()) {
        return checkSetting(setting, value.get<double>());
    }
    if (value.is_array()) {
        return checkSetting(setting, mapped(value, spelled));
    }
    if (value.is_object()) {
        throw notAllowed(setting, spelled(value));
    }
    return parseSetting(setting, spelled(value));
}

std::string quotedJson(const Json& value) {
    return inQuotes(spelled(value));
}

void writeField(OrderedJson& root, std::string_view key, const SettingValue& value) {
    fieldAt(root, key) = std::visit([](const auto& held) { return toJson(held); }, value);
}

} // namespace ridgepoint

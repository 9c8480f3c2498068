#pragma once

#include "core/json/writing.h"
#include "core/schema/setting.h"

#include <map>
#include <set>
#include <unordered_map>

// Checked reading of JSON objects. Every error is an InputError that names the key.
namespace ridgepoint {

/// The dotted keys that may occur. Each part before a dot is an object.
class Schema {
public:
    struct Key {
        std::string name;
        bool takesValue = false;
        bool takesObject = false;
    };

    explicit Schema(const std::vector<std::string>& keys);

    /// In any letter case and spacing.
    const Key& find(std::string_view written) const;
    const std::string& firstUnder(const std::string& key) const;

private:
    std::unordered_map<std::string, Key> m_keys; // by normalized name
    std::vector<std::string> m_names;
};

/// The values of nested objects, by their dotted keys as the schema spells them. The schema must outlive this.
class Fields {
public:
    explicit Fields(const Schema& schema) : m_schema(&schema) {}

    const Schema& schema() const { return *m_schema; }

    /// Adds a value or, for an object, each of its members. A key must not be there yet.
    void add(std::string_view key, const nlohmann::json& value);
    void addMembers(const nlohmann::json& object, const std::string& prefix = {});

    /// Takes the other's values in place of its own.
    void update(const Fields& other);
    void erase(std::string_view key) { m_values.erase(key); }
    /// That key and all under it.
    void eraseAll(std::string_view key);

    bool has(std::string_view key) const { return m_values.contains(key); }
    /// Whether it is there and not null.
    bool hasValue(std::string_view key) const { return has(key) && !at(key).is_null(); }
    bool hasObject(std::string_view key) const { return m_objects.contains(key); }
    bool hasAnyUnder(const std::string& key) const;
    const nlohmann::json& at(std::string_view key) const { return m_values.at(key); }

    /// Empty when absent or null.
    std::string text(std::string_view key) const;
    /// Likewise. A single value counts as a list of one.
    nlohmann::json list(std::string_view key) const;
    /// The checked value of a setting that is there.
    SettingValue valueOf(const Setting& setting) const;
    /// Sets the setting, if it is there.
    void apply(const Setting& setting, Scenario& scenario) const;

private:
    const Schema* m_schema;
    std::map<std::string_view, nlohmann::json> m_values;
    std::set<std::string_view> m_objects;
};

SettingValue settingFromJson(const Setting& setting, const nlohmann::json& value);

/// A value as a message shows it.
std::string quotedJson(const nlohmann::json& value);

/// Writes under a dotted key, making the objects on the way. Whole numbers are written without a fraction.
void writeField(nlohmann::ordered_json& root, std::string_view key, const SettingValue& value);

} // namespace ridgepoint

#pragma once

#include "core/base/mapped.h"
#include "core/schema/setting.h"

#include <algorithm>
#include <tuple>
#include <type_traits>

// What the rows of the settings table are made with.
namespace ridgepoint {

// Those of a device, and of what it costs. The table in core/settings has them among its own.
std::vector<Setting> hardwareSettings();
std::vector<Setting> costSettings();

inline constexpr double slowestGbS = 1e-6;
inline constexpr double fastestGbS = 1e9;
inline constexpr double mostDevices = 1 << 20;
inline constexpr double longestSequence = 1 << 24;
inline constexpr double leastUsualSequence = 33; // so that 32.000 is asked about

inline Choice choice(std::string id, Phrase label, Phrase help = {}, std::vector<std::string> aliases = {}) {
    return {std::move(id), [label] { return label.text(); }, help, std::move(aliases)};
}

/// For a name that is the same in every language.
inline Choice choice(std::string id, const std::string& label, Phrase help = {},
                     std::vector<std::string> aliases = {}) {
    return {std::move(id), [label] { return label; }, help, std::move(aliases)};
}

inline std::vector<Setting> inSection(Section section, std::vector<Setting> rows) {
    for (Setting& row : rows) {
        row.section = section;
    }
    return rows;
}

/// Of the jobs that the row has, it keeps only these.
inline Setting onlyIn(EnumSet<Job> jobs, Setting row) {
    row.jobs.bits &= jobs.bits;
    return row;
}

inline std::vector<Setting> onlyIn(EnumSet<Job> jobs, std::vector<Setting> rows) {
    for (Setting& row : rows) {
        row.jobs.bits &= jobs.bits;
    }
    return rows;
}

inline std::optional<Phrase> idleIf(bool idle, Phrase reason) {
    return idle ? std::optional(reason) : std::nullopt;
}

inline std::optional<Phrase> textOnly(const Scenario& scenario) {
    return idleIf(!readsText(scenario.model.shape), Phrase("setting", "This model reads no text."));
}

inline std::optional<Phrase> loraOnly(const Scenario& scenario) {
    return idleIf(!usesLora(scenario), Phrase("setting", "Full training has no adapters and no frozen weights."));
}

inline std::optional<Phrase> expertsOnly(const Scenario& scenario) {
    return idleIf(scenario.model.shape.experts.count == 0, Phrase("setting", "This model has no experts."));
}

inline std::optional<Phrase> scansOnly(const Scenario& scenario) {
    return idleIf(!hasScans(scenario.model.shape), Phrase("setting", "This model has no delta-net or Mamba layers."));
}

/// How a field of this type appears as a SettingValue. `ids` are those of the choices, in the order of their enum.
template <typename Field>
struct FieldCodec {
    static constexpr SettingType type = std::is_same_v<Field, bool> ? SettingType::Switch
                                        : std::is_integral_v<Field> ? SettingType::Integer
                                                                    : SettingType::Real;
    using Held = std::conditional_t<std::is_same_v<Field, bool>, bool, double>;

    SettingValue read(Field field) const { return static_cast<Held>(field); }
    Field write(const SettingValue& value) const { return static_cast<Field>(std::get<Held>(value)); }
    std::vector<std::string> ids;
};

template <typename Field>
requires std::is_enum_v<Field>
struct FieldCodec<Field> {
    static constexpr SettingType type = SettingType::Choice;

    SettingValue read(Field field) const { return ids.at(static_cast<std::size_t>(field)); }
    Field write(const SettingValue& value) const {
        return static_cast<Field>(std::ranges::find(ids, std::get<std::string>(value)) - ids.begin());
    }
    std::vector<std::string> ids;
};

template <typename Key>
struct FieldCodec<EnumSet<Key>> {
    static constexpr SettingType type = SettingType::Choices;

    SettingValue read(EnumSet<Key> field) const {
        std::vector<std::string> chosen;
        for (std::size_t index = 0; index < ids.size(); ++index) {
            if (field.has(static_cast<Key>(index))) {
                chosen.push_back(ids[index]);
            }
        }
        return chosen;
    }
    EnumSet<Key> write(const SettingValue& value) const {
        EnumSet<Key> field;
        for (const std::string& id : std::get<std::vector<std::string>>(value)) {
            field.set(static_cast<Key>(std::ranges::find(ids, id) - ids.begin()));
        }
        return field;
    }
    std::vector<std::string> ids;
};

template <typename Number>
struct FieldCodec<std::optional<Number>> {
    static constexpr SettingType type = FieldCodec<Number>::type;

    SettingValue read(std::optional<Number> field) const {
        return field ? SettingValue(static_cast<double>(*field)) : SettingValue();
    }
    std::optional<Number> write(const SettingValue& value) const {
        const auto* number = std::get_if<double>(&value);
        return number != nullptr ? std::optional(static_cast<Number>(*number)) : std::nullopt;
    }
    std::vector<std::string> ids;
};

/// Completes a row with the type, getter and setter of the field that `access` finds in a scenario.
/// A row that is already an Integer stays one, for counts too large for an integer field.
template <typename Access>
Setting bound(Access access, Setting row) {
    FieldCodec<std::remove_cvref_t<std::invoke_result_t<Access, Scenario&>>> codec;
    codec.ids = mapped(row.choices, &Choice::id);
    row.type = row.type == SettingType::Integer ? row.type : codec.type;
    row.get = [access, codec](const Scenario& scenario) { return codec.read(access(scenario)); };
    row.set = [access, codec](Scenario& scenario, const SettingValue& value) { access(scenario) = codec.write(value); };
    return row;
}

/// The row of a field of one part of a scenario: `bound(&Cluster::devices, {...})`.
template <typename Part, typename Field>
Setting bound(Field Part::*field, Setting row) {
    const auto access = [field](auto& scenario) -> auto& {
        auto parts = std::tie(scenario.hardware, scenario.training, scenario.generation, scenario.rl, scenario.cluster,
                              scenario.sharing, scenario.costs);
        constexpr bool isConst = std::is_const_v<std::remove_reference_t<decltype(scenario)>>;
        return std::get<std::conditional_t<isConst, const Part&, Part&>>(parts).*field;
    };
    return bound(access, std::move(row));
}

inline constexpr double largestDimension = 1e7; // of a model's shape

template <typename Field>
auto inShape(Field ModelShape::*field) {
    return [field](auto& scenario) -> auto& {
        return scenario.model.shape.*field;
    };
}

template <typename Field>
auto inExperts(Field ExpertShape::*field) {
    return [field](auto& scenario) -> auto& {
        return scenario.model.shape.experts.*field;
    };
}

template <typename Field>
auto inScan(Field ScanShape::*field) {
    return [field](auto& scenario) -> auto& {
        return scenario.model.shape.scan.*field;
    };
}

} // namespace ridgepoint

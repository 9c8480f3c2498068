#pragma once

#include "core/model/model.h"

#include <nlohmann/json_fwd.hpp>

#include <initializer_list>
#include <vector>

namespace ridgepoint {

/// Checked reading of one object of a config.json, which must outlive this. A null counts as absent.
/// A value of the wrong kind throws an InputError that names its key.
class HfKeys {
public:
    /// The spellings of one key. The first that has a value is read.
    using Names = std::initializer_list<const char*>;

    static constexpr Count largestCount = 10'000'000;

    explicit HfKeys(const nlohmann::json& object, std::string path = {});

    bool has(const char* name) const;
    bool isNull(const char* name) const;
    bool isText(const char* name) const;

    /// Null where none has a value.
    const char* firstPresent(Names names) const;

    std::optional<Count> count(Names names, Count least = 1, Count most = largestCount) const;
    /// Unset also for "auto".
    std::optional<Count> countOrAuto(const char* name) const;
    std::optional<double> number(Names names) const;
    std::optional<bool> flag(Names names) const;
    std::optional<std::string> text(Names names) const;

    /// A single number reads as a list of one.
    std::vector<Count> counts(const char* name, Count least) const;
    std::vector<std::string> texts(const char* name) const;

    /// A name for each of so many layers, each one of the `known`. Empty where the key is absent.
    std::vector<std::string> layerKinds(const char* name, Count layers, Names known) const;

    std::optional<HfKeys> object(const char* name) const;
    std::vector<std::string> names() const;

    /// Throws the InputError for this key's value. `expected` is a whole sentence.
    [[noreturn]] void reject(const char* name, const std::string& expected) const;

private:
    Count checkedCount(const char* name, const nlohmann::json& value, Count least, Count most) const;

    const nlohmann::json* m_object;
    std::string m_path; // "text_config."
};

} // namespace ridgepoint

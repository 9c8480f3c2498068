#pragma once

#include "core/files/model_json.h"
#include "core/files/scenario_file.h"

namespace ridgepoint {

inline constexpr int fileVersion = 7;

/// The member whose key is `name` in any letter case, or null.
const nlohmann::json* memberNamed(const nlohmann::json& object, std::string_view name);

/// The object's version, or else `otherwise`. Throws InputError for a newer one, so it comes first: such a file may
/// hold unknown keys.
int requireKnownVersion(const nlohmann::json& object, int otherwise = fileVersion);

/// Resolves scenario objects, each with the same overrides. Errors are InputError.
class ScenarioReader {
public:
    explicit ScenarioReader(const ReadOptions& options);

    /// A consistent scenario. `version` is that of the workspace around it.
    Scenario read(const nlohmann::json& object, int version = fileVersion);

    bool resizesModel() const { return m_overrides.has("model.parameters"); }

private:
    void addOverride(const std::string& assignment);
    void dropSuperseded(Fields& fields) const;
    void dropReplacedDefaults(Fields& fields);
    Scenario withFormerModel(const Fields& fields);
    void dropTrainerDefaults(Fields& fields);
    void readModels(const Fields& fields, Scenario& scenario);

    Fields m_overrides;
    ConfigImports m_fileImports;
    ConfigImports m_overrideImports; // relative to the working directory
};

/// Every setting, without the version.
nlohmann::ordered_json scenarioJson(const Scenario& scenario);

/// With the version.
nlohmann::ordered_json standaloneScenarioJson(const Scenario& scenario);

} // namespace ridgepoint

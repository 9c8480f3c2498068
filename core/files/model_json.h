#pragma once

#include "core/files/hub_model.h"
#include "core/files/input_file.h"
#include "core/schema/fields.h"

#include <filesystem>

// The `model` value of a scenario. Errors are InputError.
namespace ridgepoint {

/// Imports each config.json once, however many scenarios name it.
class ConfigImports {
public:
    ConfigImports(std::filesystem::path folder, TextDecoder decode, ConfigFinder find)
        : m_folder(std::move(folder)), m_decode(decode), m_find(find) {}

    /// `path` is a file or a model's folder.
    const Model& modelAt(const std::string& path);
    /// The model that `model` names by its Hugging Face id. Null where that is a preset, or is not given.
    const Model* hubModelIn(const Fields& fields);

private:
    using Imports = std::map<std::string, std::variant<Model, std::exception_ptr>>;
    static const Model& importOnce(Imports& imports, const std::string& key, const std::function<Model()>& read);

    std::filesystem::path m_folder; // that paths are relative to
    TextDecoder m_decode;
    ConfigFinder m_find;
    Imports m_byPath;
    Imports m_byId;
};

/// The keys under "model." that are no settings.
std::vector<std::string> extraModelKeys();

/// Whether these fields give a whole model, rather than changes to one.
bool givesModel(const Fields& fields);

/// Takes the model that the fields give, if any, and applies their changes.
void readModel(const Fields& fields, ConfigImports& imports, Scenario& scenario);

nlohmann::ordered_json modelJson(const Model& model);

} // namespace ridgepoint

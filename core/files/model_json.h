#pragma once

#include "core/files/input_file.h"
#include "core/schema/fields.h"

#include <filesystem>

// The `model` value of a scenario. Errors are InputError.
namespace ridgepoint {

/// Imports each config.json once, however many scenarios name it.
class ConfigImports {
public:
    ConfigImports(std::filesystem::path folder, TextDecoder decode) : m_folder(std::move(folder)), m_decode(decode) {}

    /// `path` is a file or a model's folder.
    const Model& modelAt(const std::string& path);

private:
    std::filesystem::path m_folder; // that paths are relative to
    TextDecoder m_decode;
    std::map<std::string, std::variant<Model, std::exception_ptr>> m_imports;
};

/// The keys under "model." that are no settings.
std::vector<std::string> extraModelKeys();

/// Whether these fields give a whole model, rather than changes to one.
bool givesModel(const Fields& fields);

/// Takes the model that the fields give, if any, and applies their changes.
void readModel(const Fields& fields, ConfigImports& imports, Scenario& scenario);

nlohmann::ordered_json modelJson(const Model& model);

} // namespace ridgepoint

#pragma once

#include "core/files/scenario_file.h"
#include "core/recipes/import_assumptions.h"
#include "core/recipes/logged_run.h"
#include "core/recipes/recipe.h"

namespace ridgepoint {

/// All that the user has given of one run.
struct ImportSources {
    Recipe recipe;
    std::optional<RunLog> log;
    /// What the files change. A trainer's recipe keeps only its machine and its costs.
    std::optional<Scenario> described;
    std::optional<Model> model; // in place of the one that they name

    void add(const RunLog& later);
};

struct ReadSetting {
    std::string label;
    std::string value;
    std::string origin; // the recipe's keys, or the log
};

struct ImportedJob {
    Scenario scenario;
    std::vector<ReadSetting> read;    // in the recipe
    std::vector<ReadSetting> learned; // from the log
    std::vector<std::string> assumed; // sentences
    std::vector<std::string> ignored; // keys that matter and have no setting
    std::optional<Measured> measured;
};

/// The overrides answer what no file says, and win over the files. Throws InputError, and MissingModel.
ImportedJob importJob(const ImportSources& sources, const ReadOptions& options = {}, KeyHints hints = KeyHints::Shown);

/// The assumptions and the keys that were ignored, as sentences.
std::vector<std::string> importNotes(const ImportedJob& job);

/// Whatever their model is. Throws InputError.
Job jobOf(const ImportSources& sources);

/// The setting that holds the average length in this job.
const char* averageLengthKey(Job job);

/// What `import --json` prints.
std::string writeImport(const ImportedJob& job);

} // namespace ridgepoint

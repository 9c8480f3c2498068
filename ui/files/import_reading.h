#pragma once

#include "core/files/scenario_list.h"
#include "core/recipes/job_import.h"

#include <QStringList>

class QMimeData;

// Recipes and logs, from files or from the clipboard. Each function throws InputError.

namespace ridgepoint {

/// Adds a recipe, a file that goes with one, or a log. Any other content is given back, as its bytes.
std::optional<std::string> addSource(ImportSources& sources, InputContent content,
                                     const std::filesystem::path& file = {});

/// For the window, which refuses a pipe. Nothing for a file of another kind.
std::optional<ImportSources> chosenSources(const QString& path);

/// With those files too, among which may be the model's config.json.
ImportSources withChosenFiles(ImportSources sources, const QStringList& paths);

ImportSources pastedSources(const std::string& text);

/// Of a drag or of the clipboard.
QStringList localFilesIn(const QMimeData& data);

} // namespace ridgepoint

#include "ui/files/import_reading.h"

#include "core/files/error_place.h"
#include "core/logs/log_reader.h"
#include "core/text/phrase.h"
#include "ui/files/embedded_workspace.h"
#include "ui/files/file_reading.h"
#include "ui/files/paths.h"

#include <QMimeData>
#include <QUrl>

namespace ridgepoint {
namespace {

bool addChosenFile(ImportSources& sources, const QString& path) {
    const std::filesystem::path file = fileOrConfigIn(nativePath(path));
    requireNoStream(file);
    return !addSource(sources, readFileOrLog(file), file);
}

} // namespace

std::optional<std::string> addSource(ImportSources& sources, InputContent content, const std::filesystem::path& file) {
    if (const auto* log = std::get_if<RunLog>(&content)) {
        sources.add(*log);
        return std::nullopt;
    }
    auto& bytes = std::get<std::string>(content);
    std::optional<Recipe> recipe = placingErrorsIn(file, [&] {
        return embeddedWorkspace(bytes) ? std::nullopt : readRecipe(decodedText(bytes), file, decodedText);
    });
    if (!recipe) {
        return std::move(bytes);
    }
    placingErrorsIn(file, [&] { merge(sources.recipe, std::move(*recipe)); });
    return std::nullopt;
}

std::optional<ImportSources> chosenSources(const QString& path) {
    ImportSources sources;
    return addChosenFile(sources, path) ? std::optional(std::move(sources)) : std::nullopt;
}

ImportSources withChosenFiles(ImportSources sources, const QStringList& paths) {
    for (const QString& path : paths) {
        if (addChosenFile(sources, path)) {
            continue;
        }
        const ScenarioList other = openChosenFile(path);
        if (other.kind() != FileKind::ModelConfig) {
            throw InputError(Phrase("recipe", "{0} is no recipe, log or config.json. Open it on its own.")
                                 .with(inQuotes(path.toStdString())));
        }
        sources.model = other.at(0).model;
    }
    return sources;
}

ImportSources pastedSources(const std::string& text) {
    ImportSources sources;
    if (addSource(sources, looksLikeLog(text) ? InputContent(readLog(text)) : InputContent(text))) {
        throw InputError(
            Phrase("recipe", "It is neither a trainer's recipe, nor a log, nor a rate such as 14.2 s/it.").text());
    }
    return sources;
}

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        paths << url.toLocalFile();
    }
    return paths.contains(QString()) ? QStringList() : paths;
}

} // namespace ridgepoint

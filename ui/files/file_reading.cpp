#include "ui/files/file_reading.h"

#include "core/files/error_place.h"
#include "core/files/foreign_files.h"
#include "core/recipes/job_import.h"
#include "core/text/phrase.h"
#include "ui/files/embedded_workspace.h"
#include "ui/files/paths.h"

#include <QStringDecoder>

namespace ridgepoint {

std::string decodedText(const std::string& bytes) {
    // Without a byte-order mark, Qt knows UTF-16 by its first character, which in JSON is ASCII.
    const auto first = static_cast<unsigned char>(bytes.size() > 1 ? bytes[0] | bytes[1] : 0);
    const auto encoding = QStringConverter::encodingForData(bytes, first).value_or(QStringConverter::Utf8);
    if (encoding == QStringConverter::Utf8) { // the parser checks it, and can name the place of a fault
        return bytes;
    }
    const QString text = QStringDecoder(encoding)(bytes);
    if (bytes.size() % 2 != 0 || !text.isValidUtf16()) {
        throw InputError(Phrase("text", "The UTF-16 text holds a damaged character.").text());
    }
    std::string decoded = text.toStdString();
    refuseForeignFile(decoded); // in UTF-16 it could not be judged
    return decoded;
}

ScenarioList scenariosIn(const std::string& bytes, const std::vector<std::string>& overrides,
                         const std::filesystem::path& file, ConfigFinder findConfig) {
    const std::optional<std::string> embedded = placingErrorsIn(file, [&] { return embeddedWorkspace(bytes); });
    const std::string text = embedded ? *embedded : placingErrorsIn(file, [&] { return decodedText(bytes); });
    if (auto recipe =
            embedded ? std::nullopt : placingErrorsIn(file, [&] { return readRecipe(text, file, decodedText); })) {
        const ImportedJob job = importJob({std::move(*recipe), {}, {}, {}}, {{}, overrides, decodedText, findConfig});
        return {job.scenario, importNotes(job)};
    }
    return ScenarioList(text, {file, overrides, decodedText, findConfig}, embedded.has_value());
}

ScenarioList openScenarios(const std::filesystem::path& path, const std::vector<std::string>& overrides,
                           ConfigFinder findConfig) {
    const std::filesystem::path file = fileOrConfigIn(path);
    return scenariosIn(bytesUnlessLog(readFileOrLog(file), file), overrides, file, findConfig);
}

ScenarioList openChosenFile(const QString& path) {
    requireNoStream(fileOrConfigIn(nativePath(path)));
    return openScenarios(nativePath(path));
}

} // namespace ridgepoint

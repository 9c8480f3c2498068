#include "core/files/scenario_list.h"

#include "core/files/error_place.h"
#include "core/files/scenario_json.h"
#include "core/files/view_json.h"
#include "core/json/tolerant_json.h"
#include "core/presets/sized_model.h"

namespace ridgepoint {

namespace {

using Json = nlohmann::json;

static_assert(maxListScenarios == maxJsonItems, "the parser enforces the limit");

bool isLesson(const Json& document) {
    const Json* steps = document.is_object() ? memberNamed(document, "steps") : nullptr;
    return steps != nullptr && steps->is_array();
}

} // namespace

struct ScenarioList::Content {
    explicit Content(const ReadOptions& options) : reader(options) {}

    void parse(std::string_view text, const std::filesystem::path& file, bool fromExport) {
        document = parseJson(text, &itemErrors);
        if (document.is_array()) {
            kind = FileKind::List;
            items = &document;
        } else if (isLesson(document)) {
            kind = FileKind::Lesson;
        } else if (document.is_object() && memberNamed(document, "scenarios") != nullptr) {
            kind = fromExport ? FileKind::Export : FileKind::Workspace;
            items = &workspaceScenarios(document);
            version = requireKnownVersion(document);
        } else if (document.is_object() && isHfConfig(document)) {
            kind = FileKind::ModelConfig;
            document = scenarioOfConfig(file);
        }
    }

    /// The overrides may give the stand-in that a refusal suggests.
    Json scenarioOfConfig(const std::filesystem::path& file) const {
        try {
            return {{"model", modelJson(modelFromHfConfig(document, file.empty() ? "" : modelNameFor(file)))}};
        } catch (const UnsupportedModelType& refusal) {
            if (!reader.resizesModel()) {
                throw;
            }
            return {{"model", {{"parameters", smallestModelSize}, {"stand_in_for", refusal.standInFor()}}}};
        }
    }

    ScenarioReader reader;
    FileKind kind = FileKind::Scenario;
    int version = fileVersion;
    Json document;
    const Json* items = nullptr; // within the document; null for one scenario
    ItemErrors itemErrors;
    std::vector<std::string> notes;
};

ScenarioList::ScenarioList(std::string_view text, const ReadOptions& options, bool fromExport)
    : m_content(std::make_shared<Content>(options)) {
    placingErrorsIn(options.file, [&] { m_content->parse(text, options.file, fromExport); });
}

ScenarioList::ScenarioList(const Scenario& imported, std::vector<std::string> notes)
    : m_content(std::make_shared<Content>(ReadOptions())) {
    m_content->kind = FileKind::Recipe;
    m_content->document = scenarioJson(imported);
    m_content->notes = std::move(notes);
}

const std::vector<std::string>& ScenarioList::notes() const {
    return m_content->notes;
}

FileKind ScenarioList::kind() const {
    return m_content->kind;
}

bool ScenarioList::isList() const {
    return m_content->items != nullptr;
}

std::size_t ScenarioList::size() const {
    return isList() ? m_content->items->size() : 1;
}

Scenario ScenarioList::at(std::size_t index) const {
    Content& content = *m_content;
    if (kind() == FileKind::Lesson) {
        throw InputError(
            Phrase("file", "This file is a lesson. To play it, open it in the window: ridgepoint FILE.").text());
    }
    if (!isList()) {
        return content.reader.read(content.document);
    }
    return placingErrors([index] { return Phrase("json", "Scenario {0}").with(index + 1); },
                         [&] {
                             if (const auto error = content.itemErrors.find(index); error != content.itemErrors.end()) {
                                 throw InputError(error->second);
                             }
                             return content.reader.read(content.items->at(index), content.version);
                         });
}

Workspace ScenarioList::workspace() const {
    if (size() == 0 || size() > maxWorkspaceScenarios) {
        throw InputError(Phrase("json", "The file holds {0} scenarios, but the window and the charts show 1 to {1}.")
                             .with(size(), maxWorkspaceScenarios));
    }
    Workspace workspace;
    for (std::size_t index = 0; index < size(); ++index) {
        workspace.entries.push_back({at(index), static_cast<int>(index)});
    }
    if (kind() == FileKind::Workspace || kind() == FileKind::Export) {
        readView(m_content->document, workspace);
    }
    return workspace;
}

std::string writeError(const std::string& message) {
    return jsonText({{"error", message}});
}

} // namespace ridgepoint

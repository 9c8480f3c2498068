#pragma once

#include "core/files/scenario_file.h"

#include <memory>

namespace ridgepoint {

inline constexpr std::size_t maxListScenarios = 100'000;

enum class FileKind { Scenario, List, Workspace, ModelConfig, Export, Lesson, Recipe };

/// The scenarios of a file, each resolved when it is asked for, so that a bad one does not stop the others.
class ScenarioList {
public:
    /// Takes whatever readWorkspace() does. Throws InputError when the file as a whole cannot be used.
    explicit ScenarioList(std::string_view text, const ReadOptions& options = {}, bool fromExport = false);

    /// The job of a trainer's recipe, with sentences on what was assumed.
    ScenarioList(const Scenario& imported, std::vector<std::string> notes);
    const std::vector<std::string>& notes() const;

    /// A lesson is only recognized here: at() refuses it.
    FileKind kind() const;
    /// True for a list or a workspace, even of one scenario.
    bool isList() const;
    std::size_t size() const;

    /// A consistent scenario. Throws InputError, which in a list says which scenario it is. Not thread-safe.
    Scenario at(std::size_t index) const;

    /// All of them, with the view. Throws InputError unless there are one to eight, all valid.
    Workspace workspace() const;

private:
    struct Content;
    std::shared_ptr<Content> m_content;
};

/// The JSON that stands in a list of answers in place of that for a bad scenario.
std::string writeError(const std::string& message);

} // namespace ridgepoint

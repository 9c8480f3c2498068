#pragma once

#include "core/files/hub_model.h"
#include "core/files/input_file.h"
#include "core/workspace/workspace.h"

namespace ridgepoint {

struct ReadOptions {
    std::filesystem::path file{};         // that the text came from, if any; `config` paths are relative to its folder
    std::vector<std::string> overrides{}; // KEY=VALUE, as for --set; applied to every scenario
    TextDecoder decode = nullptr;         // for the files that `config` names
    ConfigFinder findConfig = nullptr;    // for a `model` that is no preset; null allows presets alone
};

/// The text of a scenario, a list, a workspace or a config.json. Throws InputError.
Workspace readWorkspace(std::string_view text, const ReadOptions& options = {});

/// One scenario in JSON. Throws InputError.
Scenario readScenario(std::string_view text, const ReadOptions& options = {});

/// One `hardware` value in JSON. Throws InputError.
Device readDevice(std::string_view text);

// Each writes every setting, and reads back as an equal value.
std::string writeWorkspace(const Workspace& workspace);
std::string writeDevice(const Device& device);

} // namespace ridgepoint

#pragma once

#include "core/workspace/workspace.h"

#include <filesystem>
#include <functional>
#include <string_view>

namespace ridgepoint {

struct ReadOptions {
    std::filesystem::path folder{};       // `config` paths are relative to it
    std::vector<std::string> overrides{}; // KEY=VALUE, as for --set; applied to every scenario
};

/// The content of a scenario, a list, a workspace, a config.json, or a PNG or SVG export that carries a workspace.
/// Throws InputError.
Workspace readWorkspace(std::string_view bytes, const ReadOptions& options = {});

/// Likewise, from a path: a file, or a model's folder.
Workspace readWorkspaceFile(const std::filesystem::path& path, const std::vector<std::string>& overrides = {});

/// One scenario in JSON. Throws InputError.
Scenario readScenario(std::string_view bytes, const ReadOptions& options = {});

/// One `hardware` value in JSON. Throws InputError.
Device readDevice(std::string_view bytes);

// Each writes every setting, and reads back as an equal value.
std::string writeWorkspace(const Workspace& workspace);
std::string writeScenario(const Scenario& scenario);
std::string writeDevice(const Device& device);

} // namespace ridgepoint

#pragma once

#include "core/schema/setting.h"
#include "core/workspace/sandbox.h"

namespace ridgepoint {

/// A field of the sandbox, for its controls, the file format and lessons.
struct SandboxSetting {
    Setting setting; // "sandbox.m"; it reads and checks values, and has no access to a scenario
    std::function<SettingValue(const Sandbox&)> get;
    std::function<void(Sandbox&, const SettingValue&)> set;
    SandboxOperation firstUsedBy = SandboxOperation::VectorSum;

    bool appliesTo(const Sandbox& sandbox) const { return sandbox.operation >= firstUsedBy; }
};

const std::vector<SandboxSetting>& sandboxSettings();

/// Null for any other key.
const SandboxSetting* sandboxSettingOrNull(std::string_view key);

} // namespace ridgepoint

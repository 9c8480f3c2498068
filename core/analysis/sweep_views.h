#pragma once

#include "core/analysis/sweep_axis.h"
#include "core/scenario/workspace.h"

namespace ridgepoint {

/// A sweep that is one click away.
struct SweepShortcut {
    std::string id;
    Phrase label;
    Phrase question;
    SweepView view;
};

const std::vector<SweepShortcut>& sweepShortcuts();

/// Values worth seeing of any setting, as for --vary: all its choices, or a range around the scenario's own value.
/// Nothing for a setting that takes free text.
std::optional<std::string> usualSweep(const Setting& setting, const Scenario& scenario);

/// A range from ends as people type them. Throws InputError.
std::string typedSweep(const Setting& setting, std::string_view from, std::string_view to, bool logarithmic);

} // namespace ridgepoint

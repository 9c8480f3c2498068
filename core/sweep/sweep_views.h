#pragma once

#include "core/sweep/sweep.h"

namespace ridgepoint {

/// A sweep that is one click away.
struct SweepShortcut {
    std::string id;
    Phrase label;
    Phrase question;
    SweepView view;
    EnumSet<Job> jobs = allJobs;
};

const std::vector<SweepShortcut>& sweepShortcuts();

/// Values worth seeing of any setting, as for --vary: all its choices, or a range around the scenario's own value.
/// Nothing for a setting that takes free text.
std::optional<std::string> usualSweep(const Setting& setting, const Scenario& scenario);

/// Why the chart is flat or empty for the selected scenario, if it is.
std::string sweepCaveat(const Workspace& workspace, const Sweep& sweep);

/// What the chart cannot show: the model that stands in for each size, and what a ratio is to. It may be empty.
/// Throws InputError, as computeSweep() does.
std::string sweepPremises(const Workspace& workspace);

/// As for people, "100M" or "50 GB/s", where that reads back as the same number.
std::string rangeEndText(const Setting& setting, double value);

/// A range from ends as people type them. Throws InputError.
std::string typedSweep(const Setting& setting, std::string_view from, std::string_view to, bool logarithmic);

} // namespace ridgepoint

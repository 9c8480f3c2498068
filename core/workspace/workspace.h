#pragma once

#include "core/scenario/scenario.h"
#include "core/workspace/chart_edits.h"
#include "core/workspace/sandbox.h"

#include <vector>

namespace ridgepoint {

inline constexpr std::size_t maxWorkspaceScenarios = 8;

struct WorkspaceEntry {
    Scenario scenario;
    int colour = 0; // 0 to 7, unique in the workspace: a scenario keeps it when others come and go
    bool visible = true;

    bool operator==(const WorkspaceEntry&) const = default;
};

/// The charts. In the window, the last three are views of the tabs Time, Memory and Compare.
enum class Tab { Roofline, Time, Memory, Flow, Sweep, Compare, Sandbox, Timeline, MemoryTimeline, Payback };
inline constexpr auto allCharts = enumerators<Tab>;
inline constexpr EnumArray<Tab, std::string_view> chartIds{
    {"roofline", "time", "memory", "flow", "sweep", "compare", "sandbox", "timeline", "memory-timeline", "payback"}};

struct SweepView {
    std::string result = "training_seconds";                            // a key of sweepResults()
    std::vector<std::string> vary{"model.parameters=100M..100B/96log"}; // as for --vary; two give a heat map

    bool operator==(const SweepView&) const = default;
};

struct View {
    Tab tab = Tab::Roofline;
    std::size_t selected = 0;
    std::size_t baseline = 0;
    SweepView sweep;
    EnumArray<Tab, ChartEdits> charts{};
    ReportEdits report{};
    Sandbox sandbox{};

    /// Also forgets those edits of its chart that were meant for other axes.
    void setSweep(SweepView other);
    bool operator==(const View&) const = default;
};

/// What the window shows and saves: one to eight scenarios.
struct Workspace {
    std::vector<WorkspaceEntry> entries;
    View view;

    const Scenario& selected() const { return entries[view.selected].scenario; }
    Scenario& selected() { return entries[view.selected].scenario; }
    const Scenario& baseline() const { return entries[view.baseline].scenario; }
    bool operator==(const Workspace&) const = default;
};

/// The default scenario under Unsloth, which published runs back, on a DGX Spark and on a GH200.
Workspace defaultWorkspace();

/// What estimates and sweeps depend on.
Workspace withoutEdits(Workspace workspace);

/// The scenario's name or, when it has none, its hardware's: "DGX Spark", "2 × DGX Spark".
std::string scenarioLabel(const Scenario& scenario);

/// One label per entry, made distinct where unnamed scenarios share their hardware.
std::vector<std::string> scenarioLabels(const Workspace& workspace);

} // namespace ridgepoint

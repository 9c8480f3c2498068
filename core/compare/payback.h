#pragma once

#include "core/cost/estimate.h"
#include "core/cost/outlay.h"
#include "core/workspace/workspace.h"

#include <span>

// Buy or rent: what each scenario has cost in all, month by month, when all do the same number of runs.
namespace ridgepoint {

/// Why a scenario is no candidate.
enum class Obstacle { None, DoesNotFit, NoPrice, TooSlow };

/// When a purchase has cost no more than its rival.
struct BreakEven {
    std::size_t rival = 0; // among the lines
    double months = 0;     // infinite for never
};

struct PaybackLine {
    std::size_t entry = 0; // in the workspace
    std::string label;
    int colour = 0;
    bool rented = false;
    double shareOfRun = 1; // that takes in the baseline's data, where both are given in steps
    Seconds runTime{};
    double mostRunsPerMonth = 0;
    std::optional<Outlay> outlay;
    Obstacle obstacle = Obstacle::None;
    /// Against the cheapest candidate that rents or, if none does, the cheapest that costs less up front.
    std::optional<BreakEven> breakEven{};
};

struct Payback {
    std::vector<PaybackLine> lines;   // the visible scenarios
    std::vector<std::size_t> ranking; // the lines that are candidates, the cheapest in the end first
    double runsPerMonth = 0;
    std::optional<std::size_t> pacedBy; // where no use is given: the slowest line, which then runs nonstop
    double months = 0;                  // the shortest lifetime of what is bought

    /// NaN where the price is unknown.
    double costAfter(const PaybackLine& line, double elapsedMonths) const;
    double total(const PaybackLine& line) const { return costAfter(line, months); }
    /// Whether it breaks even within the lifetime.
    bool paysBack(const PaybackLine& line) const { return line.breakEven && line.breakEven->months <= months; }
};

/// The baseline's runs a month, or else those of the first visible scenario that has them.
std::optional<double> sharedRunsPerMonth(const Workspace& workspace);

/// Whether the scenarios pay for different things, of which one has a price.
bool isWorthTelling(const Payback& payback, const Workspace& workspace);

/// `estimates` has one per entry.
Payback paybackOf(const Workspace& workspace, std::span<const Estimate> estimates);

} // namespace ridgepoint

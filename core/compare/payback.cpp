#include "core/compare/payback.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ridgepoint {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

PaybackLine paybackLine(const WorkspaceEntry& entry, std::size_t index, std::string label, const Estimate& result) {
    const Scenario& scenario = entry.scenario;
    PaybackLine line{.entry = index,
                     .label = std::move(label),
                     .colour = entry.colour,
                     .rented = rentedDevices(scenario) > 0,
                     .runTime = result.trainingTime,
                     .mostRunsPerMonth = mostRunsPerMonth(scenario, result.trainingTime),
                     .outlay = outlayOf(scenario, result.trainingTime)};
    if (!result.memory.fits) {
        line.obstacle = Obstacle::DoesNotFit;
    } else if (!line.outlay) {
        line.obstacle = Obstacle::NoPrice;
    }
    return line;
}

double shortestLifetimeYears(const Workspace& workspace) {
    double years = never;
    for (const WorkspaceEntry& entry : workspace.entries) {
        if (entry.visible && boughtDevices(entry.scenario) > 0) {
            years = std::min(years, entry.scenario.costs.lifetimeYears);
        }
    }
    return std::isfinite(years) ? years : workspace.baseline().costs.lifetimeYears;
}

/// The slowest of the candidates that are not rented, as far as there are any.
std::size_t paceSetter(const std::vector<PaybackLine>& lines) {
    const auto slowest = std::ranges::max_element(lines, {}, [](const PaybackLine& line) {
        return std::tuple{line.obstacle == Obstacle::None, std::isfinite(line.mostRunsPerMonth), line.runTime.value};
    });
    return static_cast<std::size_t>(slowest - lines.begin());
}

void rankCandidates(Payback& payback) {
    for (std::size_t index = 0; index < payback.lines.size(); ++index) {
        PaybackLine& line = payback.lines[index];
        if (line.obstacle == Obstacle::None && line.mostRunsPerMonth < payback.runsPerMonth) {
            line.obstacle = Obstacle::TooSlow;
        }
        if (line.obstacle == Obstacle::None) {
            payback.ranking.push_back(index);
        }
    }
    std::ranges::stable_sort(payback.ranking, {},
                             [&payback](std::size_t index) { return payback.total(payback.lines[index]); });
}

std::optional<BreakEven> breakEvenOf(const Payback& payback, const PaybackLine& line) {
    const Outlay own = line.outlay.value();
    std::vector<std::size_t> rivals = payback.ranking;
    std::erase_if(rivals,
                  [&](std::size_t index) { return payback.lines[index].outlay.value().upFront >= own.upFront; });
    if (rivals.empty()) {
        return std::nullopt;
    }
    const auto renting = std::ranges::find_if(rivals, [&](std::size_t index) { return payback.lines[index].rented; });
    const std::size_t rival = renting != rivals.end() ? *renting : rivals.front();
    const Outlay other = payback.lines[rival].outlay.value();
    const double savedMonthly = (other.perRun - own.perRun) * payback.runsPerMonth;
    return BreakEven{rival, savedMonthly > 0 ? (own.upFront - other.upFront) / savedMonthly : never};
}

} // namespace

double Payback::costAfter(const PaybackLine& line, double elapsedMonths) const {
    return line.outlay ? line.outlay->after(runsPerMonth * elapsedMonths) : NAN;
}

std::optional<double> sharedRunsPerMonth(const Workspace& workspace) {
    std::optional<double> runs = workspace.baseline().costs.runsPerMonth;
    for (const WorkspaceEntry& entry : workspace.entries) {
        if (!runs && entry.visible) {
            runs = entry.scenario.costs.runsPerMonth;
        }
    }
    return runs;
}

bool isWorthTelling(const Payback& payback) {
    return payback.lines.size() > 1 &&
           std::ranges::any_of(payback.lines, [](const PaybackLine& line) { return line.outlay.has_value(); });
}

Payback paybackOf(const Workspace& workspace, std::span<const Estimate> estimates) {
    Payback payback;
    const std::vector<std::string> labels = scenarioLabels(workspace);
    const bool allHidden = std::ranges::none_of(workspace.entries, &WorkspaceEntry::visible);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (const WorkspaceEntry& entry = workspace.entries[index]; entry.visible || allHidden) {
            payback.lines.push_back(paybackLine(entry, index, labels[index], estimates[index]));
        }
    }
    payback.months = shortestLifetimeYears(workspace) * monthsPerYear;
    if (const std::optional<double> runs = sharedRunsPerMonth(workspace)) {
        payback.runsPerMonth = *runs;
    } else {
        const std::size_t slowest = paceSetter(payback.lines);
        payback.pacedBy = slowest;
        payback.runsPerMonth = averageMonth / payback.lines[slowest].runTime;
    }
    rankCandidates(payback);
    for (const std::size_t index : payback.ranking) {
        payback.lines[index].breakEven = breakEvenOf(payback, payback.lines[index]);
    }
    return payback;
}

} // namespace ridgepoint

#include "core/compare/payback.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ridgepoint {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

/// As many steps take in more data on more devices, so such a run is cut to the baseline's data.
double shareOfRun(const Workspace& workspace, std::span<const Estimate> estimates, std::size_t index) {
    const Scenario& scenario = workspace.entries[index].scenario;
    const Scenario& baseline = workspace.baseline();
    const bool hasItsSteps = trains(scenario) && scenario.training.steps && scenario.job == baseline.job &&
                             scenario.training.steps == baseline.training.steps && scenario.model == baseline.model;
    return hasItsSteps ? dataOfRun(estimates[workspace.view.baseline]) / dataOfRun(estimates[index]) : 1;
}

PaybackLine paybackLine(const Workspace& workspace, std::span<const Estimate> estimates, std::size_t index,
                        std::string label) {
    const WorkspaceEntry& entry = workspace.entries[index];
    const Scenario& scenario = entry.scenario;
    const double share = shareOfRun(workspace, estimates, index);
    const Seconds runTime = estimates[index].trainingTime * share;
    PaybackLine line{.entry = index,
                     .label = std::move(label),
                     .colour = entry.colour,
                     .rented = rentedDevices(scenario) > 0,
                     .shareOfRun = share,
                     .runTime = runTime,
                     .mostRunsPerMonth = mostRunsPerMonth(scenario, runTime),
                     .outlay = outlayOf(scenario, runTime)};
    if (!estimates[index].memory.fits) {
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

/// Such as two jobs on one machine, between which there is nothing to buy.
bool payAlike(const Workspace& workspace, const PaybackLine& one, const PaybackLine& other) {
    const auto terms = [&workspace](const PaybackLine& line) {
        const Scenario& scenario = workspace.entries[line.entry].scenario;
        return std::tuple{scenario.hardware.priceUsd, scenario.hardware.rentalUsdPerHour, scenario.cluster.devices,
                          boughtDevices(scenario), rentedDevices(scenario)};
    };
    return terms(one) == terms(other);
}

std::optional<BreakEven> breakEvenOf(const Payback& payback, const PaybackLine& line, const Workspace& workspace) {
    const Outlay own = line.outlay.value();
    std::vector<std::size_t> rivals = payback.ranking;
    std::erase_if(rivals, [&](std::size_t index) {
        const PaybackLine& other = payback.lines[index];
        return other.outlay.value().upFront >= own.upFront || payAlike(workspace, line, other);
    });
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

bool isWorthTelling(const Payback& payback, const Workspace& workspace) {
    const auto paysLikeTheFirst = [&](const PaybackLine& line) { return payAlike(workspace, line, payback.lines[0]); };
    return !std::ranges::all_of(payback.lines, paysLikeTheFirst) &&
           std::ranges::any_of(payback.lines, [](const PaybackLine& line) { return line.outlay.has_value(); });
}

Payback paybackOf(const Workspace& workspace, std::span<const Estimate> estimates) {
    Payback payback;
    const std::vector<std::string> labels = scenarioLabels(workspace);
    const bool allHidden = std::ranges::none_of(workspace.entries, &WorkspaceEntry::visible);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        if (workspace.entries[index].visible || allHidden) {
            payback.lines.push_back(paybackLine(workspace, estimates, index, labels[index]));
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
        payback.lines[index].breakEven = breakEvenOf(payback, payback.lines[index], workspace);
    }
    return payback;
}

} // namespace ridgepoint

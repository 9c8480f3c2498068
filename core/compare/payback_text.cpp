#include "core/compare/payback_text.h"

#include "core/base/mapped.h"
#include "core/compare/prices.h"
#include "core/text/format.h"
#include "core/text/names.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

std::string paragraphOf(std::vector<std::string> sentences) {
    return joined(std::move(sentences), " ");
}

std::string runsAMonth(double runs) {
    const std::string number = formatNumber(runs);
    return (number == "1" ? Phrase("Payback", "{0} run a month") : Phrase("Payback", "{0} runs a month")).with(number);
}

/// Whole runs, unless there are few.
double roundedRuns(double runs, bool up) {
    const double steps = runs < 10 ? std::pow(10, 1 - std::floor(std::log10(runs))) : 1;
    return (up ? std::ceil(runs * steps) : std::floor(runs * steps)) / steps;
}

/// A name of the user's own is taken to say whether it is rented.
std::string labelWithPayment(const PaybackLine& line, const Workspace& workspace) {
    const Scenario& scenario = workspace.entries[line.entry].scenario;
    const bool isAllRented = rentedDevices(scenario) == scenario.cluster.devices;
    if (devicesToPayFor(scenario) == 0) {
        return Phrase("Payback", "{0} (already owned)").with(line.label);
    }
    return isAllRented && scenario.name.empty() ? Phrase("Payback", "{0} (rented)").with(line.label) : line.label;
}

std::string answerText(const Payback& payback, const Workspace& workspace) {
    constexpr std::size_t mostNamed = 3;
    if (payback.ranking.empty()) {
        return Phrase("Payback", "No scenario can do these runs at a known cost.").text();
    }
    const PaybackLine& best = payback.lines[payback.ranking.front()];
    std::vector<std::string> next;
    for (std::size_t place = 1; place < std::min(payback.ranking.size(), mostNamed); ++place) {
        const PaybackLine& line = payback.lines[payback.ranking[place]];
        next.push_back(Phrase("Payback", "{0} for {1}")
                           .with(formatDollars(payback.total(line)), labelWithPayment(line, workspace)));
    }
    next.resize(mostNamed - 1);
    constexpr std::array byOthersNamed{Phrase("Payback", "{0}, {1} costs {3} over {2}."),
                                       Phrase("Payback", "{0}, {1} costs least over {2}: {3}, against {4}."),
                                       Phrase("Payback", "{0}, {1} costs least over {2}: {3}, against {4} and {5}.")};
    const Phrase use = payback.pacedBy ? Phrase("Payback", "In nonstop use ({0})") : Phrase("Payback", "At {0}");
    return byOthersNamed.at(std::min(payback.ranking.size(), mostNamed) - 1)
        .with(use.with(useText(payback)), labelWithPayment(best, workspace), formatMonths(payback.months),
              formatDollars(payback.total(best)), next[0], next[1]);
}

std::string breakEvenText(const Payback& payback, const PaybackLine& line, const BreakEven& even) {
    const PaybackLine& rival = payback.lines[even.rival];
    if (!std::isfinite(even.months)) {
        return Phrase("Payback", "{0} never pays for itself against {1}, as its runs cost no less.")
            .with(line.label, rival.label);
    }
    const double runs = even.months * payback.runsPerMonth;
    if (payback.paysBack(line)) {
        return Phrase("Payback", "{0} pays for itself against {1} after {2}, at run {3}.")
            .with(line.label, rival.label, formatMonths(even.months), formatNumber(std::max(1.0, std::round(runs))));
    }
    const double needed = runs / payback.months;
    const Phrase text =
        needed <= std::min(line.mostRunsPerMonth, rival.mostRunsPerMonth)
            ? Phrase("Payback", "{0} would pay for itself against {1} only after {2}; to do so within {3} takes {4}.")
            : Phrase("Payback", "{0} would pay for itself against {1} only after {2}, and not within {3} even in "
                                "nonstop use.");
    return text.with(line.label, rival.label, formatMonths(even.months), formatMonths(payback.months),
                     runsAMonth(roundedRuns(needed, true)));
}

std::string firstBreakEvens(const Payback& payback) {
    constexpr std::size_t mostTold = 2;
    std::vector<std::string> sentences;
    for (const std::size_t index : payback.ranking) {
        if (payback.lines[index].breakEven && sentences.size() < mostTold) {
            sentences.push_back(paybackSentence(payback, payback.lines[index]));
        }
    }
    return paragraphOf(std::move(sentences));
}

std::string runTimesText(const Payback& payback) {
    const auto timeOf = [&payback](std::size_t index) {
        const PaybackLine& line = payback.lines[index];
        return Phrase("Payback", "{0} on {1}").with(formatDuration(line.runTime), line.label);
    };
    return payback.ranking.empty()
               ? ""
               : Phrase("Payback", "A run takes {0}.").with(commaList(mapped(payback.ranking, timeOf)));
}

std::string labelWithLimit(const PaybackLine& line) {
    if (line.obstacle != Obstacle::TooSlow) {
        return line.label;
    }
    return Phrase("Payback", "{0} (at most {1})")
        .with(line.label, runsAMonth(roundedRuns(line.mostRunsPerMonth, false)));
}

std::string obstacleText(Obstacle obstacle, std::span<const PaybackLine> lines) {
    constexpr EnumArray<Obstacle, Phrase> texts{
        {Phrase(), Phrase("Payback", "Left out, as the job does not fit in memory: {0}."),
         Phrase("Payback", "Left out, as the price or the power is unknown: {0}. Enter it under Costs."),
         Phrase("Payback", "Left out, as the runs do not fit into a month: {0}.")}};
    std::vector<std::string> labels;
    for (const PaybackLine& line : lines) {
        if (line.obstacle == obstacle) {
            labels.push_back(labelWithLimit(line));
        }
    }
    return labels.empty() ? "" : texts[obstacle].with(commaList(labels));
}

bool isSameWork(const PaybackLine& one, const PaybackLine& other, std::span<const Estimate> estimates) {
    constexpr double tolerance = 0.02;
    const auto amount = [&](const PaybackLine& line) { return dataOfRun(estimates[line.entry]) * line.shareOfRun; };
    return estimates[one.entry].job == estimates[other.entry].job &&
           estimates[one.entry].parameters == estimates[other.entry].parameters &&
           std::abs(amount(one) / amount(other) - 1) < tolerance;
}

std::string premisesText(const Payback& payback, const Workspace& workspace, std::span<const Estimate> estimates) {
    std::vector<std::string> sentences;
    std::vector<std::string> unmetered;
    bool usesDiffer = false;
    bool worksDiffer = false;
    bool lifetimesDiffer = false;
    for (const PaybackLine& line : payback.lines) {
        const Scenario& scenario = workspace.entries[line.entry].scenario;
        usesDiffer |= scenario.costs.runsPerMonth.value_or(payback.runsPerMonth) != payback.runsPerMonth;
        worksDiffer |= !isSameWork(line, payback.lines.front(), estimates);
        lifetimesDiffer |= boughtDevices(scenario) > 0 && scenario.costs.lifetimeYears * monthsPerYear > payback.months;
        if (line.outlay && !line.rented && !scenario.hardware.powerW) {
            unmetered.push_back(line.label);
        }
    }
    if (payback.pacedBy) {
        sentences.push_back(Phrase("Payback", "No runs a month are given, so this assumes as many as {0} can do.")
                                .with(payback.lines[*payback.pacedBy].label));
    }
    if (usesDiffer) {
        sentences.push_back(Phrase("Payback", "The scenarios differ in their use; here all do {0}.")
                                .with(runsAMonth(payback.runsPerMonth)));
    }
    if (worksDiffer) {
        sentences.push_back(Phrase("Payback", "The scenarios do not all do the same work in a run.").text());
    }
    if (std::ranges::any_of(payback.lines, [](const PaybackLine& line) { return line.shareOfRun != 1; })) {
        sentences.push_back(Phrase("Payback", "Each run has as many steps as take in the baseline's data.").text());
    }
    if (lifetimesDiffer) {
        sentences.push_back(Phrase("Payback", "The lifetimes differ, and only the shortest is counted.").text());
    }
    if (!unmetered.empty()) {
        sentences.push_back(
            Phrase("Payback", "Electricity is left out where the power is unknown: {0}.").with(commaList(unmetered)));
    }
    sentences.push_back(priceDatesSentence(workspace));
    sentences.push_back(Phrase("Payback", "Resale, idle power and the host computer are not counted.").text());
    return paragraphOf(std::move(sentences));
}

} // namespace

std::string PaybackText::reasons() const {
    return paragraphOf({breakEvens, runTimes, obstacles});
}

std::string PaybackText::details() const {
    return paragraphOf({breakEvens, obstacles, premises});
}

std::string PaybackText::whole() const {
    return paragraphOf({answer, breakEvens, obstacles, premises});
}

PaybackText paybackText(const Payback& payback, const Workspace& workspace, std::span<const Estimate> estimates) {
    return {
        answerText(payback, workspace), firstBreakEvens(payback),
        paragraphOf({obstacleText(Obstacle::DoesNotFit, payback.lines), obstacleText(Obstacle::TooSlow, payback.lines),
                     obstacleText(Obstacle::NoPrice, payback.lines)}),
        premisesText(payback, workspace, estimates), runTimesText(payback)};
}

std::string paybackSentence(const Payback& payback, const PaybackLine& line) {
    if (line.obstacle != Obstacle::None) {
        return obstacleText(line.obstacle, {&line, 1});
    }
    return line.breakEven ? breakEvenText(payback, line, *line.breakEven) : "";
}

std::string outlayText(const PaybackLine& line) {
    if (!line.outlay) {
        return Phrase("Payback", "Unknown cost; a run takes {0}").with(formatDuration(line.runTime));
    }
    const Phrase text = line.outlay->upFront > 0 ? Phrase("Payback", "{0} up front, then {1} a run of {2}")
                                                 : Phrase("Payback", "{1} a run of {2}");
    return text.with(formatDollars(line.outlay->upFront), formatDollars(line.outlay->perRun),
                     formatDuration(line.runTime));
}

std::string useText(const Payback& payback) {
    return runsAMonth(payback.pacedBy ? roundedRuns(payback.runsPerMonth, false) : payback.runsPerMonth);
}

std::string formatMonths(double months) {
    constexpr double fewest = 2;
    constexpr double most = 36;
    return months >= fewest && months < most ? Phrase("units", "{0} months").with(formatNumber(months, 2))
                                             : formatDuration(averageMonth * months);
}

} // namespace ridgepoint

#include "core/advice/advice.h"

#include "core/advice/advice_draft.h"
#include "core/presets/engines.h"
#include "core/text/format.h"
#include "core/text/phrase.h"
#include "core/text/rounding.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>

namespace ridgepoint {
namespace {

bool hasKind(const std::vector<Advice>& items, AdviceKind kind) {
    return std::ranges::count(items, kind, &Advice::kind) > 0;
}

std::string speedSummary(const Scenario& job, const std::vector<Advice>& items) {
    if (items.empty()) {
        return Phrase("Advice", "No change makes this job noticeably faster.").text();
    }
    const auto exact = std::ranges::find(items, AdviceKind::Exact, &Advice::kind);
    if (exact == items.end()) {
        return Phrase("Advice", "Going faster takes a trade in quality, or other hardware.").text();
    }
    if (exact->scenario.generation.batch > job.generation.batch) {
        return Phrase("Advice", "A larger batch gives {0} the tokens a second in all.")
            .with(formatSpeedup(exact->speedup));
    }
    return Phrase("Advice", "Up to {0} faster with the same result.").with(formatSpeedup(exact->speedup));
}

std::string fitSummary(const std::vector<Advice>& items) {
    if (hasKind(items, AdviceKind::Exact) || hasKind(items, AdviceKind::Quality)) {
        return Phrase("Advice", "It does not fit as set. Each of these does.").text();
    }
    if (items.empty()) {
        return Phrase("Advice", "No combination of settings fits, here or on other hardware. Try a smaller model or a "
                                "shorter sequence.")
            .text();
    }
    return Phrase("Advice", "No combination of settings fits this machine. Other hardware would hold it.").text();
}

} // namespace

std::string Advice::change(std::size_t skipped) const {
    return fmt::to_string(fmt::join(std::span(changes).subspan(skipped), " + "));
}

std::optional<std::string> Advice::how() const {
    if (trains(scenario) && scenario.training.software == noTrainer) {
        return std::nullopt;
    }
    const Phrase text =
        switches.empty() ? Phrase("Advice", "No other setting of {0} changes.") : Phrase("Advice", "In {0}: {1}");
    return text.with(trains(scenario) ? trainerOf(scenario).name : engineOf(scenario).name,
                     fmt::to_string(fmt::join(switches, "; ")));
}

std::string_view adviceKindId(AdviceKind kind) {
    constexpr EnumArray<AdviceKind, std::string_view> ids{{"exact", "quality", "hardware"}};
    return ids[kind];
}

std::string AdviceList::timeOf(const Advice& item) const {
    return (goal == AdviceGoal::Deadline ? formatCloseDuration : formatDuration)(item.trainingTime);
}

std::string AdviceList::heading(AdviceKind kind) const {
    if (goal == AdviceGoal::LargestModel) {
        return (kind == AdviceKind::Exact ? Phrase("Goal", "Without a trade in quality")
                                          : Phrase("Goal", "With a trade in quality"))
            .text();
    }
    constexpr EnumArray<AdviceKind, Phrase> labels{
        {Phrase("Advice", "Same result"), Phrase("Advice", "May alter quality"), Phrase("Advice", "Other hardware")}};
    return labels[kind].text();
}

std::string formatSpeedup(double speedup) {
    return speedup >= 1 && speedup < 2 ? Phrase("units", "{0}x").with(fmt::format("{:.2f}", speedup))
                                       : formatRatio(speedup);
}

AdviceList advise(const Scenario& scenario) {
    AdviceDraft draft(scenario);
    const bool fits = draft.before().memory.fits;
    if (trains(scenario)) {
        (fits ? offerFasterSettings : offerFittingSettings)(draft);
    }
    if (generates(scenario)) {
        offerGenerationSettings(draft);
    }
    if (trains(scenario)) {
        offerOtherTrainer(draft);
    }
    (fits ? offerFasterHardware : offerFittingHardware)(draft);
    std::vector<Advice> items = draft.ranked();
    return {fits ? speedSummary(scenario, items) : fitSummary(items), std::move(items)};
}

AdviceList withBandwidthFirst(AdviceList advice, const Scenario& job) {
    Device doubled = job.hardware;
    doubled.bandwidthGbS *= 2;
    std::ranges::stable_partition(advice.items, [&](const Advice& item) { return item.scenario.hardware == doubled; });
    return advice;
}

} // namespace ridgepoint

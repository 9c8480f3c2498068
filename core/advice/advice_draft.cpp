#include "core/advice/advice_draft.h"

#include "core/advice/gain_text.h"
#include "core/settings/engine_switches.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <functional>

namespace ridgepoint {

Advice AdviceDraft::describe(const Idea& idea, const Scenario& adjusted) const {
    const Estimate after = estimate(adjusted);
    std::vector<std::string> changes = describeChanges(idea.title.empty() ? m_job : idea.scenario, adjusted);
    if (!idea.title.empty()) {
        changes.insert(changes.begin(), idea.title);
    }

    return {.changes = changes,
            .reason = reasonFor(idea, adjusted, after) + caveatsOf(adjusted, after),
            .switches = (trains(m_job) ? switchesBetween : engineSwitchesBetween)(m_job, adjusted),
            .kind = idea.kind,
            .speedup = speedupOf(m_before, after),
            .fits = after.memory.fits,
            .trainingTime = after.trainingTime,
            .memory = after.memory.reserved,
            .scenario = adjusted};
}

bool AdviceDraft::offer(const Idea& idea, const std::optional<Scenario>& adjusted, double leastSpeedup) {
    if (!adjusted || *adjusted == m_job || std::ranges::count(m_items, *adjusted, &Advice::scenario) > 0) {
        return false;
    }
    if (speedupOf(m_before, estimate(*adjusted)) < leastSpeedup) {
        return false;
    }
    m_items.push_back(describe(idea, *adjusted));
    return true;
}

std::string AdviceDraft::reasonFor(const Idea& idea, const Scenario& adjusted, const Estimate& after) const {
    if (m_before.memory.fits && !trains(m_job) && after.samplesPerStep != m_before.samplesPerStep) {
        return describeSharedRounds(after);
    }
    if (m_before.memory.fits) {
        return (idea.kind == AdviceKind::Hardware ? describeLimitEased : describeWorkSaved)(m_before, after);
    }
    // A trade in quality is explained by what the trade itself frees, not by what was adjusted along with it.
    const bool isTrade =
        idea.kind == AdviceKind::Quality && adjusted.training.offload.empty() && idea.scenario.training.offload.empty();
    return describeRoomGained(adjusted, m_before.memory, isTrade ? estimate(idea.scenario).memory : after.memory);
}

std::string AdviceDraft::caveatsOf(const Scenario& adjusted, const Estimate& after) const {
    std::string caveats;
    if (m_job.calibration && !adjusted.calibration) {
        Scenario modelled = m_job;
        modelled.calibration.reset();
        caveats += ' ' + Phrase("Advice", "Not calibrated; against your uncalibrated estimate it is {0}.")
                             .with(formatSpeedup(speedupOf(estimate(modelled), after)));
    }
    const auto loadsTightly = [](const Estimate& result) {
        return result.memory.fits && result.memory.capacity < result.memory.loading;
    };
    if (loadsTightly(after) && !loadsTightly(m_before)) {
        caveats += ' ' + Phrase("Advice", "Loading may briefly exhaust unified memory.").text();
    }
    return caveats;
}

std::optional<double> AdviceDraft::bestSpeedup(AdviceKind kind) const {
    std::optional<double> best;
    for (const Advice& advice : m_items) {
        if (advice.kind == kind) {
            best = std::max(best.value_or(0), advice.speedup);
        }
    }
    return best;
}

std::vector<Advice> AdviceDraft::ranked() const {
    std::vector<Advice> items = m_items;
    std::ranges::stable_sort(items, std::greater(), &Advice::speedup);
    return items;
}

} // namespace ridgepoint

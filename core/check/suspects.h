#pragma once

#include "core/check/check.h"
#include "core/check/step_floor.h"
#include "core/scenario/conflicts.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {

/// How far the estimate lies from the rate, as a logarithm.
inline double gap(const Scenario& scenario, MeasuredRate rate) {
    return std::abs(std::log(speedRatio(rate, estimate(scenario))));
}

/// Collects the ways in which a run may differ from its description.
class Suspects {
public:
    Suspects(const Scenario& scenario, MeasuredRate measured)
        : m_scenario(scenario), m_measured(measured), m_gap(gap(scenario, measured)) {}

    const Scenario& scenario() const { return m_scenario; }
    MeasuredRate measured() const { return m_measured; }

    /// Kept if it makes the rate possible and closes a good part of the gap.
    template <typename Change>
    void suspect(const std::string& cause, Change change, std::optional<MeasuredRate> restated = std::nullopt) {
        constexpr double gapLeft = 0.75;
        Scenario changed = m_scenario;
        change(changed);
        const MeasuredRate rate = restated.value_or(m_measured);
        if (!isConsistent(changed) || !isPossible(changed, rate) || gap(changed, rate) > gapLeft * m_gap) {
            return;
        }
        const std::string sentence =
            restated ? Phrase("Check", "{0} The rate would then be {1}.").with(cause, spellRate(rate, 3))
                     : Phrase("Check", "{0} The estimate would then be {1}.")
                           .with(cause, spellRate(estimatedRate(rate.unit, estimate(changed)), 3));
        m_found.push_back({sentence, std::move(changed), rate});
    }

    template <typename Value>
    void suspectSetting(const Phrase& cause, Value Training::*setting, Value value) {
        suspect(cause.text(), [&](Scenario& changed) { changed.training.*setting = value; });
    }

    /// The scenario is right, but the job runs `factor` times as fast as the number says.
    void suspectReading(const Phrase& cause, double factor) {
        const bool isTime = m_measured.unit == RateUnit::SecondsPerStep;
        const MeasuredRate restated{m_measured.unit, isTime ? m_measured.value / factor : m_measured.value * factor};
        suspect(
            cause.text(), [](Scenario&) {}, restated);
    }

    std::vector<Explanation> nearestFirst() {
        std::ranges::stable_sort(m_found, {}, [](const Explanation& found) { return gap(found.scenario, found.rate); });
        return m_found;
    }

private:
    const Scenario& m_scenario;
    MeasuredRate m_measured;
    double m_gap;
    std::vector<Explanation> m_found;
};

inline bool countsSteps(RateUnit unit) {
    return unit == RateUnit::StepsPerSecond || unit == RateUnit::SecondsPerStep;
}

inline bool countsData(RateUnit unit) {
    return unit == RateUnit::TokensPerSecond || unit == RateUnit::SamplesPerSecond;
}

/// Of a job that generates: its engine, its lengths, and what the number counts.
void suspectFasterGeneration(Suspects& suspects, const Estimate& result);
void suspectSlowerGeneration(Suspects& suspects, const Estimate& result);

} // namespace ridgepoint

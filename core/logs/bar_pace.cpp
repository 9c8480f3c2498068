#include "core/logs/bar_pace.h"

#include <cmath>

namespace ridgepoint {

void BarPace::note(const ProgressBar& bar) {
    constexpr double ranksApart = 5; // seconds, where each prints a bar of its own
    if (bar.elapsed < m_elapsed - ranksApart) {
        const std::optional<double> earlier = stepSeconds();
        *this = {};
        m_earlierRun = earlier;
    }
    m_shown.add(bar.stepSeconds);
    m_clock.note(bar.done, bar.elapsed);
    m_elapsed = bar.elapsed;
    ++m_updates;
}

/// The rate that a bar shows is finer than its clock, but lags after a slow start or a resume.
std::optional<double> BarPace::stepSeconds() const {
    constexpr double fewUpdates = 3;
    constexpr double tolerance = 0.1;
    if (m_updates < fewUpdates) {
        return m_earlierRun ? m_earlierRun : m_shown.value();
    }
    const std::optional<double> shown = m_shown.value();
    const std::optional<double> clocked = m_clock.usualStepSeconds();
    return clocked && std::abs(shown.value_or(0) / *clocked - 1) > tolerance ? clocked : shown;
}

} // namespace ridgepoint

#pragma once

#include "core/logs/log_text.h"
#include "core/logs/step_clock.h"

namespace ridgepoint {

/// The time of a step, by all the updates of one progress bar. Where it starts again, the later run counts.
class BarPace {
public:
    void note(const ProgressBar& bar);
    std::optional<double> stepSeconds() const;

private:
    UsualValue m_shown;
    StepClock m_clock;
    double m_elapsed = 0;
    double m_updates = 0;
    std::optional<double> m_earlierRun;
};

} // namespace ridgepoint

#pragma once

#include "core/logs/usual_value.h"

#include <vector>

namespace ridgepoint {

/// The usual time of a step, from the clock at some of them. A resume restarts the clock, an evaluation repeats a
/// step, and two jobs may write to one log.
class StepClock {
public:
    void note(double step, double seconds);
    std::optional<double> stepSeconds() const;
    /// Unset for a log too short for one interval.
    std::optional<double> usualStepSeconds() const { return m_usual.value(); }

private:
    struct Reading {
        double step = 0;
        double seconds = 0;
    };
    struct Track {
        Reading start; // of the interval that is open
        Reading latest;
    };

    std::vector<Track> m_tracks;
    UsualValue m_usual;
};

} // namespace ridgepoint

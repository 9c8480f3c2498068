#include "core/logs/step_clock.h"

#include <algorithm>

namespace ridgepoint {

void StepClock::note(double step, double seconds) {
    constexpr double shortestInterval = 20; // seconds, since the clock shows only whole ones
    constexpr std::size_t mostTracks = 4;
    const Reading now{step, seconds};
    const auto follows = [&now](const Track& track) {
        return track.latest.step <= now.step && track.latest.seconds <= now.seconds;
    };
    // The track that has waited longest comes first, as jobs take turns.
    const auto found = std::ranges::find_if(m_tracks, follows);
    Track track = found != m_tracks.end() ? *found : Track{now, now};
    if (found != m_tracks.end() || m_tracks.size() == mostTracks) {
        m_tracks.erase(found != m_tracks.end() ? found : m_tracks.begin());
    }
    const double steps = step - track.start.step;
    if (step == track.latest.step) {
        track.start.seconds += seconds - track.latest.seconds; // an evaluation, which is no part of a step
    } else if (seconds - track.start.seconds >= shortestInterval) {
        m_usual.add((seconds - track.start.seconds) / steps); // a long gap may hide evaluations, so it counts once
        track.start = now;
    }
    track.latest = now;
    m_tracks.push_back(track);
}

std::optional<double> StepClock::stepSeconds() const {
    if (m_usual.value() || m_tracks.empty()) {
        return m_usual.value();
    }
    const auto& [start, latest] = m_tracks.back(); // of a log too short for one interval
    const Reading from = latest.step > start.step && latest.seconds > start.seconds ? start : Reading();
    const bool hasRun = latest.step > from.step && latest.seconds > from.seconds;
    return hasRun ? std::optional((latest.seconds - from.seconds) / (latest.step - from.step)) : std::nullopt;
}

} // namespace ridgepoint

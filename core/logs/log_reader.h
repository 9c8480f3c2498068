#pragma once

#include "core/logs/bar_pace.h"
#include "core/logs/run_log.h"
#include "core/logs/step_clock.h"

namespace ridgepoint {

/// Whether a file that starts so is trainer_state.json, all_results.json, trainer_log.jsonl or a trainer's console.
/// A console may print for long before it trains, so its name is enough unless it holds JSON.
bool looksLikeLog(std::string_view start, bool isNamedSo = false);

/// Reads any of those a block at a time, in flat memory. All are names with numbers, and progress bars; Python's
/// dictionaries and a file that is still being written are no JSON, so one scanner serves them all.
class LogReader {
public:
    void read(std::string_view bytes);
    /// Throws InputError unless it was the log of a training run.
    RunLog finish();

private:
    /// What stands between two closing braces.
    struct Record {
        std::optional<double> step;
        std::optional<double> elapsed;
        std::optional<double> tokens;
        std::optional<double> paddedTokens;
    };
    struct Bar {
        BarPace pace;
        double done = 0;
        double elapsed = 0;
        bool countsOneEpoch = false;
        bool isEvaluation = false;
    };

    void readPiece();
    void readValue(std::string_view name, std::string_view rest);
    void readBanner(std::string_view before, std::string_view rest);
    void readBar(const ProgressBar& bar);
    void noteEvaluation(double seconds);
    void endRecord();
    void takeLongestBar();

    std::string m_piece; // of a line
    Record m_record;
    RunLog m_log;
    StepClock m_clock;
    std::map<double, Bar> m_bars; // by their totals
    UsualValue m_lossTokenRate;
    std::optional<double> m_latestBarStep;
    std::optional<double> m_trainBatch;
    bool m_isTrainerState = false;
    bool m_trains = false;
    bool m_evaluates = false;
};

RunLog readLog(std::string_view text);

} // namespace ridgepoint

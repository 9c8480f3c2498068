#pragma once

#include "core/cost/estimate.h"
#include "core/text/phrase.h"

#include <span>
#include <string_view>

namespace ridgepoint {

/// Values are in base units: seconds, bytes, joules, dollars, FLOP, and shares from 0 to 1.
enum class ResultUnit {
    Number,
    Duration,
    Rate,
    Memory,
    Share,
    Energy,
    Dollars,
    Work,
    Ratio,
    DataMoved,
    FlopsPerByte,
    Speed
};

/// One number of an estimate. Its row makes it a key of the JSON, a column of the CSV, and a choice for a sweep.
struct ScalarResult {
    std::string_view key; // as in `estimate --json`; a nested one is dotted, such as "time_share.bandwidth"
    Phrase label;
    ResultUnit unit;
    std::optional<double> (*get)(const Estimate&); // unset where the estimate has none
    bool trails = false;                           // in a sweep's CSV, its column stands after `error`
    /// In place of `get`, for a result that is relative to a baseline.
    std::optional<double> (*against)(const Estimate& baseline, const Estimate&) = nullptr;
};

/// In the order of `estimate --json`.
std::span<const ScalarResult> scalarResults();

/// Those and the ones that are relative to a baseline, in the order of a sweep's CSV.
std::span<const ScalarResult> sweepResults();

/// Of any of sweepResults(). `baseline` is null where there is none.
std::optional<double> resultValue(const ScalarResult& wanted, const Estimate& result, const Estimate* baseline);

/// Any of sweepResults(), with the label that it has in this job. Throws InputError, naming the nearest key.
const ScalarResult& findScalarResult(std::string_view key, Job job = Job::Supervised);

/// "24 h", "61 GiB", "45%".
std::string formatResult(ResultUnit unit, double value);

/// In the unit that suits `model`, so that the values of a row share one.
std::string formatResultLike(ResultUnit unit, double value, double model);

/// The object of `estimate --json`. Only its warnings are translated.
std::string writeEstimate(const Scenario& scenario, const Estimate& result);

} // namespace ridgepoint

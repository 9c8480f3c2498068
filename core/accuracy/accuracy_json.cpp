#include "core/accuracy/accuracy.h"
#include "core/base/mapped.h"
#include "core/json/writing.h"

namespace ridgepoint {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson summaryJson(const ErrorSummary& summary) {
    return summary.runs == 0 ? OrderedJson()
                             : OrderedJson{{"runs", summary.runs}, {"median", summary.median}, {"p90", summary.p90}};
}

OrderedJson scoresJson(const Scores& scores) {
    return {{"speed", summaryJson(scores.speed)},
            {"memory", summaryJson(scores.memory)},
            {"said_not_to_fit", scores.saidNotToFit}};
}

OrderedJson rowJson(const ScoreRow& row) {
    return {{"left_out", scoresJson(row.leftOut)}, {"fitted", scoresJson(row.fitted)}};
}

OrderedJson rowsJson(const std::vector<ScoreRow>& rows) {
    OrderedJson byName;
    for (const ScoreRow& row : rows) {
        byName[row.name] = rowJson(row);
    }
    return byName;
}

OrderedJson measureJson(std::optional<double> measured, std::optional<double> leftOutError,
                        std::optional<double> error) {
    if (!measured) {
        return nullptr;
    }
    return {{"measured", *measured},
            {"predicted", *measured * (1 + *error)},
            {"error", *error},
            {"left_out_predicted", *measured * (1 + *leftOutError)},
            {"left_out_error", *leftOutError}};
}

OrderedJson runJson(const RunScore& score) {
    const PublishedRun& run = *score.run;
    return {{"id", run.id},
            {"source", run.source},
            {"url", run.url},
            {"software", run.software},
            {"hardware", run.scenario.hardware.base},
            {run.countsTokens ? "tokens_per_s" : "samples_per_s",
             measureJson(run.rate, score.leftOut.speed, score.fitted.speed)},
            {run.peakIsReserved ? "reserved_bytes" : "peak_bytes",
             measureJson(run.peakBytes, score.leftOut.memory, score.fitted.memory)},
            {"fits", score.fitted.fits},
            {"left_out_evidence", evidenceId(score.evidence)},
            {"kind", runKindId(run.kind)}};
}

OrderedJson kindJson(const Accuracy& accuracy, RunKind kind) {
    OrderedJson json = rowJson(accuracy.byKind[kind]);
    const auto rangeJson = [&factors = rangeFactors(kind)](Evidence evidence) {
        return OrderedJson{1 / factors[evidence], factors[evidence]};
    };
    json["range"] = rangeJson(Evidence::Near);
    for (const Evidence evidence : enumerators<Evidence>) {
        json["ranges"][std::string(evidenceId(evidence))] = rangeJson(evidence);
    }
    json["share_in_range"] = shareInRange(accuracy, kind);
    return json;
}

} // namespace

std::string writeAccuracy(const Accuracy& accuracy) {
    OrderedJson json = kindJson(accuracy, RunKind::Training);
    for (const RunKind kind : enumerators<RunKind>) {
        json["kinds"][std::string(runKindId(kind))] = kindJson(accuracy, kind);
    }
    json["sources"] = rowsJson(accuracy.bySource);
    json["devices"] = rowsJson(accuracy.byDevice);
    json["runs"] = mapped(accuracy.runs, runJson);
    return jsonText(json);
}

} // namespace ridgepoint

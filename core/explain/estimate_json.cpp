#include "core/accuracy/evidence.h"
#include "core/base/mapped.h"
#include "core/explain/names.h"
#include "core/explain/results.h"
#include "core/explain/warnings.h"
#include "core/json/writing.h"

namespace ridgepoint {
namespace {

using OrderedJson = nlohmann::ordered_json;

OrderedJson scalarJson(const ScalarResult& scalar, const Estimate& result) {
    const std::optional<double> value = scalar.get(result);
    const bool isCount = scalar.unit == ResultUnit::Number || scalar.unit == ResultUnit::Memory;
    return !value ? OrderedJson() : isCount ? numberJson(*value) : OrderedJson(*value);
}

OrderedJson operationJson(const Operation& operation) {
    return {{"name", operation.kind->id},
            {"group", groupId(groupOf(operation))},
            {"phase", phaseId(operation.phase)},
            {"flops", operation.flops.value},
            {"bytes", operation.bytes.value},
            {"bus_bytes", operation.busBytes.value},
            {"link_bytes", operation.linkBytes.value},
            {"seconds", operation.seconds.value},
            {"bound", limitId(boundOf(operation))},
            {"stage", stageId(operation.stage)}};
}

OrderedJson stagesJson(const Estimate& result) {
    EnumArray<StageKind, double> seconds;
    for (const Operation& operation : result.operations) {
        seconds[*std::ranges::find(enumerators<StageKind>, stageId(operation.stage), stageId)] +=
            operation.seconds.value;
    }
    OrderedJson stages = OrderedJson::array();
    for (const StageKind stage : enumerators<StageKind>) {
        if (seconds[stage] > 0) {
            stages.push_back({{"name", stageId(stage)}, {"seconds", seconds[stage]}});
        }
    }
    return stages;
}

} // namespace

std::string writeEstimate(const Scenario& scenario, const Estimate& result) {
    OrderedJson json{{"name", scenario.name}};
    for (const ScalarResult& scalar : scalarResults()) {
        fieldAt(json, scalar.key) = scalarJson(scalar, result);
        // What is no single number stands after the number that it belongs to.
        if (scalar.key == "training_seconds") {
            const auto [low, high, evidence] = likelyRange(scenario, result);
            json["training_seconds_range"] = {low.value, high.value};
            json["evidence"] = evidenceId(evidence);
        } else if (scalar.key == "capacity_bytes") {
            json["fits"] = result.memory.fits;
        } else if (scalar.key == "time_share.overhead") {
            json["bound"] = limitId(result.bound);
        }
    }
    if (!result.generation) {
        json["generation"] = nullptr;
    }
    json["stages"] = stagesJson(result);
    json["operations"] = mapped(result.operations, operationJson);
    json["warnings"] = mapped(warnings(scenario, result), &Warning::sentence);
    return jsonText(json);
}

} // namespace ridgepoint

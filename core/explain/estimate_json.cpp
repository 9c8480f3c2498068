#include "core/explain/estimate_json.h"

#include "core/explain/names.h"
#include "core/explain/warnings.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace ridgepoint {
namespace {

using OrderedJson = nlohmann::ordered_json;

/// A whole number is written without a fraction, as far as doubles count exactly.
OrderedJson count(double value) {
    constexpr double exactLimit = 9e15;
    return value == std::floor(value) && value < exactLimit ? OrderedJson(static_cast<std::int64_t>(value))
                                                            : OrderedJson(value);
}

OrderedJson orNull(std::optional<double> value) {
    return value ? OrderedJson(*value) : OrderedJson();
}

void addMemory(OrderedJson& json, const MemoryPlan& memory) {
    json["peak_bytes"] = count(memory.peak.value);
    json["reserved_bytes"] = count(memory.reserved.value);
    for (const MemoryPart part : allMemoryParts) {
        json["memory_bytes"][memoryPartId(part)] = count(memory.parts[part].value);
    }
    json["host_bytes"] = count(memory.host.value);
    json["capacity_bytes"] = count(memory.capacity.value);
    json["fits"] = memory.fits;
}

OrderedJson operationJson(const Operation& operation) {
    return {{"name", operationId(operation.kind)}, {"group", groupId(groupOf(operation))},
            {"phase", phaseId(operation.phase)},   {"flops", operation.flops.value},
            {"bytes", operation.bytes.value},      {"link_bytes", operation.linkBytes.value},
            {"seconds", operation.seconds.value},  {"bound", limitId(boundOf(operation))}};
}

} // namespace

std::string writeEstimate(const Scenario& scenario, const Estimate& result) {
    OrderedJson json{{"name", scenario.name},
                     {"parameters", count(result.parameters)},
                     {"active_parameters", count(result.activeParameters)},
                     {"trainable_parameters", count(result.trainableParameters)},
                     {"step_seconds", result.stepTime.value},
                     {"steps", count(result.steps)},
                     {"tokens_per_s", orNull(result.tokensPerSecond)},
                     {"samples_per_s", result.samplesPerSecond},
                     {"training_seconds", result.trainingTime.value},
                     {"training_seconds_range", {result.trainingTimeLow.value, result.trainingTimeHigh.value}}};
    addMemory(json, result.memory);
    json["energy_joules"] = orNull(result.energyJoules);
    json["cost_usd"] = orNull(result.costUsd);
    for (const Limit limit : allLimits) {
        json["time_share"][limitId(limit)] = result.timeShare[limit];
    }
    json["bound"] = limitId(result.bound);
    json["weight_matmul_flops"] = result.weightMatmulFlops.value;
    for (const Operation& operation : result.operations) {
        json["operations"].push_back(operationJson(operation));
    }
    json["warnings"] = OrderedJson::array();
    for (const Warning& warning : warnings(scenario, result)) {
        json["warnings"].push_back(warning.sentence);
    }
    return json.dump(2, ' ', false, OrderedJson::error_handler_t::replace);
}

} // namespace ridgepoint

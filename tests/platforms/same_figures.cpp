// The half of packaging/check-arm and packaging/check-windows that runs on the other platform.
//   same_figures            prints a list of scenarios
//   same_figures ESTIMATES  holds its own estimates against this file, their `estimate --json` from another machine
#include "core/base/system.h"
#include "core/explain/results.h"
#include "core/files/scenario_list.h"
#include "core/measure/measurement.h"
#include "core/presets/hardware_presets.h"
#include "core/presets/model_presets.h"
#include "core/text/input_error.h"
#include "tests/support/kernel_check.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ridgepoint {
namespace {

using Json = nlohmann::json;

constexpr double tolerance = 1e-9; // C libraries may round pow() and exp() differently

/// Every model on every device, with the settings taken in turn.
std::string scenarioList() {
    const Json settings = Json::parse(R"([
        {},
        {"training": {"method": "qlora", "checkpointing": "full", "loss": "chunked"}},
        {"training": {"method": "full", "precision": "fp8", "kernels": "tuned", "accumulation": 8}},
        {"training": {"method": "full", "kernels": "eager", "attention": "naive", "offload": ["optimizer"]}},
        {"training": {"precision": "fp4", "pruning": "2:4"}, "sharing": {"bandwidth": 0.3}},
        {"training": {"method": "full"}, "cluster": {"devices": 16, "sharding": "zero3"}},
        {"training": {"accumulation": 4}, "cluster": {"devices": 8, "tensor_parallel": 2, "pipeline_parallel": 2}}
    ])");
    std::vector<Json> models{{{"parameters", 13e9}}, {{"parameters", 400e9}, {"active_parameters", 17e9}}};
    for (const ModelPreset& preset : modelPresets()) {
        models.emplace_back(preset.id);
    }
    Json list = Json::array();
    for (std::size_t device = 0; device < hardwarePresets().size(); ++device) {
        for (std::size_t model = 0; model < models.size(); ++model) {
            list.push_back(settings[(device + model) % settings.size()]);
            list.back().update({{"hardware", hardwarePresets()[device].id}, {"model", models[model]}});
        }
    }
    return list.dump();
}

/// Infinite where the two differ in more than the size of a number.
double relativeDifference(const Json& ours, const Json& theirs) {
    if (ours == theirs) {
        return 0;
    }
    if (!ours.is_number() || !theirs.is_number()) {
        return INFINITY;
    }
    return std::abs(ours.get<double>() / theirs.get<double>() - 1);
}

/// Prints each figure that differs too much.
double largestDifference(const Json& ours, const Json& theirs) {
    const Json ourValues = ours.flatten();
    const Json theirValues = theirs.flatten();
    double largest = ourValues.size() == theirValues.size() ? 0 : INFINITY;
    for (const auto& item : ourValues.items()) {
        const Json their = theirValues.value(item.key(), Json());
        const double difference = relativeDifference(item.value(), their);
        if (difference > tolerance) {
            fmt::print("{} is {}, against {}.\n", item.key(), item.value().dump(), their.dump());
        }
        largest = std::max(largest, difference);
    }
    return largest;
}

bool estimatesAgree(const Json& theirs) {
    const ScenarioList scenarios(scenarioList());
    std::size_t refused = 0;
    double largest = 0;
    for (std::size_t i = 0; i < scenarios.size(); ++i) {
        double difference = 0;
        try {
            const Scenario scenario = scenarios.at(i);
            difference = largestDifference(Json::parse(writeEstimate(scenario, estimate(scenario))), theirs.at(i));
        } catch (const InputError&) {
            ++refused;
            difference = theirs.at(i).contains("error") ? 0 : INFINITY;
        }
        if (difference > tolerance) {
            fmt::print("Scenario {} differs by {:g}.\n", i + 1, difference);
        }
        largest = std::max(largest, difference);
    }
    fmt::print("{} estimates and {} refusals; the largest relative difference is {:.1e}.\n", scenarios.size() - refused,
               refused, largest);
    return largest <= tolerance && refused < scenarios.size();
}

bool kernelsWork() {
    Progress progress;
    const Measurement measurement = measureThisComputer(progress, {.passes = 1, .arrays = 16 * mebibyte}).value();
    const bool work = test::computesTheRightValues(availableKernels().front()) && measurement.ridge().value > 0;
    fmt::print("The {} kernel {}.\n", measurement.instructions, work ? "works" : "fails");
    return work;
}

} // namespace
} // namespace ridgepoint

int main(int argc, char* argv[]) {
    using namespace ridgepoint;
    const std::vector<std::string> arguments = startConsole(argc, argv);
    if (arguments.empty()) {
        fmt::print("{}", scenarioList());
        return 0;
    }
    std::FILE* estimates = openForReading(pathFromText(arguments.front()));
    return estimates != nullptr && estimatesAgree(Json::parse(estimates)) && kernelsWork() ? 0 : 1;
}

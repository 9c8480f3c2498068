#include "core/cost/estimate.h"
#include "core/files/scenario_file.h"
#include "core/presets/model_presets.h"

#include <benchmark/benchmark.h>

namespace {

void oneEstimate(benchmark::State& state, const char* json) {
    const ridgepoint::Scenario scenario = ridgepoint::readScenario(json);
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(ridgepoint::estimate(scenario));
    }
}

void presetEstimate(benchmark::State& state) {
    const std::string& id = ridgepoint::modelPresets().at(static_cast<std::size_t>(state.range())).id;
    state.SetLabel(id);
    oneEstimate(state, (R"({"model": ")" + id + R"("})").c_str());
}

BENCHMARK(presetEstimate)->DenseRange(0, std::ssize(ridgepoint::modelPresets()) - 1)->MinTime(0.1);
BENCHMARK_CAPTURE(oneEstimate, llama8bOnSpark, "{}");
BENCHMARK_CAPTURE(oneEstimate, llama8bFull, R"({"training": {"method": "full"}})");
BENCHMARK_CAPTURE(oneEstimate, deepSeekOnCluster, R"({"hardware": "dgx-gh200", "model": "deepseek-v3",
    "training": {"precision": "fp8", "checkpointing": "full", "accumulation": 64, "offload": ["optimizer"]},
    "cluster": {"sharding": "zero3", "tensor_parallel": 8, "pipeline_parallel": 8}})");
BENCHMARK_CAPTURE(oneEstimate, resNet, R"({"model": "resnet-50"})");

} // namespace

BENCHMARK_MAIN();

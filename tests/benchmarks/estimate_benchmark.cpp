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

/// With every stage that a step can have.
void presetGrpo(benchmark::State& state) {
    const ridgepoint::ModelPreset& preset = ridgepoint::modelPresets().at(static_cast<std::size_t>(state.range()));
    const bool generates = preset.model.shape.family == ridgepoint::Family::Decoder;
    state.SetLabel(preset.id);
    oneEstimate(state, (R"({"model": ")" + (generates ? preset.id : "gpt2") + R"(", "job": "grpo",
        "training": {"checkpointing": "full", "micro_batch": 1, "accumulation": 4096},
        "generation": {"longest_output": 4096}, "rl": {"reference": true, "rescore": true, "shared_weights": true}})")
                           .c_str());
}

BENCHMARK(presetGrpo)->DenseRange(0, std::ssize(ridgepoint::modelPresets()) - 1)->MinTime(0.1);
BENCHMARK_CAPTURE(oneEstimate, generation, R"({"job": "generation"})");
BENCHMARK_CAPTURE(oneEstimate, longGeneration,
                  R"({"job": "generation", "generation": {"context": 1e6, "output": 1e6}})");
BENCHMARK_CAPTURE(oneEstimate, dpo, R"({"job": "dpo"})");
BENCHMARK(presetEstimate)->DenseRange(0, std::ssize(ridgepoint::modelPresets()) - 1)->MinTime(0.1);
BENCHMARK_CAPTURE(oneEstimate, llama8bOnSpark, "{}");
BENCHMARK_CAPTURE(oneEstimate, llama8bFull, R"({"training": {"method": "full"}})");
BENCHMARK_CAPTURE(oneEstimate, deepSeekOnCluster, R"({"hardware": "dgx-gh200", "model": "deepseek-v3",
    "training": {"precision": "fp8", "checkpointing": "full", "accumulation": 64, "offload": ["optimizer"]},
    "cluster": {"sharding": "zero3", "tensor_parallel": 8, "pipeline_parallel": 8}})");
BENCHMARK_CAPTURE(oneEstimate, resNet, R"({"model": "resnet-50"})");

} // namespace

BENCHMARK_MAIN();

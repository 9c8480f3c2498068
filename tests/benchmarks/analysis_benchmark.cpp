#include "core/advice/goals.h"
#include "core/check/check.h"
#include "core/sweep/sweep.h"
#include "core/sweep/sweep_csv.h"
#include "tests/support/core/scenarios.h"

#include <benchmark/benchmark.h>

namespace ridgepoint {
namespace {

using Changes = std::vector<std::string>;

void heatMap256(benchmark::State& state) {
    Workspace workspace = defaultWorkspace();
    workspace.view.sweep.vary = {"model.parameters=100M..100B/256log", "hardware.bandwidth_gb_s=50..20000/256log"};
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(computeSweep(workspace));
    }
}

void advice(benchmark::State& state, const Changes& changes) {
    const Scenario job = test::scenarioWith(changes);
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(advise(job));
    }
}

void largestModel(benchmark::State& state) {
    const Scenario job = test::scenarioWith({"training.method=full"});
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(largestModels(job));
    }
}

void check(benchmark::State& state) {
    const Scenario job = test::scenarioWith({});
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(checkRate(job, {RateUnit::TokensPerSecond, 3000}));
    }
}

void millionCsvRows(benchmark::State& state) {
    const Scenario job = test::scenarioWith({});
    const std::vector axes{SweepAxis("hardware.bandwidth_gb_s=50..20000/1000"),
                           SweepAxis("training.sequence=1..1000/1000")};
    for ([[maybe_unused]] const auto round : state) {
        SweepCsv(axes, false, [](std::string_view rows) { benchmark::DoNotOptimize(rows); }).addScenario(job, {});
    }
}

void inMilliseconds(benchmark::internal::Benchmark* timed) {
    timed->Unit(benchmark::kMillisecond)->UseRealTime();
}

BENCHMARK(heatMap256)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(advice, fits, Changes{})->Apply(inMilliseconds);
BENCHMARK_CAPTURE(advice, tooLarge,
                  Changes{"model=llama-3.1-405b", "training.method=full", "training.accumulation=256"})
    ->Apply(inMilliseconds);
BENCHMARK_CAPTURE(advice, cluster,
                  Changes{"hardware=dgx-gh200", "model=llama-3.1-70b", "training.method=full",
                          "training.accumulation=16"})
    ->Apply(inMilliseconds);
BENCHMARK(largestModel)->Apply(inMilliseconds);
BENCHMARK(check)->Apply(inMilliseconds);
BENCHMARK(millionCsvRows)->Apply(inMilliseconds);

} // namespace
} // namespace ridgepoint

BENCHMARK_MAIN();

#include "core/files/scenario_list.h"
#include "core/logs/log_reader.h"
#include "core/presets/hardware_presets.h"
#include "core/scenario/conflicts.h"
#include "core/settings/setting_table.h"

#include <benchmark/benchmark.h>

namespace ridgepoint {
namespace {

/// The time per item must not grow with the list.
void readList(benchmark::State& state) {
    std::string json = "[";
    for (auto left = state.range(0); left > 0; --left) {
        json += R"({"hardware": "gh200", "model": "qwen3-8b", "training": {"precision": "fp8", "tokens": "1B"}},)";
    }
    json += ']';
    for ([[maybe_unused]] auto round : state) {
        const ScenarioList list(json);
        for (std::size_t index = 0; index < list.size(); ++index) {
            benchmark::DoNotOptimize(list.at(index));
        }
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}
BENCHMARK(readList)->Arg(1'000)->Arg(10'000)->Arg(maxListScenarios)->Unit(benchmark::kMillisecond);

void read100MbOfLog(benchmark::State& state, const char* line) {
    constexpr std::size_t size = 100'000'000;
    std::string block;
    for (int step = 1; block.size() < size / 100; ++step) {
        block += fmt::format(fmt::runtime(line), step, step / 60, step % 60);
    }
    for ([[maybe_unused]] auto round : state) {
        LogReader reader;
        for (std::size_t read = 0; read < size; read += block.size()) {
            reader.read(block);
        }
        benchmark::DoNotOptimize(reader.finish());
    }
}
BENCHMARK_CAPTURE(read100MbOfLog, console, " 4%|#  | {}/90000 [{}:{:02}<3:47:12,  1.00s/it]\r")
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(read100MbOfLog, jsonl, "{{\"current_steps\": {}, \"loss\": 1.25, \"elapsed_time\": \"{}:{:02}\"}}\n")
    ->Unit(benchmark::kSecond);

/// What a sweep does for each point, beside the estimate.
void setAndCheck(benchmark::State& state, const char* key, const char* text) {
    const Setting& setting = findSetting(key);
    const SettingValue value = parseSetting(setting, text);
    Scenario scenario = defaultScenario();
    for ([[maybe_unused]] auto round : state) {
        setting.set(scenario, value);
        benchmark::DoNotOptimize(isConsistent(scenario));
    }
}
BENCHMARK_CAPTURE(setAndCheck, bandwidth, "hardware.bandwidth_gb_s", "546");
BENCHMARK_CAPTURE(setAndCheck, size, "model.parameters", "13B");

} // namespace
} // namespace ridgepoint

BENCHMARK_MAIN();

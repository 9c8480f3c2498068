#include "core/cost/estimate.h"
#include "core/presets/hardware_presets.h"
#include "core/scenario/conflicts.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/core/near.h"
#include "tests/support/core/random_scenario.h"

#include <set>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

/// The default scenario after "KEY=VALUE KEY=VALUE".
Scenario with(const QString& assignments) {
    Scenario scenario = defaultScenario();
    for (const QString& assignment : assignments.split(' ', Qt::SkipEmptyParts)) {
        applySetting(scenario, assignment.section('=', 0, 0).toStdString(), assignment.section('=', 1).toStdString());
    }
    return scenario;
}

DeviceFigure figureOf(const Device& device, const std::string& label) {
    const std::vector<DeviceFigure> figures = deviceFigures(device);
    const auto found = std::ranges::find(figures, label, &DeviceFigure::label);
    return found != figures.end() ? *found : DeviceFigure();
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void readsValuesAsTyped() {
        const std::array<const char*, 3> cases[]{
            {"hardware.bandwidth_gb_s", "273 GB/s", "273"},
            {"hardware.bandwidth_gb_s", "4.8TB/s", "4800"},
            {"hardware.bandwidth_gb_s", "273 gb/s", "273"},
            {"hardware.bandwidth_gb_s", "1.008 TB/s", "1008"},
            {"hardware.bandwidth_gb_s", "273.000", "273"},
            {"cluster.network_gb_s", "1.250 GB/s", "1.25"},
            {"cluster.network_gb_s", "10 gbyte/s", "10"},
            {"model.parameters", "7.615B", "7615000000"},
            {"training.epochs", "2.500", "2.5"},
            {"training.micro_batch", "4.000", "4"},
            {"sharing.compute", "12.500%", "0.125"},
            {"hardware.peak_tflops.bf16", "5.625", "5.625"},
            {"training.samples", "1.000.000", "1000000"},
            {"training.samples", "5.000e3", "5000"},
            {"training.tokens", "1천만", "10000000"},
            {"training.tokens", "3백억 토큰", "30000000000"},
            {"hardware.bandwidth_gb_s", "500 MBps", "0.5"},
            {"hardware.memory_gib", "1 TiB", "1024"},
            {"hardware.memory_gib", "1.073741824 GB", "1"},
            {"hardware.peak_tflops.fp4", "1 PFLOP/s", "1000"},
            {"hardware.peak_tflops.bf16", "125 TFLOPS", "125"},
            {"hardware.price_usd", "$3,999", "3999"},
            {"hardware.rental_usd_per_hour", "$1.49/h", "1.49"},
            {"hardware.power_w", "1.2 kW", "1200"},
            {"training.sample_bytes", "150 kB", "150000"},
            {"training.sample_bytes", "512 B", "512"},
            {"training.tokens", "1.5T tokens", "1500000000000"},
            {" Training . Micro Batch ", "4.0", "4"},
            {"sharing.compute", "25%", "0.25"},
            {"training.input_gb_s", "Unlimited", "null"},
            {"training.precision", " BFloat16 ", "bf16"},
            {"training.attention", "eager", "naive"},
            {"training.attention", "flash_attention_2", "flash"},
            {"training.lora_targets", "v_proj, Q", "q+v"},
            {"training.checkpointing", "true", "full"},
            {"training.offload", "none", "none"},
            {"training.offload", "[\"weights\", \"optimizer\"]", "optimizer+weights"},
            {"cluster.sequence_parallel", "False", "false"},
            {"cluster.sharding", "ZeRO-3", "zero3"},
            {"hardware", "GB10", "dgx-spark"},
            {"hardware", "GH200 480GB", "gh200"},
            {"hardware", "NVIDIA GeForce RTX 4090", "rtx-4090"},
            {"model", "meta-llama/Llama-3.1-8B", "llama-3.1-8b"},
        };
        for (const auto& [key, typed, clean] : cases) {
            const Setting& setting = findSetting(key);
            QCOMPARE(spellSetting(setting, parseSetting(setting, typed)), clean);
        }
    }

    void refusesValuesAndSaysWhatIsAllowed() {
        const std::array<const char*, 3> cases[]{
            {"training.micro_batch", "3.9", "whole number from 1"},
            {"training.micro_batch", "-1", "whole number from 1"},
            {"training.micro_batch", "null", "whole number"},
            {"training.tokens", "1e30", "whole number"},
            {"training.sequence", "4k", "4000 or 4096"},
            {"training.epochs", "1,5", "comma"},
            {"hardware.bandwidth_gb_s", "273 Gb/s", "bits"},
            {"cluster.network_gb_s", "200 Gbps", "bits"},
            {"cluster.network_gb_s", "10 gb/s", "bits or in bytes"},
            {"hardware.ssd_read_gb_s", "550 mb/s", "bits or in bytes"},
            {"training.samples", "50.000", "Write 50000 or 50."},
            {"training.sequence", "2.048 tokens", "whole number"},
            {"training.sequence", "2.000", "Write 2000 or 2."},
            {"hardware.ssd_read_gb_s", "7.000 MB/s", "Write 7000 or 7."},
            {"hardware.memory_gib", "81.920 MiB", "thousands"},
            {"hardware.bandwidth_gb_s", "4.800 GiB/s", "thousands"},
            {"cluster.network_gb_s", "10 GBPS", "bits or in bytes"},
            {"training.average_sequence", "1.200", "thousands"},
            {"hardware.bandwidth_gb_s", "4.800 GB/s", "Write 4800 or 4.8."},
            {"hardware.peak_tflops.fp8", "2.250", "thousands"},
            {"hardware.price_usd", "$35.000", "thousands"},
            {"training.tokens", "1억 5천만", "whole number"},
            {"cluster.network_gb_s", "200 gbit/s", "bits"},
            {"hardware.bandwidth_gb_s", "273 GB", "GB/s"},
            {"sharing.memory", "25", "to 1."},
            {"training.precision", "bf61", "nearest is bf16|fp8, fp4"},
            {"training.lora_targets", "none", "one or more"},
            {"cluster.sequence_parallel", "maybe", "true or false"},
            {"hardware", "A100", "nearest is a100"},
            {"hardware", "dgx-sprak", "nearest is dgx-spark"},
            {"hardware", "null", "\"null\". The presets are"},
            {"model", "lama-3.1-8b", "llama-3.1-8b"},
            {"model", "8B", "Give it as model.parameters"},
            {"model", "./mine/config.json", "Give it as model.config"},
            {"model", "whisper", "\"whisper\"; |model.config"},
            {"training.offload", "cpu", "training.offload_to"},
            {"training.optimizer", "rmsprop", "not allowed. Use one of"},
        };
        for (const auto& [key, typed, allowed] : cases) {
            Scenario scenario = defaultScenario();
            VERIFY_MENTIONS(inputErrorOf([&] { applySetting(scenario, key, typed); }), QString(key) + ": |" + allowed);
            QVERIFY(scenario == defaultScenario());
        }
    }

    void spelledValuesReadBackExactly() {
        std::mt19937_64 random(1);
        for (int round = 0; round < 100; ++round) {
            const Scenario scenario = randomScenario(random);
            for (const Setting& setting : allSettings()) {
                const bool isDerived =
                    setting.key == "hardware" || setting.key == "model" || setting.unit == Unit::Parameters;
                if (!isDerived && !setting.whyIdle(scenario)) {
                    const SettingValue value = setting.get(scenario);
                    QVERIFY2(parseSetting(setting, spellSetting(setting, value)) == value, setting.key.c_str());
                }
            }
        }
    }

    void idleSettingsHaveNoEffect() {
        std::mt19937_64 random(2);
        std::set<std::string> effective;
        for (int round = 0; round < 1000; ++round) {
            const Scenario scenario = randomScenario(random);
            const Scenario other = randomScenario(random);
            const Estimate before = estimate(scenario);
            for (const Setting& setting : allSettings()) {
                // Setting tokens clears samples and steps.
                const bool isExempt = setting.key == "training.tokens";
                if (!setting.whyIdle(scenario) || setting.whyIdle(other) || isExempt) {
                    continue;
                }
                Scenario changed = scenario;
                setting.set(changed, setting.get(other));
                if (isConsistent(changed)) {
                    const Estimate after = estimate(changed);
                    if (after.trainingTime != before.trainingTime || after.memory.peak != before.memory.peak ||
                        after.memory.fits != before.memory.fits || after.costUsd != before.costUsd) {
                        effective.insert(setting.key);
                    }
                }
            }
        }
        QCOMPARE(commaList({effective.begin(), effective.end()}).c_str(), "");
    }

    void settingsBringTheirDefaults() {
        QVERIFY(with("training.software=llm.c") ==
                with("training.software=llm.c training.kernels=tuned training.attention=cudnn training.loss=fused "
                     "training.states=mixed"));
        QVERIFY(with("training.method=QLoRA") == with("training.method=lora training.frozen_weights=nf4"));
        QCOMPARE(with("hardware=dgx-gh200").cluster.devices, 256);
        QCOMPARE(with("hardware=dgx-gh200 hardware=gh200").cluster.devices, 1);
        QCOMPARE(with("cluster.devices=2 hardware=gh200").cluster.devices, 2);
        QCOMPARE(with("model=resnet-50").training.method, Method::Full);
        QCOMPARE(with("model=gpt-oss-20b").training.frozenWeights, WeightFormat::Mxfp4);
        QCOMPARE(with("training.frozen_weights=int8 model=gpt-oss-20b").training.frozenWeights, WeightFormat::Int8);
        QVERIFY(!with("training.steps=10").training.tokens);
    }

    void editingAShapeLeavesThePreset() {
        const Model model = with("model.hidden=2048 model.experts=8 model.layers=4").model;
        QCOMPARE(model.source, ModelSource::Shape);
        QCOMPARE(model.shape.headDim, 64);
        QVERIFY(model.shape.experts == ExpertShape({.count = 8, .perToken = 2, .ffn = 14336, .layers = 4}));
        QVERIFY(with("model.layers=32") == defaultScenario());
    }

    void conflictsSayWhy() {
        const std::array<const char*, 2> cases[]{
            {"cluster.devices=6 cluster.tensor_parallel=4", "cluster.devices (6)|cluster.tensor_parallel (4)"},
            {"cluster.devices=3 cluster.tensor_parallel=3", "32 attention heads"},
            {"model=llama-3.2-3b cluster.devices=6 cluster.tensor_parallel=6", "8 key and value heads"},
            {"cluster.devices=16 cluster.pipeline_parallel=16 cluster.pipeline_chunks=3", "32 layers"},
            {"model=resnet-50 cluster.devices=2 cluster.pipeline_parallel=2", "only transformers"},
            {"training.optimizer_in_backward=true training.accumulation=2", "training.accumulation 1"},
            {"training.average_sequence=2049", "training.sequence (2048)"},
            {"model=gpt2 training.lora_targets=gate", "train nothing|q, k, v, o, up and down"},
            {"model.kv_heads=5", "multiple of model.kv_heads (5)"},
            {"model=mixtral-8x7b model.experts_per_token=9", "model.experts (8)"},
        };
        for (const auto& [assignments, reason] : cases) {
            const Scenario scenario = with(assignments);
            QVERIFY2(!isConsistent(scenario), assignments);
            VERIFY_MENTIONS(inputErrorOf([&] { requireConsistent(scenario); }), reason);
        }
        QVERIFY(isConsistent(with("cluster.pipeline_chunks=64")));
        QVERIFY(isConsistent(with("training.lora_targets=gate")));
        QVERIFY(isConsistent(with("model=gpt2 training.lora_targets=gate training.method=full")));
        QVERIFY(isConsistent(with("cluster.devices=16 cluster.tensor_parallel=16")));
    }

    void presetsTakeTheMiddleOfTheirMeasurements() {
        const Device& spark = findHardwarePreset("spark").device;
        COMPARE_NEAR(*spark.achieved.matmul[Precision::Bf16], 92.5 / 125, 1e-12);
        COMPARE_NEAR(*spark.achieved.bandwidth, 233.5 / 273, 1e-12);
        COMPARE_NEAR(*spark.reserveGib, 119.7 - 113.5, 1e-12);
        COMPARE_NEAR(*findHardwarePreset("dgx-gh200").device.achieved.hostLink, 337.0 / 450, 1e-12);
    }

    void everyPresetIsFoundByItsNamesAndHasSources() {
        for (const HardwarePreset& preset : hardwarePresets()) {
            std::vector<std::string> names{preset.id, preset.shortName, preset.device.name};
            names.insert(names.end(), preset.aliases.begin(), preset.aliases.end());
            for (const std::string& name : names) {
                QCOMPARE(findHardwarePreset(name).id, preset.id);
            }
            QVERIFY(!preset.sources.empty());
            for (const auto& [key, provenance] : preset.provenance) {
                QVERIFY2(settingOrNull(key) != nullptr, key.c_str());
            }
        }
    }

    void figuresSayWhereTheyComeFrom() {
        const Device device = with("hardware.memory_gib=256").hardware;
        QCOMPARE(figureOf(device, "BF16 peak").value, "125 TFLOP/s");
        QCOMPARE(figureOf(device, "BF16 peak").provenance, Provenance::Derived);
        QCOMPARE(figureOf(device, "BF16 achieved").provenance, Provenance::Measured);
        QCOMPARE(figureOf(device, "FP32 achieved").provenance, Provenance::Assumed);
        QCOMPARE(figureOf(device, "Memory").provenance, Provenance::Edited);
        QCOMPARE(figureOf(device, "Memory bandwidth").provenance, Provenance::Published);
        const Device h200 = with("hardware=h200").hardware;
        QCOMPARE(figureOf(h200, "SSD reading").value, "7 GB/s");
        QCOMPARE(figureOf(h200, "BF16 peak").provenance, Provenance::SecondHand);
        QCOMPARE(figureOf(h200, "Host memory").provenance, Provenance::Assumed);
    }

    void everyCardHasAHostAndAMacKeepsAQuarter() {
        for (const HardwarePreset& preset : hardwarePresets()) {
            QVERIFY2(preset.device.unifiedMemory || preset.device.hostMemoryGib, preset.id.c_str());
        }
        QCOMPARE(estimate(with("hardware=m4-max")).memory.capacity / gibibyte, 96);
        QCOMPARE(with("hardware=h200").hardware.memoryGib, 140.4);
        QCOMPARE(findHardwarePreset("Dell Pro Max with GB10").id, "dgx-spark");
    }

    void labelsTellScenariosApart() {
        Workspace workspace;
        for (const char* assignments :
             {"", "training.precision=fp8", "cluster.devices=2", "hardware=gh200", "hardware=gh200"}) {
            workspace.entries.push_back({with(assignments)});
        }
        QCOMPARE(scenarioLabels(workspace), std::vector<std::string>({"DGX Spark, BF16", "DGX Spark, FP8",
                                                                      "2 × DGX Spark", "GH200", "GH200 (2)"}));
    }
};

QTEST_APPLESS_MAIN(SettingsTest)
#include "settings_test.moc"

#include "core/accuracy/evidence.h"
#include "core/cost/layers/network_cost.h"
#include "core/explain/verdict.h"
#include "core/explain/warnings.h"
#include "core/files/scenario_json.h"
#include "core/presets/model_presets.h"
#include "core/presets/sized_model.h"
#include "core/settings/setting_table.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/core/near.h"
#include "tests/support/core/scenarios.h"

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

Scenario reopened(const Scenario& scenario, const std::vector<std::string>& overrides = {}) {
    return readScenario(standaloneScenarioJson(scenario).dump(), {.overrides = overrides});
}

double parametersWith(const std::vector<std::string>& settings) {
    return estimateWith(settings).parameters;
}

bool warnsOf(const Scenario& scenario, std::string_view words) {
    return std::ranges::any_of(warnings(scenario, estimate(scenario)), [words](const Warning& warning) {
        return warning.sentence.find(words) != std::string::npos;
    });
}

} // namespace

class StackedModelTest : public QObject {
    Q_OBJECT

private slots:
    // Each block has a norm of 8. A convolution has 8 x 24 + 8 x 8 + 8 x 3, and an MLP 3 x 8 x 16.
    void aStackCanBeWrittenByHand() {
        const Scenario scenario =
            readScenario(R"({"model": {"layers": 3, "hidden": 8, "heads": 1, "ffn": 16, "vocab": 10,
            "tied": true, "norms_per_layer": 1, "scan_convolution": 3,
            "stack": [{"count": 2, "parts": ["short-convolution"]}, {"parts": "mlp", "mlp_multiple": 2}]}})");
        QCOMPARE(estimate(scenario).parameters, 80.0 + 8 + 3 * 8 + 2 * 280 + 2 * 384);
    }

    void aFaultyStackIsRefusedWithItsCause() {
        const std::vector<std::pair<std::string, QString>> cases{
            {R"("stack": 3)", "model.stack"},
            {R"("stack": [{}, {"parts": ["lstm"]}])", "group 2"},
            {R"("stack": [{"cuont": 1}])", "count"},
            {R"("stack": [{"parts": []}])", "parts"},
            {R"("stack": [{"parts": ["mamba-2"]}])", "model.scan_heads"},
            {R"("stack": [{"parts": ["experts"]}])", "model.experts"},
            {R"("stack": [{}], "sliding_layers": 1)", "model.sliding_layers"}};
        for (const auto& [keys, cause] : cases) {
            const std::string text =
                R"({"model": {"layers": 2, "hidden": 8, "heads": 1, "ffn": 16, "vocab": 10, )" + keys + "}}";
            const QString said = inputErrorOf([&text] { readScenario(text); });
            QVERIFY2(said.contains(cause), qPrintable(said));
        }
        QVERIFY(inputErrorOf([] {
                    readScenario(R"({"model": {"parameters": 1e9, "like": "gpt2"}})");
                }).contains("model.like"));
    }

    // Qwen3.5 9B has 8,953,803,264 parameters, of which two tables of 248,320 x 4,096 and a norm are outside the
    // blocks.
    void moreLayersKeepEachGroupsShare() {
        const double ends = 2.0 * 248320 * 4096 + 4096;
        QCOMPARE(parametersWith({"model=qwen3.5-9b", "model.layers=64"}), 2 * 8953803264.0 - ends);
        Scenario edited = scenarioWith({"model=qwen3.5-9b"});
        applySetting(edited, "model.layers", "1");
        applySetting(edited, "model.layers", "32");
        QCOMPARE(edited.model.shape, findModelPreset("qwen3.5-9b").model.shape);
    }

    void expertsTakeThePlaceOfAStacksMlps() {
        Scenario edited = scenarioWith({"model=qwen3.5-9b", "model.experts=4"});
        QCOMPARE(estimate(edited).parameters, 8953803264.0 + 32 * (3 * 3.0 * 4096 * 12288 + 4 * 4096));
        applySetting(edited, "model.experts", "0");
        QCOMPARE(edited.model.shape, findModelPreset("qwen3.5-9b").model.shape);
    }

    void theEditorOffersOnlyWhatTheBlocksHave() {
        const Scenario mamba = scenarioWith({"model=mamba-2.8b"});
        for (const char* key : {"model.heads", "model.ffn", "model.experts", "training.attention"}) {
            QVERIFY2(findSetting(key).whyIdle(mamba), key);
        }
        QVERIFY(!findSetting("model.scan_heads").whyIdle(mamba));
        QVERIFY(findSetting("training.scan").whyIdle(scenarioWith({})));
    }

    void everyStackScalesToAnySizeAndBack() {
        for (const ModelPreset& preset : modelPresets()) {
            if (preset.model.shape.stack.empty()) {
                continue;
            }
            Scenario scenario = scenarioWith({"model=" + preset.id});
            for (const double size : {smallestModelSize, 3e8, 13e9, largestModelSize}) {
                findSetting("model.parameters").set(scenario, size);
                COMPARE_NEAR(estimate(scenario).parameters, size, 0.001);
                QCOMPARE(scenario.model.shape.stack, preset.model.shape.stack);
                QCOMPARE(reopened(scenario), scenario);
            }
            findSetting("model.parameters").set(scenario, countParameters(preset.model.shape).total);
            QCOMPARE(scenario.model.shape, preset.model.shape);
        }
    }

    void aSmallStepInSizeIsASmallStepInTime() {
        const Scenario preset = scenarioWith({"model=qwen3.5-9b"});
        const Scenario scaled = reopened(preset, {"model.parameters=9B"});
        COMPARE_NEAR(estimate(scaled).stepTime.value, estimate(preset).stepTime.value, 0.01);
        QCOMPARE(modelLabel(scaled.model), "Qwen3.5 9B scaled to 9B");
        QCOMPARE(readScenario(R"({"model": {"parameters": "9B", "like": "qwen3.5-9b"}})").model, scaled.model);
    }

    void aStandInStaysMarked() {
        const Scenario standIn = scenarioWith({"model.parameters=8B", "model.stand_in_for=rwkv"});
        QCOMPARE(modelLabel(standIn.model), "8B stand-in for rwkv");
        for (const Scenario& later : {reopened(standIn), reopened(standIn, {"model.parameters=9B"}),
                                      reopened(reopened(standIn, {"model.layers=30"}))}) {
            QVERIFY(warnsOf(later, "stand-in"));
            QCOMPARE(backingOf(later).evidence, Evidence::Extrapolated);
        }
        QVERIFY(!warnsOf(reopened(standIn, {"model=qwen3-8b"}), "stand-in"));
    }

    void theVerdictSaysThatOnlyTextIsEstimated() {
        const Scenario scenario = scenarioWith({"model=qwen3-vl-8b"});
        QVERIFY(verdict(scenario, estimate(scenario)).job.ends_with("text only"));
        QVERIFY(warnsOf(scenario, "Only text is estimated"));
        QVERIFY(!warnsOf(scenarioWith({"model=qwen3-8b"}), "Only text"));
    }

    void allTargetsOfAnOlderFileAreStillAll() {
        const auto targets = [](const std::string& version) {
            return readScenario(R"({"training": {"lora_targets": "q,k,v,o,gate,up,down"}, "version": )" + version + '}')
                .training.loraTargets;
        };
        QCOMPARE(targets("1"), allLoraTargets);
        QCOMPARE(targets("2"), allLoraTargets);
        QVERIFY(!targets("3").has(LoraTarget::Other));
    }

    void anOlderFileKeepsItsAdaptersRoutedUnlessItsTrainerMerges() {
        QCOMPARE(readScenario(R"({"version": 2})").training.expertAdapters, ExpertAdapters::Routed);
        QCOMPARE(readScenario(R"({"version": 2, "training": {"software": "trl"}})").training.expertAdapters,
                 ExpertAdapters::Merged);
    }

    void aRefusedConfigTakesTheSizeThatItsRefusalSuggests() {
        const Model model =
            readWorkspace(R"({"model_type": "rwkv"})", {.overrides = {"model.parameters=7B"}}).selected().model;
        QCOMPARE(modelLabel(model), "7B stand-in for rwkv");
    }

    void aMixtureBySizeSpreadsOverAnyPowerOfTwo() {
        const auto weightsOver = [](const std::string& holders) {
            return estimateWith({"model.parameters=743B", "model.active_parameters=41.1B", "cluster.devices=256",
                                 "cluster.expert_parallel=" + holders})
                .memory.parts[MemoryPart::Weights];
        };
        QCOMPARE_LT(weightsOver("32") / weightsOver("1"), 0.1);
    }

    void aStackCanBeSetFromTheCommandLine() {
        QCOMPARE(parametersWith({R"(model.stack=[{"parts": "mlp"}])"}),
                 8030261248.0 - 32.0 * 4096 * (2 * 4096 + 2 * 1024));
    }

    void idleExpertParallelismHoldsNoDevicesBack() {
        const auto devicesOnAnH100 = [](const std::string& model) {
            const Scenario onMany = scenarioWith({"hardware=dgx-gh200", "cluster.expert_parallel=8", "model=" + model});
            return reopened(onMany, {"hardware=h100-sxm"}).cluster.devices;
        };
        QCOMPARE(devicesOnAnH100("llama-3.1-8b"), 1);
        QCOMPARE(devicesOnAnH100("qwen3-30b-a3b"), 256);
    }

    void aSplitThatDoesNotDivideIsRefusedByName() {
        const auto errorWith = [](const std::string& setting, const std::string& devices) {
            return inputErrorOf([&] { scenarioWith({"model=qwen3-30b-a3b", setting, "cluster.devices=" + devices}); });
        };
        QVERIFY(errorWith("cluster.expert_parallel=8", "4").contains("cluster.expert_parallel (8)"));
        QVERIFY(errorWith("cluster.expert_parallel=3", "6").contains("128 experts"));
        QVERIFY(errorWith("cluster.context_parallel=4", "6").contains("cluster.context_parallel (4)"));
    }
};

QTEST_APPLESS_MAIN(StackedModelTest)
#include "stacked_model_test.moc"

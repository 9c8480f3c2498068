#include "core/cost/layers/network_cost.h"
#include "core/presets/model_presets.h"
#include "core/presets/sized_model.h"
#include "tests/support/core/input_error_of.h"

#include <QTest>

using namespace ridgepoint;

class ModelPresetsTest : public QObject {
    Q_OBJECT

private slots:
    void countsAreThoseOfPyTorch() {
        const std::vector<std::tuple<const char*, Count, Count>> counted{
            {"bert-base", 109482240, 109482240},
            {"bert-large", 335174458, 335174458},
            {"deepseek-v2-lite", 15706484224, 2661150208},
            {"deepseek-v3", 671026404352, 37552282624},
            {"exaone-3.5-7.8b", 7818448896, 7818448896},
            {"exaone-4.0-32b", 32003216384, 32003216384},
            {"gemma-2-2b", 2614341888, 2614341888},
            {"gemma-2-9b", 9241705984, 9241705984},
            {"gemma-3-1b", 999885952, 999885952},
            {"gemma-3-27b", 27009346304, 27009346304},
            {"gemma-3-4b", 3880263168, 3880263168},
            {"gpt-oss-120b", 116829156672, 5711982912},
            {"gpt-oss-20b", 20914757184, 4187440704},
            {"gpt2", 124439808, 124439808},
            {"gpt2-xl", 1557611200, 1557611200},
            {"granite-3.3-8b", 8170864640, 8170864640},
            {"llama-2-7b", 6738415616, 6738415616},
            {"llama-3.1-405b", 405853388800, 405853388800},
            {"llama-3.1-70b", 70553706496, 70553706496},
            {"llama-3.1-8b", 8030261248, 8030261248},
            {"llama-3.2-1b", 1235814400, 1235814400},
            {"llama-3.2-3b", 3212749824, 3212749824},
            {"mistral-7b", 7241732096, 7241732096},
            {"mixtral-8x7b", 46702792704, 12879925248},
            {"olmo-2-7b", 7298617344, 7298617344},
            {"phi-3-mini-128k", 3821079552, 3821079552},
            {"phi-4", 14659507200, 14659507200},
            {"pythia-1b", 1011781632, 1011781632},
            {"qwen2.5-0.5b", 494032768, 494032768},
            {"qwen2.5-7b", 7615616512, 7615616512},
            {"qwen3-0.6b", 596049920, 596049920},
            {"qwen3-30b-a3b", 30532122624, 3353032704},
            {"qwen3-32b", 32762123264, 32762123264},
            {"qwen3-8b", 8190735360, 8190735360},
            {"smollm2-1.7b", 1711376384, 1711376384},
            {"tinyllama-1.1b", 1100048384, 1100048384},
            {"vit-b16", 86567656, 86567656},
            {"resnet-50", 25557032, 25557032},
        };
        for (const auto& [id, total, active] : counted) {
            const ParameterCounts counts = countParameters(findModelPreset(id).model.shape);
            QVERIFY2(counts.total == static_cast<double>(total), id);
            QVERIFY2(counts.active == static_cast<double>(active), id);
        }
    }

    void everyPresetAnswersToItsOwnNames() {
        for (const ModelPreset& preset : modelPresets()) {
            QCOMPARE(findModelPreset(preset.id).id, preset.id);
            QCOMPARE(findModelPreset(preset.name).id, preset.id);
            QCOMPARE(modelLabel(preset.model), preset.name);
            QVERIFY(preset.source.starts_with("https://"));
        }
    }

    void acceptsNamesAsPeopleWriteThem() {
        for (const char* name : {"meta-llama/Llama-3.1-8B", "meta-llama/Meta-Llama-3.1-8B-Instruct", " LLAMA 3.1 8b ",
                                 "unsloth/Llama-3.1-8B", "https://huggingface.co/meta-llama/Llama-3.1-8B"}) {
            QCOMPARE(findModelPreset(name).id, "llama-3.1-8b");
        }
        QCOMPARE(findModelPreset("google/gemma-3-4b-pt").id, "gemma-3-4b");
        QCOMPARE(findModelPreset("meta-llama/Llama-2-7b-chat-hf").id, "llama-2-7b");
        QCOMPARE(findModelPreset("google-bert/bert-large-uncased").id, "bert-large");
        QCOMPARE(findModelPreset("DLRM").model.shape.family, Family::Dlrm);
    }

    void namesTheNearestPreset() {
        QVERIFY_THROWS_EXCEPTION(InputError, findModelPreset(""));
        VERIFY_MENTIONS(test::inputErrorOf([] { findModelPreset("lama-3.1-70b"); }), "llama-3.1-70b");
    }

    void quantizedReleasesKeepTheirFormat() {
        QCOMPARE(findModelPreset("gpt-oss-20b").model.checkpointFormat, WeightFormat::Mxfp4);
        QCOMPARE(findModelPreset("deepseek-v3").model.checkpointFormat, WeightFormat::Fp8);
        QCOMPARE(findModelPreset("qwen3-8b").model.checkpointFormat, WeightFormat::Bf16);
    }

    void otherModelsAreLabelledBySize() {
        QCOMPARE(modelLabel(sizedModel(13e9)), "13B model");
        QCOMPARE(modelLabel(sizedModel(30e9, 3e9)), "30B model (3B active)");
        Model unnamed;
        unnamed.source = ModelSource::Shape;
        unnamed.shape = findModelPreset("gpt2").model.shape;
        QCOMPARE(modelLabel(unnamed), "124M model");
    }
};

QTEST_APPLESS_MAIN(ModelPresetsTest)
#include "model_presets_test.moc"

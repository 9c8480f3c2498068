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
            {"command-r7b", 8028033024, 8028033024},
            {"devstral-2-123b", 125025988608, 125025988608},
            {"falcon-h1-7b", 7585648736, 7585648736},
            {"gemma-4-12b", 11907350272, 11907350272},
            {"gemma-4-26b-a4b", 25233141760, 3822530560},
            {"gemma-4-31b", 30697345280, 30697345280},
            {"gemma-4-e2b", 4628569344, 4628569344},
            {"gemma-4-e4b", 7463013376, 7463013376},
            {"glm-4.5-air", 106852245504, 13424123904},
            {"glm-4.7-flash", 29943390976, 3896763136},
            {"granite-4.0-h-tiny", 6939037248, 1465470528},
            {"jamba-v0.1", 51570323328, 12110311296},
            {"lfm2.5-1.2b", 1170340608, 1170340608},
            {"lfm2.5-8b-a1b", 8467856128, 1685666560},
            {"llama-4-scout", 107769861120, 17172894720},
            {"mamba-2.8b", 2768345600, 2768345600},
            {"mamba2-codestral-7b", 7285403648, 7285403648},
            {"minimax-m2.5", 228689748992, 11030537216},
            {"ministral-3-3b", 3429006336, 3429006336},
            {"mistral-nemo-12b", 12247782400, 12247782400},
            {"mistral-small-3.1-24b", 23572403200, 23572403200},
            {"mistral-small-4-119b", 118972826624, 6632588288},
            {"mixtral-8x22b", 140620634112, 39152031744},
            {"modernbert-base", 149655232, 149655232},
            {"muse-glimmer-30b", 27854780928, 27854780928},
            {"nemotron-3-nano-30b-a3b", 31577937344, 3580073408},
            {"nemotron-3-nano-4b", 3973556832, 3973556832},
            {"nemotron-3-super-120b-a12b", 120668687360, 12770216960},
            {"nemotron-h-56b", 56324350464, 56324350464},
            {"olmo-3-7b", 7298011136, 7298011136},
            {"phi-2", 2779683840, 2779683840},
            {"qwen2-1.5b", 1543714304, 1543714304},
            {"qwen2-vl-2b", 1543714304, 1543714304},
            {"qwen2.5-1.5b", 1543714304, 1543714304},
            {"qwen2.5-14b", 14770033664, 14770033664},
            {"qwen2.5-32b", 32763876352, 32763876352},
            {"qwen2.5-3b", 3085938688, 3085938688},
            {"qwen2.5-72b", 72706203648, 72706203648},
            {"qwen2.5-vl-7b", 7615616512, 7615616512},
            {"qwen3-1.7b", 1720574976, 1720574976},
            {"qwen3-14b", 14768307200, 14768307200},
            {"qwen3-235b-a22b", 235093634560, 22190763520},
            {"qwen3-4b", 4022468096, 4022468096},
            {"qwen3-next-80b-a3b", 79674391296, 3874929408},
            {"qwen3-vl-30b-a3b", 30532122624, 3353032704},
            {"qwen3-vl-4b", 4022468096, 4022468096},
            {"qwen3-vl-8b", 8190735360, 8190735360},
            {"qwen3.5-0.8b", 752393024, 752393024},
            {"qwen3.5-122b-a10b", 122111526912, 9771288576},
            {"qwen3.5-27b", 26895998464, 26895998464},
            {"qwen3.5-2b", 1881825088, 1881825088},
            {"qwen3.5-35b-a3b", 34660610688, 3454988928},
            {"qwen3.5-4b", 4205751296, 4205751296},
            {"qwen3.5-9b", 8953803264, 8953803264},
            {"smollm3-3b", 3075098624, 3075098624},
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

#include "core/files/scenario_file.h"
#include "core/import/hf_config.h"
#include "core/presets/defaults.h"
#include "core/presets/model_presets.h"
#include "core/presets/repository_name.h"
#include "core/sweep/sweep_axis.h"
#include "tests/support/core/input_error_of.h"

#include <QTest>

#include <set>

using namespace ridgepoint;
using test::inputErrorOf;

namespace {

int lookUps = 0;

std::optional<std::string> labConfig(const HubId& id) {
    ++lookUps;
    if (id.text().starts_with("lab/tiny")) {
        return R"({"model_type": "llama", "hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4})";
    }
    if (id.text() == "lab/novel") {
        return R"({"model_type": "novel", "hidden_size": 64})";
    }
    return id.text() == "lab/broken" ? std::optional("<html>") : std::nullopt;
}

Scenario withModel(const std::string& name) {
    return readScenario("{}", {.overrides = {"model=" + name}, .findConfig = labConfig});
}

Workspace workspaceWith(const std::string& name) {
    return readWorkspace(R"({"model": ")" + name + "\"}", {.findConfig = labConfig});
}

} // namespace

class ModelNamesTest : public QObject {
    Q_OBJECT

private slots:
    void anIdFindsItsPresetAndFormat() {
        const std::vector<std::pair<const char*, const char*>> names{
            {"NousResearch/META-LLAMA-3.1-8B-INSTRUCT", "llama-3.1-8b"},
            {"Qwen/Qwen3-30B-A3B-Thinking-2507", "qwen3-30b-a3b"},
            {"Qwen/Qwen3-8B-Base", "qwen3-8b"},
            {"lab/NVIDIA-Qwen3-8B-Chat-hf-BF16", "qwen3-8b"},
            {"deepseek-ai/DeepSeek-V3-0324", "deepseek-v3"},
            {"mistralai/Mixtral-8x7B-Instruct-v0.1", "mixtral-8x7b"},
            {"https://huggingface.co/Qwen/Qwen3-8B/tree/main", "qwen3-8b"},
            {"/models/Qwen3-8B", "qwen3-8b"},
            {"llama3_1_8b", "llama-3.1-8b"},
            {"llama3-1-8b", "llama-3.1-8b"},
            {"llama.3.1.8b", "llama-3.1-8b"},
            {"MetaLlama3.1-8BInstruct", "llama-3.1-8b"},
            {"Llama–3.1–8B–Instruct", "llama-3.1-8b"},
            {"Llama 3.1 8B (Instruct)", "llama-3.1-8b"},
            {"llama3.1:8b", "llama-3.1-8b"},
            {"Qwen3 8B (FP8)", "qwen3-8b-fp8"},
            {"qwen3-0_6b", "qwen3-0.6b"},
            {"bertbaseuncased", "bert-base"},
            {"ViT-B/16", "vit-b16"},
            {"unsloth/Qwen2.5-7B-Instruct-bnb-4bit", "qwen2.5-7b-nf4"},
            {"unsloth/phi-4-unsloth-bnb-4bit", "phi-4-nf4"},
            {"Qwen/Qwen3-32B-AWQ", "qwen3-32b-nf4"},
            {"TheBloke/Llama-2-7B-Chat-GPTQ", "llama-2-7b-nf4"},
            {"Qwen/Qwen2.5-7B-Instruct-GPTQ-Int4", "qwen2.5-7b-nf4"},
            {"Qwen/Qwen2.5-7B-Instruct-GPTQ-Int8", "qwen2.5-7b-int8"},
            {"RedHatAI/Meta-Llama-3.1-8B-Instruct-quantized.w4a16", "llama-3.1-8b-nf4"},
            {"RedHatAI/Qwen3-8B-FP8-dynamic", "qwen3-8b-fp8"},
            {"nvidia/Qwen3-8B-NVFP4", "qwen3-8b-fp4"},
            {"unsloth/gpt-oss-20b", "gpt-oss-20b"},
            {"unsloth/gpt-oss-20b-BF16", "gpt-oss-20b-bf16"},
            {"lab/DeepSeek-V3-FP8", "deepseek-v3"},
        };
        for (const auto& [name, id] : names) {
            QCOMPARE(presetModelId(withModel(name).model), id);
        }
    }

    void aNearMissIsNotItsNeighbour() {
        const std::vector<std::pair<const char*, const char*>> misses{
            {"Qwen/Qwen3-11B-Instruct", "qwen3-8b"},
            {"Qwen3.8B", "qwen3-8b"},
            {"Qwen/Qwen3.8B-Instruct", "qwen3-8b"},
            {"Qwen3-8bit", "qwen3-8b"},
            {"Qwen3-8-bit", "qwen3-8b"},
            {"Qwen/Qwen3-VL-8B-Instruct", "qwen3-8b"},
            {"lab/Qwen3-8B-GPTQ-3bit", "qwen3-8b"},
            {"lab/Qwen3-8B-quantized", "qwen3-8b"},
            {"Llama-3-1.8B", "llama-3.1-8b"},
            {"mistralai/Mistral-7B-Instruct-v0.3", "mistral-7b"},
            {"microsoft/Phi-4-mini-instruct", "phi-4"},
            {"google-bert/bert-base-cased", "bert-base"},
            {"lab/gpt2-2048", "gpt2"},
        };
        for (const auto& [name, neighbour] : misses) {
            QString found;
            const QString error = inputErrorOf([&, name = name] { found = withModel(name).model.name.c_str(); });
            QVERIFY2(found != neighbour, name);
            QVERIFY2(!found.isEmpty() || error.contains(name), name);
        }
        QVERIFY(!hasSameNumbers("mamba2-8b", "mamba-2.8b"));
        QVERIFY(hasSameNumbers("mamba-2_8b", "mamba-2.8b"));
    }

    void everyPresetAnswersToItsSourceAndAliasesWhenTuned() {
        for (const ModelPreset& preset : modelPresets()) {
            std::vector<std::string> names = preset.aliases;
            names.push_back(preset.source.starts_with("https://huggingface.co/") ? preset.source : preset.id);
            for (const std::string& name : names) {
                QCOMPARE(findModelPreset(name).id, preset.id);
                QCOMPARE(findModelPreset(name + "-Instruct-bnb-4bit").id, preset.id);
            }
        }
    }

    void everyPresetReadsBackInEveryFormat() {
        for (const ModelPreset& preset : modelPresets()) {
            for (const WeightFormat format : enumerators<WeightFormat>) {
                Model model = preset.model;
                model.checkpointFormat = format;
                QVERIFY2(presetModel(presetModelId(model)) == model, presetModelId(model).c_str());
            }
        }
    }

    void theFormatSurvivesSavingUntilTheModelIsReplaced() {
        const Workspace workspace = workspaceWith("Qwen/Qwen3-8B-AWQ");
        QCOMPARE(workspace.selected().training.frozenWeights, WeightFormat::Nf4);
        QCOMPARE(modelLabel(workspace.selected().model), "Qwen3 8B (NF4)");
        const std::string saved = writeWorkspace(workspace);
        QVERIFY(readWorkspace(saved) == workspace);
        QCOMPARE(readWorkspace(saved, {.overrides = {"model=qwen3-8b"}}).selected().training.frozenWeights,
                 WeightFormat::Bf16);
    }

    void aSweepVariesFormatsAndHubModels() {
        const std::array vary{std::string("model=Qwen/Qwen3-8B-FP8,lab/tiny")};
        const std::vector<SweepAxis> axes = parseSweepAxes(vary, 1, labConfig);
        const auto at = [&](std::size_t index) { return scenarioAt(defaultScenario(), axes, std::array{index}); };
        QCOMPARE(axes[0].describe(0), "Qwen3 8B (FP8)");
        QCOMPARE(at(0).training.frozenWeights, WeightFormat::Fp8);
        QCOMPARE(axes[0].positionOf(at(0)), 0.0);
        QCOMPARE(at(1).model.shape.hidden, 64);
    }

    void anotherIdBecomesAnImportedModelThatIsSavedWhole() {
        const Workspace workspace = workspaceWith("lab/tiny-FP8");
        const Model& model = workspace.selected().model;
        QCOMPARE(model.source, ModelSource::Shape);
        QCOMPARE(model.name, "tiny-FP8");
        QCOMPARE(model.checkpointFormat, WeightFormat::Fp8);
        QVERIFY(readWorkspace(writeWorkspace(workspace)) == workspace);
    }

    void anIdIsLookedUpOnceAndAPresetNever() {
        lookUps = 0;
        readWorkspace(R"([{"model": "lab/tiny"}, {"model": "lab/tiny"}, {"model": "lab/Qwen3-8B"}])",
                      {.findConfig = labConfig});
        QCOMPARE(lookUps, 1);
    }

    void anIdThatCannotBeUsedSaysWhy() {
        VERIFY_MENTIONS(inputErrorOf([] { withModel("Qwen/Qwen3-88B-Instruct"); }),
                        "Qwen/Qwen3-88B-Instruct|The nearest is \"qwen3-|--online");
        VERIFY_MENTIONS(inputErrorOf([] { withModel("lab/broken"); }), "config.json of \"lab/broken\"");
        VERIFY_MENTIONS(inputErrorOf([] { withModel("8B"); }), "model.parameters");
        QVERIFY_THROWS_EXCEPTION(UnsupportedModelType, workspaceWith("lab/novel"));
    }

    void onlyAValidIdIsLookedUp() {
        lookUps = 0;
        for (const char* name : {"", "a/b/c", "a/..", "../a", "/a", "a/", "a--b/c", "a/b?c", "a/b c", "a\\b", "a/*",
                                 "a/b%2F", "a/b.git", "a/-b", "a/모델", "https://example.org/a/b"}) {
            QVERIFY2(!inputErrorOf([name] { withModel(name); }).isEmpty(), name);
        }
        QVERIFY(!HubId::parse("a/" + std::string(97, 'b')));
        QCOMPARE(lookUps, 0);
        QCOMPARE(HubId::parse(" hf.co/Lab/x_1.5/blob/main/config.json?raw ")->text(), "Lab/x_1.5");
    }

    void aSearchNeedsEveryWord() {
        QCOMPARE(searchModelPresets("").size(), modelPresets().size());
        QCOMPARE(searchModelPresets("405B  LLAMA"), std::vector{&findModelPreset("llama-3.1-405b")});
        QCOMPARE(searchModelPresets("llama3.1-40"), std::vector{&findModelPreset("llama-3.1-405b")});
        QVERIFY(searchModelPresets("gemma 405b").empty());
        QVERIFY(searchModelPresets("Llama-3-1.8B").empty());
    }

    void everyPresetStandsWithItsFamily() {
        std::set<std::string> families;
        std::string last;
        for (const ModelPreset& preset : modelPresets()) {
            QVERIFY2(!preset.family.empty(), preset.id.c_str());
            QVERIFY2(families.insert(preset.family).second || preset.family == last, preset.id.c_str());
            last = preset.family;
        }
    }
};

QTEST_APPLESS_MAIN(ModelNamesTest)
#include "model_names_test.moc"

#include "core/base/embedded_files.h"
#include "core/cost/layers/network_cost.h"
#include "core/files/input_file.h"
#include "core/files/scenario_list.h"
#include "core/import/hf_config.h"
#include "core/json/tolerant_json.h"
#include "core/presets/hardware_presets.h"
#include "core/presets/model_presets.h"
#include "core/presets/trainers.h"
#include "core/settings/setting_table.h"
#include "core/workspace/examples.h"
#include "tests/support/core/exercise_readers.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/core/near.h"
#include "tests/support/core/random_scenario.h"
#include "tests/support/core/workspaces.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>

#include <fstream>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

namespace fs = std::filesystem;

constexpr const char* cleanScenario =
    R"({"name": "시험 // a,]", "hardware": {"base": "dgx-spark", "bandwidth_gb_s": 4000}, "model": {"parameters": 8e9},
        "training": {"precision": "bf16", "micro_batch": 2, "sequence": 4096, "tokens": 1.5e12}})";
constexpr const char* tinyConfig =
    R"({"model_type": "llama", "num_hidden_layers": 2, "hidden_size": 64, "limit": [0, Infinity, NaN],
    "num_attention_heads": 4, "intermediate_size": 128, "vocab_size": 100})";

Scenario overridden(const std::string& json, const std::vector<std::string>& overrides) {
    return readScenario(json, {.overrides = overrides});
}

Workspace workspaceIn(const fs::path& file) {
    return readWorkspace(readInputFile(file), {file});
}

std::string listOfDefaults(std::size_t count) {
    return '[' + QByteArray("{},").repeated(static_cast<qsizetype>(count)).toStdString() + ']';
}

/// Changes a byte, cuts a piece out, repeats one, or puts an awkward value in place of one.
void mutate(std::string& text, std::mt19937_64& random) {
    constexpr std::array values{"0",    "-1", "1",  "1e7",  "1e308", "0.5", "null",
                                "true", "[]", "{}", "\"\"", "[1,2]", "NaN"};
    const std::size_t place = random() % text.size();
    const std::size_t colon = text.find(':', place);
    switch (random() % 8) {
    case 0: text[place] = static_cast<char>(random()); break;
    case 1: text.erase(place + 1, random() % 16); break;
    case 2: text.insert(place, text.substr(place, random() % 32)); break;
    default:
        if (colon != std::string::npos) {
            text.replace(colon + 1, text.find_first_of(",}", colon) - colon - 1, values.at(random() % values.size()));
        }
    }
}

} // namespace

class ScenarioFileTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeyIsOptional() { QVERIFY(readScenario("{}") == defaultScenario()); }

    void readsFilesAsPeopleWriteThem() {
        const char* untidy =
            "/* mine */ {\r\n \"Name\": \"시험 // a,]\", // the name\r\n"
            R"("HARDWARE": {"Base": " DGX Spark ", "bandwidth_gb_s ": "4 TB/s",}, "model": {"parameters": "8B"},
            "training": {"Precision": "bfloat16", "micro batch": 2.0, "sequence": "4,096", "tokens": "1.5T", /* , */ },})";
        const Scenario clean = readScenario(cleanScenario);
        QCOMPARE(clean.name, "시험 // a,]");
        QVERIFY(readScenario(untidy) == clean);
        QVERIFY(readScenario("\ufeff# it's \"mine\n{\"name\": \"#1\", # last\n}").name == "#1");
    }

    void namesThePlaceAndTheCause() {
        const std::array<std::string, 2> cases[]{
            {" // nothing", "empty"},
            {"{\n  \"name\": \"가나\" 1}", "line 2, column 16|comma"},
            {"{\"a\": NaN, x}", "line 1, column 12"},
            {"{\"name\": \"a\"", "ends too early"},
            {"{} /* open", "ends too early"},
            {"{} {}", "column 4|list"},
            {std::string("{}\0{}", 5), "column 3"},
            {"{,}", "column 2"},
            {"{\"name\": \"\xb0\xa1\"}", "UTF-8"},
            {"{\"name\": \"a\",\n\"name\": \"b\"}", "line 2|\"name\"|duplicate"},
            {R"({"training": {"epochs": 1, "Epochs": 2}})", "training.epochs|duplicate"},
            {R"({"trainig": {}})", "\"trainig\"|is training."},
            {R"({"training": {"micro_bach": 1}})", "training.micro_batch"},
            {R"({"training": 4})", "training: \"4\"|object"},
            {R"({"training": {"micro_batch": [4]}})", "training.micro_batch|whole number"},
            {R"({"training": {"micro_batch": true}})", "training.micro_batch|\"true\""},
            {R"({"training": {"precision": {"fp8": ""}}})", "training.precision"},
            {R"({"training": {"sparsity": 1e-999}})", "training.sparsity"},
            {R"({"training": {"sequence": NaN}})", "training.sequence|NaN"},
            {R"({"training": {"tokens": 1e6, "steps": 5}})", "training.tokens|training.steps"},
            {R"({"training": {"method": "qlora", "frozen_weights": "bf16"}})", "qlora|bf16"},
            {R"({"hardware": {"bandwidth_gb_s": 546}})", "hardware.peak_tflops, hardware.memory_gib|hardware.base"},
            {R"({"hardware": {"base": "gh200", "measured": {"free_memory_gib": 200}}})", "free_memory_gib (200)"},
            {R"({"model": {"family": "vit", "layers": 2, "hidden": 8, "heads": 2, "ffn": 8}})",
             "model.image, model.patch"},
            {R"({"model": {"layers": 2, "hidden": 9, "heads": 2, "ffn": 8, "vocab": 8}})", "model.hidden (9)|head_dim"},
            {R"({"model": {"parameters": 1e9, "layers": 2}})", "model.parameters|model.layers"},
            {R"({"model": "gpt2", "model.latent_kv_rank": 8})", "model.latent_value_dim"},
            {R"({"model": {"config": "no/such/model"}})", "model.config|no/such/model"},
            {R"({"version": 8, "future": true})", "version 8|newer"},
            {R"({"version": 8, "scenarios": [{}], "future": true})", "version 8|newer"},
            {R"({"scenarios": [{}], "view": {"selected": 1}})", "view.selected"},
            {R"({"scenarios": [{}, 7]})", "Scenario 2|object"},
            {listOfDefaults(9), "9 scenarios"},
            {std::string(65, '['), "nesting|64"},
            {listOfDefaults(maxListScenarios + 1), "100,000"},
            {std::string(maxInputBytes + 1, ' '), "64 MiB"},
        };
        for (const auto& [json, cause] : cases) {
            VERIFY_MENTIONS(inputErrorOf([&] { readWorkspace(json); }), cause.c_str());
        }
    }

    void aBadScenarioLeavesTheRestOfAList() {
        const ScenarioList list(R"([{"name": "a", "name": "b"}, {"hardware": "abacus"}, {"name": "c"}])");
        VERIFY_MENTIONS(inputErrorOf([&] { list.at(0); }), "Scenario 1|duplicate");
        VERIFY_MENTIONS(inputErrorOf([&] { list.at(1); }), "Scenario 2|abacus");
        QCOMPARE(list.at(2).name, "c");
        QCOMPARE(ScenarioList(listOfDefaults(maxListScenarios)).size(), maxListScenarios);
    }

    void explicitKeysWinOverDefaults() {
        const Scenario scenario =
            readScenario(R"({"cluster": {"devices": 1}, "hardware": "dgx-gh200", "model": "gpt-oss-20b",
            "training": {"loss": "plain", "frozen_weights": "bf16", "software": "torchtune"}})");
        QCOMPARE(scenario.training.loss, Loss::Plain);
        QCOMPARE(scenario.training.states, States::Bf16);
        QCOMPARE(scenario.training.frozenWeights, WeightFormat::Bf16);
        QCOMPARE(scenario.cluster.devices, 1);
    }

    void overridesActAsIfWrittenInTheFile() {
        const struct {
            const char* file;
            std::vector<std::string> overrides;
            const char* same;
        } cases[]{
            {"{}",
             {"hardware.bandwidth_gb_s=1", "hardware = GH200", "hardware.bandwidth_gb_s=546"},
             R"({"hardware": {"base": "gh200", "bandwidth_gb_s": 546}})"},
            {R"({"hardware": "dgx-gh200"})", {R"(hardware={"base": "h200"})"}, R"({"hardware": "h200"})"},
            {R"({"training": {"loss": "plain"}})",
             {"training.software=unsloth"},
             R"({"training": {"loss": "plain", "software": "unsloth"}})"},
            {R"({"training": {"tokens": 100}})",
             {"training.steps=5", "name=a=b"},
             R"({"name": "a=b", "training": {"steps": 5}})"},
            {R"({"training": {"frozen_weights": "bf16"}})",
             {"training.method=qlora"},
             R"({"training": {"frozen_weights": "nf4"}})"},
            {R"({"model": {"parameters": 3e10, "active_parameters": 3e9}})",
             {"model.parameters=60B"},
             R"({"model": {"parameters": 6e10, "active_parameters": 3e9}})"},
            {R"({"model": {"config": "gone"}})", {"model=gpt2"}, R"({"model": "gpt2"})"},
            {R"({"model": {"layers": 2, "hidden": 64, "heads": 2, "ffn": 8, "vocab": 8}})",
             {"model.heads=4", "model.gated=false"},
             R"({"model": {"layers": 2, "hidden": 64, "heads": 4, "ffn": 8, "vocab": 8, "gated": false}})"},
        };
        for (const auto& each : cases) {
            QCOMPARE(writeScenario(overridden(each.file, each.overrides)), writeScenario(readScenario(each.same)));
        }
        QCOMPARE(overridden(writeScenario(defaultScenario()), {"training.software=unsloth"}).training.loss,
                 Loss::Chunked);
        VERIFY_MENTIONS(inputErrorOf([] { overridden("{}", {"fp8"}); }), "--set|KEY=VALUE");
    }

    void overridesOfASavedFileAgreeWithTheWindow() {
        const std::array<const char*, 3> cases[]{
            {"{}", "hardware", "dgx-gh200"},
            {R"({"hardware": "dgx-gh200"})", "hardware", "spark"},
            {R"({"hardware": "dgx-gh200", "cluster": {"tensor_parallel": 8}})", "hardware", "h100"},
            {R"({"cluster": {"devices": 2}})", "hardware", "dgx-gh200"},
            {"{}", "model", "gpt-oss-120b"},
            {R"({"model": "gpt-oss-20b"})", "model", "gpt2"},
            {R"({"model": "gpt-oss-20b"})", "model.parameters", "13B"},
            {R"({"model": "resnet-50"})", "model", "gpt2"},
            {R"({"training": {"method": "qlora"}})", "model", "gpt-oss-20b"},
        };
        for (const auto& [file, key, value] : cases) {
            Scenario edited = readScenario(file);
            const std::string saved = writeScenario(edited);
            applySetting(edited, key, value);
            QCOMPARE(writeScenario(overridden(saved, {std::string(key) + '=' + value})), writeScenario(edited));
        }
        QCOMPARE(overridden(writeScenario(defaultScenario()), {"hardware.base=dgx-gh200"}).cluster.devices, 256);
    }

    void measurementsBecomeSharesThatFollowEdits() {
        const Device device =
            overridden(R"({"hardware": {"peak_tflops": {"bf16": 100}, "bandwidth_gb_s": 200, "memory_gib": 16,
            "rental_usd_per_hour": [1, 2], "notes": ["n"], "sources": [],
            "measured": {"matmul_tflops": {"bf16": [60, 80]}, "bandwidth_gb_s": 150, "free_memory_gib": 15}}})",
                       {"hardware.bandwidth_gb_s=400", "hardware.memory_gib=32"})
                .hardware;
        COMPARE_NEAR(*device.achieved.matmul[Precision::Bf16], 0.7, 1e-12);
        QCOMPARE(device.achieved.bandwidth, 0.75);
        QCOMPARE(device.reserveGib, 1.0);
        QCOMPARE(device.rentalUsdPerHour, 1.5);
        QVERIFY(readDevice(writeDevice(device)) == device);
    }

    void importsAConfigByPathOrDirectly() {
        const QTemporaryDir temporary;
        const fs::path folder = fs::path(temporary.path().toStdString()) / "내 모델";
        fs::create_directory(folder);
        std::ofstream(folder / "config.json") << tinyConfig;
        std::ofstream(folder / "../job.json") << R"({"model": {"config": "내 모델"}})";

        const Workspace workspace = workspaceIn(folder / "../job.json");
        QCOMPARE(workspace.selected().model.name, "내 모델");
        // Two embeddings of 100 x 64, a norm, and two layers of 4 x 64 x 64 + 3 x 64 x 128 + 2 x 64.
        QCOMPARE(countParameters(workspace.selected().model.shape).total, 95040.0);
        QVERIFY(workspaceIn(folder / "config.json") == workspace);
        fs::remove_all(folder);
        QVERIFY(readWorkspace(writeWorkspace(workspace)) == workspace);
        QVERIFY_THROWS_EXCEPTION(UnsupportedModelType,
                                 readWorkspace(R"([{"model": {"config": {"model_type": "rwkv"}}}])"));
    }

    void theShapeOfEveryPresetRoundTrips() {
        for (const ModelPreset& preset : modelPresets()) {
            Scenario scenario = defaultScenario();
            scenario.model = preset.model;
            scenario.model.source = isTransformer(preset.model.shape) ? ModelSource::Shape : ModelSource::Preset;
            QVERIFY2(readScenario(writeScenario(scenario)) == scenario, preset.id.c_str());
        }
    }

    void randomWorkspacesRoundTrip() {
        std::mt19937_64 random(3);
        for (int round = 0; round < 100; ++round) {
            const Workspace workspace = randomWorkspace(random);
            const std::string json = writeWorkspace(workspace);
            QVERIFY2(readWorkspace(json) == workspace, json.c_str());
        }
    }

    void versionOneStillOpens() {
        const Workspace workspace = workspaceIn(sourcePath("tests/fixtures/workspace-v1.ridgepoint"));
        QCOMPARE(workspace.entries.size(), 3U);
        QVERIFY(workspace.view == View({Tab::Sweep, 1, 2, {"tokens_per_s", {"training.micro_batch=1,2,4"}}}));
        const auto& [first, colour, visible] = workspace.entries[0];
        QCOMPARE(first.name, "<b>R&D</b> 스파크");
        QCOMPARE(first.hardware.bandwidthGbS, 546.0);
        QCOMPARE(first.training.frozenWeights, WeightFormat::Nf4);
        QCOMPARE(first.calibration->timeFactor, 1.25);
        QCOMPARE(colour, 4);
        QVERIFY(!visible);
        QCOMPARE(workspace.selected().hardware.name, "Prototype");
        QCOMPARE(countParameters(workspace.selected().model.shape).total, 671026404352.0); // DeepSeek-V3 in PyTorch
        QCOMPARE(workspace.entries[2].scenario.model.activeParameters, 3e9);
        QCOMPARE(workspace.entries[2].scenario.cluster.tensorParallel, 4);
    }

    void versionTwoStillOpens() {
        const Workspace workspace = workspaceIn(sourcePath("tests/fixtures/workspace-v2.ridgepoint"));
        const Scenario& scenario = workspace.selected();
        QCOMPARE(trainerOf(scenario).id, "axolotl");
        QCOMPARE(scenario.hardware.platform, Platform::Rocm);
        QCOMPARE(scenario.hardware.peerLinkDevices, 2);
        const Training& training = scenario.training;
        QCOMPARE(training.frozenWeights, WeightFormat::Mxfp4);
        QCOMPARE(training.padding, Padding::Rows);
        QCOMPARE(training.alsoTrain, EnumSet<End>::of(End::Head));
        QCOMPARE(training.loraDropout, 0.05);
        QCOMPARE(training.expertKernel, ExpertKernel::Loop);
        QVERIFY(training.upcast && !training.loraExperts && !training.quantizeExperts);
    }

    void aWorkspaceOfVersion3OpensWhole() {
        const Workspace workspace = workspaceIn(sourcePath("tests/fixtures/workspace-v3.ridgepoint"));
        const Scenario& stack = workspace.entries.at(0).scenario;
        QCOMPARE(countParameters(stack.model.shape).total, 34660610688.0); // Qwen3.5 35B-A3B in PyTorch
        QCOMPARE(stack.model.shape.towerParameters, 446571248);
        QCOMPARE(stack.training.scan, ScanKernel::Plain);
        QCOMPARE(stack.training.expertAdapters, ExpertAdapters::Routed);
        QCOMPARE(stack.training.loraTargets, EnumSet<LoraTarget>::of(LoraTarget::Query, LoraTarget::Other));
        QCOMPARE(stack.cluster.expertParallel, 4);
        QCOMPARE(stack.cluster.contextParallel, 2);
        QCOMPARE(modelLabel(workspace.entries.at(1).scenario.model), "Gemma 4 E2B scaled to 6B");
        QCOMPARE(workspace.entries.at(2).scenario.model.standInFor, "rwkv");
        QCOMPARE(workspace.entries.at(3).scenario.model.checkpointFormat, WeightFormat::Fp8);
    }

    void aWorkspaceOfVersion4OpensWhole() {
        const Workspace workspace = workspaceIn(sourcePath("tests/fixtures/workspace-v4.ridgepoint"));
        const Scenario& generation = workspace.entries.at(0).scenario;
        QCOMPARE(generation.job, Job::Generation);
        QVERIFY(generation.generation ==
                Generation({3, ServedFormat::GgufQ4KM, CacheFormat::Fp8, 6, 600, 1000, 200, 300, 900}));
        const Scenario& grpo = workspace.entries.at(1).scenario;
        QCOMPARE(grpo.job, Job::Grpo);
        QVERIFY(grpo.rl == Rl({4, true, false, true, 0.4}));
        QVERIFY(workspace.entries.at(2).scenario.job == Job::Dpo && !workspace.entries.at(2).scenario.rl.reference);
    }

    void aWorkspaceOfVersion5OpensWhole() {
        const Workspace workspace = workspaceIn(sourcePath("tests/fixtures/workspace-v5.ridgepoint"));
        QVERIFY(workspace.entries.at(0).scenario.costs == Costs({0.15, 3, 10, Payment::Buy, 1}));
        QCOMPARE(workspace.entries.at(2).scenario.costs.payment, Payment::Rent);
        QCOMPARE(workspace.view.tab, Tab::Payback);
        QCOMPARE(workspace.view.sweep.result, "speedup");
    }

    void aWorkspaceOfVersion6OpensWhole() {
        const View view = workspaceIn(sourcePath("tests/fixtures/workspace-v6.ridgepoint")).view;
        QCOMPARE(view.tab, Tab::MemoryTimeline);
        QVERIFY(view.charts[Tab::Roofline] ==
                ChartEdits({"Spark & GH200",
                            "",
                            false,
                            true,
                            {{"roof.fp8", true}, {"scenario2.loss", false}},
                            {AxisRange{0.5, 5000}, AxisRange{0.1, 2000}},
                            9.5,
                            Background::Transparent,
                            {{"scenario1.matmuls", {3, 4.5}}},
                            {{"Most of the time", "", {1300, 82}, {-2, 8}, "scenario1.matmuls"}}}));
        QVERIFY(view.report ==
                ReportEdits({"Plan B", "Platform team", EnumSet<ReportSection>::of(ReportSection::Charts)}));
    }

    void aWorkspaceOfVersion7OpensWhole() {
        const Workspace workspace = workspaceIn(sourcePath("tests/fixtures/workspace-v7.ridgepoint"));
        QCOMPARE(workspace.view.tab, Tab::Sandbox);
        QVERIFY(workspace.view.sandbox == Sandbox({SandboxOperation::MatrixVector, 300, 200, 100, Precision::Fp8}));
        QVERIFY(readWorkspace(writeWorkspace(workspace)) == workspace);
    }

    void everyExampleIsListedAndOpens() {
        const auto isExample = [](const EmbeddedFile& file) { return file.name.starts_with("examples/"); };
        QCOMPARE(std::ssize(examples()), std::ranges::count_if(embeddedFiles(), isExample));
        for (const Example& example : examples()) {
            QVERIFY2(readWorkspace(example.json).entries.size() > 1, example.title.english());
        }
    }

    void mutatedInputIsReadOrRefused() {
        std::vector<std::string> seeds{writeScenario(defaultScenario())};
        for (const char* folder : {"tests/fuzz/seeds", "resources/examples"}) {
            for (const fs::directory_entry& entry : fs::directory_iterator(sourcePath(folder))) {
                seeds.push_back(readInputFile(entry.path()));
            }
        }
        std::ranges::sort(seeds);
        std::mt19937_64 random(4);
        for (int round = 0; round < 2000; ++round) {
            std::string input = seeds[random() % seeds.size()];
            for (auto left = 1 + random() % 3; left > 0; --left) {
                mutate(input, random);
            }
            const std::string fault = exerciseReaders(input);
            QVERIFY2(fault.empty(), qPrintable(QString::fromStdString(fmt::format("{}: {}", fault, input))));
        }
    }
};

QTEST_APPLESS_MAIN(ScenarioFileTest)
#include "scenario_file_test.moc"

#include "core/explain/warnings.h"
#include "core/settings/setting_table.h"
#include "core/settings/trainer_defaults.h"
#include "core/settings/trainer_switches.h"
#include "tests/support/core/near.h"
#include "tests/support/core/scenarios.h"
#include "tests/support/core/workspaces.h"

#include <span>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

using Words = std::vector<std::string>;

/// "software=trl method=full", each a key under `training` unless it names its object.
Words assignments(const QString& settings) {
    Words all;
    for (const QString& one : settings.split(' ', Qt::SkipEmptyParts)) {
        all.push_back(
            (settingOrNull(one.section('=', 0, 0).toStdString()) != nullptr ? one : "training." + one).toStdString());
    }
    return all;
}

Scenario with(const QString& settings) {
    return scenarioWith(assignments(settings));
}

/// One at a time, as in the form.
Scenario edited(Scenario scenario, const QString& settings) {
    for (const std::string& one : assignments(settings)) {
        applySetting(scenario, one.substr(0, one.find('=')), one.substr(one.find('=') + 1));
    }
    return scenario;
}

QString warningsOf(const Scenario& scenario) {
    QString all;
    for (const Warning& warning : warnings(scenario, estimate(scenario))) {
        all += QString::fromStdString(warning.sentence) + '\n';
    }
    return all;
}

} // namespace

class TrainersTest : public QObject {
    Q_OBJECT

private slots:
    void everyRuleNamesASettingAndOneOfItsValues() {
        for (const Trainer& trainer : std::span(trainers()).subspan(1)) {
            QVERIFY(!trainer.version.empty() && trainer.source.starts_with("https://"));
            for (const TrainerRule& rule : trainer.rules) {
                for (const auto& [key, value] : rule.defaults) {
                    QCOMPARE(spellSetting(findSetting(key), parseSetting(findSetting(key), value)), value);
                }
                for (const auto& [name, text] : rule.switches) {
                    const std::size_t equals = name.find('=');
                    const Setting& setting = findSetting(name.substr(0, equals));
                    const std::string value = equals == std::string::npos ? "" : name.substr(equals + 1);
                    QVERIFY2(value.empty() || spellSetting(setting, parseSetting(setting, value)) == value,
                             name.c_str());
                }
            }
        }
    }

    void aTrainerBringsItsDefaults_data() {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QString>("defaults");
        const auto row = [](const char* job, const char* defaults) { QTest::newRow(job) << job << defaults; };
        row("software=transformers",
            "kernels=eager states=fp32 attention=flash checkpointing=none optimizer_kernel=fused");
        row("software=transformers method=full", "states=bf16");
        row("software=transformers method=full cluster.devices=2 cluster.sharding=zero3", "states=mixed");
        row("software=transformers average_sequence=300", "padding=batch attention=masked");
        row("software=transformers average_sequence=300 micro_batch=1", "attention=flash");
        row("software=transformers model=gpt-oss-20b", "frozen_weights=bf16 lora_experts=false");
        row("software=transformers model=deepseek-v3", "frozen_weights=bf16");
        row("software=trl method=full", "states=fp32 checkpointing=full loss=chunked micro_batch=8 sequence=1024");
        row("software=trl method=qlora", "states=bf16 upcast=false lora_targets=q,v double_quantization=false");
        row("software=unsloth",
            "kernels=fused padding=packed optimizer=adamw-8bit checkpointing=full offload=activations");
        row("software=unsloth sequence=256", "offload=none");
        row("software=unsloth checkpointing=none", "offload=none");
        row("software=unsloth method=full", "states=bf16");
        row("software=unsloth model=gpt-oss-120b", "frozen_weights=mxfp4 quantize_experts=true");
        row("software=axolotl", "micro_batch=1 sequence=512 checkpointing=none");
        row("software=axolotl average_sequence=600", "sequence=2048");
        row("software=llama-factory method=full", "states=fp32 checkpointing=full lora_rank=8");
        row("software=torchtune", "kernels=eager checkpointing=full states=bf16");
        row("software=nemo", "fp32_gradients=true attention=cudnn loss=fused");
        row("software=automodel", "kernels=eager loss=plain states=bf16");
        row("software=torchtitan method=full", "states=fp32 cluster.sharding=zero3");
    }

    void aTrainerBringsItsDefaults() {
        QFETCH(QString, job);
        QFETCH(QString, defaults);
        const Scenario scenario = with(job);
        for (const QString& one : defaults.split(' ')) {
            QVERIFY2(edited(scenario, one) == scenario, qPrintable(one));
        }
        QCOMPARE(lackedByTrainer(scenario).size(), 0);
    }

    void aKeyThatIsGivenWins() {
        const Training given = with("software=trl states=mixed checkpointing=none micro_batch=2").training;
        QCOMPARE(given.states, States::Mixed);
        QCOMPARE(given.checkpointing, Checkpointing::None);
        QCOMPARE(given.microBatch, 2);
        QCOMPARE(with("software=transformers method=full states=bf16 offload=optimizer").training.states, States::Bf16);
        const std::string typed = R"({"training": {"software": "unsloth", "checkpointing": "full"}})";
        QCOMPARE(readScenario(typed, {.overrides = {"training.software=transformers"}}).training.checkpointing,
                 Checkpointing::Full);
    }

    void defaultsFollowAnEditAndChoicesStay() {
        const Scenario unsloth = with("software=unsloth");
        QVERIFY(edited(unsloth, "method=full") == with("software=unsloth method=full"));
        QVERIFY(edited(unsloth, "checkpointing=none checkpointing=full") == unsloth);
        QVERIFY(edited(unsloth, "software=none") == with(""));
        QCOMPARE(edited(unsloth, "model=gpt-oss-20b software=transformers").training.frozenWeights, WeightFormat::Bf16);
        QCOMPARE(edited(unsloth, "states=mixed method=full").training.states, States::Mixed);
        QCOMPARE(edited(unsloth, "optimizer=sgd software=trl").training.optimizer, Optimizer::Sgd);
    }

    void anotherTrainerKeepsTheJob() {
        const Training moved = edited(with("software=unsloth method=qlora"), "software=axolotl").training;
        QCOMPARE(edited(with("software=unsloth method=qlora"), "method=full software=trl method=lora")
                     .training.frozenWeights,
                 WeightFormat::Nf4);
        QCOMPARE(moved.sequence, 2048);
        QCOMPARE(moved.microBatch, 4);
        QCOMPARE(moved.frozenWeights, WeightFormat::Nf4);
    }

    void aSavedDefaultDoesNotStandInAnOverridesWay() {
        const std::string saved = writeScenario(with("software=unsloth"));
        for (const char* change : {"method=full", "software=transformers", "model=gpt-oss-20b", "checkpointing=none"}) {
            QVERIFY2(readScenario(saved, {.overrides = assignments(change)}) ==
                         edited(with("software=unsloth"), change),
                     change);
        }
    }

    void versionOneKeepsItsJob() {
        QCOMPARE(readScenario(R"({"version": 1, "training": {"software": "trl"}})").training.sequence, 2048);
        const std::string job = R"({"model": "mixtral-8x7b", "training": {"software": "transformers"}})";
        QVERIFY(!readScenario(job).training.loraExperts);
        QVERIFY(readWorkspace(R"({"version": 1, "scenarios": [)" + job + "]}").selected().training.loraExperts);
    }

    void whatIsLackingGetsAWarning_data() {
        QTest::addColumn<QString>("job");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* job, const char* says) { QTest::newRow(job) << job << says; };
        row("software=unsloth cluster.devices=2 cluster.tensor_parallel=2",
            "Unsloth has no switch for “Tensor parallel: 2”");
        row("software=unsloth offload=optimizer,activations", "Unsloth has no switch for “Offload: Optimizer”");
        row("software=llm.c", "llm.c has no switch for “Method: LoRA”");
        row("software=llm.c method=full precision=fp4", "“Precision: FP4”");
        row("software=transformers kernels=tuned", "Hand-tuned");
        row("software=transformers model=gpt-oss-20b frozen_weights=mxfp4", "“Frozen weights: MXFP4”");
        row("software=transformers model=gpt-oss-120b", "unpacks the weights to BF16, which makes them 218 GiB");
        row("software=transformers model=qwen3-30b-a3b method=qlora", "does not quantize the experts");
        row("software=transformers model=mixtral-8x7b lora_targets=up", "LoRA trains nothing");
        row("software=trl", "set dtype to bfloat16");
        row("software=nemo hardware=mi300x", "needs CUDA");
        row("attention=cudnn hardware=mi300x", "cuDNN does not run on this device");
        row("hardware=t4", "FlashAttention-2 does not run on this device");
        row("kernels=fused hardware=m4-max", "Triton");
        row("hardware.achieved.bf16=1.77", "221 TFLOP/s is far above the peak");
    }

    void whatIsLackingGetsAWarning() {
        QFETCH(QString, job);
        QFETCH(QString, says);
        QVERIFY2(warningsOf(with(job)).contains(says), qPrintable(warningsOf(with(job))));
    }

    void switchesAreInTheTrainersOwnWords() {
        const auto switches = [](const QString& job, const QString& change) {
            return switchesBetween(with(job), edited(with(job), change));
        };
        QCOMPARE(switches("software=unsloth", "checkpointing=none"), Words{"use_gradient_checkpointing=False"});
        QCOMPARE(switches("software=unsloth", "offload=none"), Words{"use_gradient_checkpointing=True"});
        QCOMPARE(switches("software=axolotl", "micro_batch=2 lora_targets=q,v"),
                 (Words{"micro_batch_size: 2", "lora_target_modules: [q_proj, v_proj]"}));
        QCOMPARE(switches("software=trl", "also_train=head"), Words{R"(lora_modules_to_save=["lm_head"])"});
        QCOMPARE(switches("software=llama-factory", "checkpointing=none"),
                 Words{"disable_gradient_checkpointing: true"});
        QCOMPARE(switches("software=nemo accumulation=2", "micro_batch=8"),
                 (Words{"train.micro_batch_size=8", "train.global_batch_size=16"}));
        QCOMPARE(switches("software=llama-factory method=full lora_targets=q", "method=lora"),
                 (Words{"finetuning_type: lora", "lora_rank: 8", "lora_target: q_proj"}));
        QCOMPARE(switches("software=trl checkpointing=none", "software=axolotl"),
                 (Words{"micro_batch_size: 8", "sequence_len: 1024", "lora_target_modules: [q_proj, v_proj]"}));
        QCOMPARE(switches("", "checkpointing=full"), Words{});
    }
};

QTEST_APPLESS_MAIN(TrainersTest)
#include "trainers_test.moc"

#include "core/recipes/recipe_draft.h"
#include "core/recipes/recipe_writing.h"
#include "core/scenario/conflicts.h"
#include "tests/support/core/imports.h"
#include "tests/support/core/input_error_of.h"
#include "tests/support/core/near.h"
#include "tests/support/core/random_scenario.h"
#include "tests/support/core/scenarios.h"

#include <QRegularExpression>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

QString written(const char* trainer, const std::vector<std::string>& settings) {
    return QString::fromStdString(writeRecipe(scenarioWith(settings), findWritableFormat(trainer)));
}

QStringList withoutComments(const QString& text) {
    return text.split('\n', Qt::SkipEmptyParts).filter(QRegularExpression("^[^#]"));
}

QString changesFor(const std::string& recipe, const std::vector<std::string>& settings) {
    const OpenedRecipe opened{sourcesOf({recipe}).recipe, imported({recipe}).scenario.model};
    return QString::fromStdString(writeRecipeChanges(imported({recipe}, settings).scenario, opened));
}

/// The comments as one line, however they were wrapped.
QString commentsOf(const std::string& text) {
    return QString::fromStdString(text).split('\n').filter(QRegularExpression("^#")).join(' ').remove('#').simplified();
}

/// The keys in which the job that comes back differs, though no comment says so.
std::string silentChanges(const Scenario& target, const Scenario& back, const QString& comments) {
    std::string keys;
    for (const Setting& setting : allSettings()) {
        const bool isOfTheJob =
            (describesJob(setting) && setting.section != Section::Model) || setting.key.starts_with("cluster.");
        const bool isLeftToTheTrainer = setting.get(target) == SettingValue("auto");
        const bool isSaid = comments.contains(QString::fromStdString("- " + setting.label.text() + ": "));
        const auto spelled = [&setting](const Scenario& scenario) { // only some models have other projections
            return QString::fromStdString(spellSetting(setting, setting.get(scenario)))
                .remove(QRegularExpression("\\+?other"));
        };
        if (isOfTheJob && !setting.whyIdle(target) && !setting.whyIdle(back) && !isLeftToTheTrainer && !isSaid &&
            spelled(target) != spelled(back)) {
            keys += setting.key + ' ';
        }
    }
    return keys;
}

} // namespace

class RecipeWritingTest : public QObject {
    Q_OBJECT

private slots:
    void writesEachTrainersKeys_data() {
        QTest::addColumn<QString>("lines");
        QTest::newRow("axolotl")
            << "base_model: \"Qwen/Qwen3-8B\"\n|adapter: qlora\n|load_in_4bit: true\n|lora_r: 32\n|"
               "micro_batch_size: 2\n|sequence_len: 4096\n|num_epochs: 2\n";
        QTest::newRow("llama-factory") << "finetuning_type: lora\n|quantization_bit: 4\n|lora_rank: 32\n|"
                                          "per_device_train_batch_size: 2\n|cutoff_len: 4096\n|do_train: true\n";
        QTest::newRow("trl") << "use_peft: true\n|load_in_4bit: true\n|lora_r: 32\n|max_length: 4096\n|trl sft";
        QTest::newRow("torchtune") << "model:\n  _component_: torchtune.models.qwen3.qlora_qwen3_8b_base\n|"
                                      "  lora_rank: 32\n|batch_size: 2\n|tokenizer:\n  max_seq_len: 4096\n";
        QTest::newRow("unsloth")
            << "from_pretrained(\n    model_name=\"Qwen/Qwen3-8B\",\n|load_in_4bit=True,|    r=32,|"
               "max_seq_length=4096,|SFTConfig(|per_device_train_batch_size=2,";
    }

    void writesEachTrainersKeys() {
        QFETCH(QString, lines);
        const char* trainer = QTest::currentDataTag();
        VERIFY_MENTIONS(written(trainer, {"model=qwen3-8b", std::string("training.software=") + trainer,
                                          "training.method=qlora", "training.lora_rank=32", "training.micro_batch=2",
                                          "training.sequence=4096", "training.epochs=2"}),
                        lines);
    }

    void saysWhatATrainerCannotExpress() {
        const QString text = written("axolotl", {"training.software=axolotl", "training.precision=fp4"});
        VERIFY_MENTIONS(commentsOf(text.toStdString()), "cannot express|FP4|in place of");
        QVERIFY(!written("axolotl", {"training.software=axolotl"}).contains("cannot express"));
    }

    void refusesAJobThatTheTrainerLacks() {
        VERIFY_MENTIONS(inputErrorOf([] { written("trl", {"job=generation"}); }), "TRL|Generation");
        VERIFY_MENTIONS(inputErrorOf([] { written("llama-factory", {"job=grpo"}); }), "LLaMA-Factory|GRPO");
        VERIFY_MENTIONS(inputErrorOf([] { written("trl", {"model=resnet-50"}); }), "language models");
        VERIFY_MENTIONS(inputErrorOf([] { written("keras", {}); }), "keras|axolotl");
    }

    void readingItBackGivesTheSameJob_data() {
        QTest::addColumn<QString>("trainer");
        for (const char* trainer : {"axolotl", "llama-factory", "trl", "torchtune"}) {
            QTest::newRow(trainer) << trainer;
        }
    }

    void readingItBackGivesTheSameJob() {
        QFETCH(QString, trainer);
        const RecipeFormat& format = findWritableFormat(trainer.toStdString());
        std::mt19937_64 random(15);
        int exact = 0;
        for (int round = 0; round < 150; ++round) {
            const Scenario scenario = randomScenario(random);
            std::string text;
            if (!inputErrorOf([&] { text = writeRecipe(scenario, format); }).isEmpty()) {
                continue;
            }
            const Scenario target = asRunBy(format, scenario);
            const Scenario back = readSettings(sourcesOf({text}).recipe, target).scenario;
            const std::string silent = silentChanges(target, back, commentsOf(text));
            QVERIFY2(silent.empty(), fmt::format("{}\n{}", silent, text).c_str());
            if (!isConsistent(back)) {
                continue;
            }
            // Few random jobs are within a trainer's reach, but this one is.
            const std::string first = std::exchange(text, writeRecipe(back, format));
            QVERIFY2(!commentsOf(text).contains("cannot express"), (first + text).c_str());
            const Estimate again = estimate(readSettings(sourcesOf({text}).recipe, back).scenario);
            QVERIFY2(isNear(again.trainingTime.value, estimate(back).trainingTime.value, 1e-9), text.c_str());
            QVERIFY2(isNear(again.memory.reserved.value, estimate(back).memory.reserved.value, 1e-9), text.c_str());
            ++exact;
        }
        QVERIFY2(exact >= 50, qPrintable(QString::number(exact)));
    }

    void theModelComesBackByItsName() {
        for (const char* trainer : {"axolotl", "llama-factory", "trl", "torchtune"}) {
            const Scenario back = imported({written(trainer, {"model=llama-3.2-3b"}).toStdString()}).scenario;
            QCOMPARE(unmetSettings(back, "model=llama-3.2-3b method=lora micro_batch=4"), "");
        }
    }

    void aModelsNameStaysText() {
        Scenario scenario = scenarioWith({"model.layers=3"});
        scenario.model.name = "a\"\nrl: ppo # {model}; x: ${y}'";
        for (const RecipeFormat* format : writableFormats()) {
            const std::string text = writeRecipe(scenario, *format);
            QVERIFY2(text.find("\nrl: ppo") == std::string::npos && text.find("\nx") == std::string::npos,
                     text.c_str());
        }
        VERIFY_MENTIONS(QString::fromStdString(writeRecipe(scenario, findWritableFormat("axolotl"))),
                        "base_model: \"a\\\"|ppo # {model}; x: ${y}'\"");
    }

    void showsOnlyTheLinesToChange() {
        const std::string recipe = "base_model: Qwen/Qwen3-8B\nadapter: qlora\nload_in_4bit: true\nlora_r: 16\n"
                                   "micro_batch_size: 1\ngradient_accumulation_steps: 8\nlearning_rate: 2e-4\n";
        VERIFY_MENTIONS(changesFor(recipe, {}), "already|advice");
        QCOMPARE(withoutComments(changesFor(recipe, {"training.lora_rank=64", "training.checkpointing=full"})),
                 QStringList({"lora_r: 64  # was 16", "gradient_checkpointing: true  # new"}));
        QCOMPARE(withoutComments(changesFor(recipe, {"training.frozen_weights=bf16"})),
                 QStringList({"adapter: lora  # was qlora", "load_in_4bit: false  # was true"}));
        VERIFY_MENTIONS(changesFor(recipe, {"cluster.devices=2", "cluster.sharding=zero3"}),
                        "torchrun|stage: 3|train_batch_size: auto");
    }

    void whatStandsInTheWayIsRemoved_data() {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QString>("expected");
        const QString base = "base_model: Qwen/Qwen3-8B\n";
        QTest::newRow("training.sequence=2048") << "model_name_or_path: Qwen/Qwen3-8B\nmax_seq_length: 512\n"
                                                << "max_length: 2048|Remove max_seq_length";
        QTest::newRow("training.precision=bf16") << base + "fp16: true\n"
                                                 << "bf16: true|Remove fp16";
        QTest::newRow("training.accumulation=4") << base + "batch_size: 16\n"
                                                 << "steps: 4|Remove batch_size";
        QTest::newRow("training.kernels=eager") << base + "liger_rms_norm: true\nliger_glu_activation: true\n"
                                                << "Remove liger_rms_norm|Remove liger_glu_activation";
        QTest::newRow("cluster.sharding=zero2")
            << base + "fsdp_version: 2\nfsdp_config: {reshard_after_forward: true}\n"
            << "fsdp_config:\n  reshard_after_forward: false";
        QTest::newRow("training.offload=none")
            << base + "deepspeed: zero3_offload.json\n"
            << "# In zero3_offload.json:\n# Remove zero_optimization.offload_optimizer";
    }

    void whatStandsInTheWayIsRemoved() {
        QFETCH(QString, recipe);
        QFETCH(QString, expected);
        const QString changes = changesFor(recipe.toStdString(), {QTest::currentDataTag()});
        VERIFY_MENTIONS(changes, expected);
        QVERIFY2(!changes.contains("cannot") && !changes.contains("deepspeed:"), qPrintable(changes));
    }

    void anInstructModelStaysOne() {
        const std::string recipe = "base_model: Qwen/Qwen2.5-3B-Instruct\n";
        const Scenario scenario = imported({recipe}).scenario;
        const OpenedRecipe opened{sourcesOf({recipe}).recipe, scenario.model};
        VERIFY_MENTIONS(QString::fromStdString(writeRecipe(scenario, findWritableFormat("unsloth"), opened)),
                        "Qwen/Qwen2.5-3B-Instruct");
    }
};

QTEST_APPLESS_MAIN(RecipeWritingTest)
#include "recipe_writing_test.moc"

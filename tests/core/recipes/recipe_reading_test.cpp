#include "core/recipes/recipe_model.h"
#include "tests/support/core/imports.h"
#include "tests/support/core/input_error_of.h"

#include <QTemporaryDir>

#include <fstream>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

const std::string axolotl = "base_model: Qwen/Qwen3-8B\n";
const std::string llamaFactory = "model_name_or_path: Qwen/Qwen3-8B\ndo_train: true\ntemplate: qwen3\n";
const std::string trl = "model_name_or_path: Qwen/Qwen3-8B\n";

std::string torchtune(const std::string& builder, const std::string& rest) {
    return "optimizer:\n  _component_: torch.optim.AdamW\n  fused: True\nmodel:\n  _component_: torchtune.models." +
           builder + '\n' + rest;
}

QString joined(const std::vector<std::string>& sentences) {
    return QString::fromStdString(commaList(sentences));
}

std::string repeated(const std::string& text, int times) {
    return QByteArray::fromStdString(text).repeated(times).toStdString();
}

std::filesystem::path writeIn(const QTemporaryDir& folder, const std::string& name, const std::string& text) {
    const std::filesystem::path file = std::filesystem::path(folder.path().toStdString()) / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file) << text;
    return file;
}

Scenario importedFile(const std::filesystem::path& file) {
    ImportSources sources;
    sources.recipe = readRecipe(readInputFile(file), file).value_or(Recipe());
    return importJob(sources).scenario;
}

using Texts = std::vector<std::string>;

void addJob(const char* name, const Texts& texts, const char* expected) {
    QTest::newRow(name) << texts << expected;
}

} // namespace

class RecipeReadingTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatARecipeSaysAndMeans_data() {
        QTest::addColumn<Texts>("texts");
        QTest::addColumn<QString>("expected");
        addJob("axolotl's silence", {axolotl},
               "model=qwen3-8b software=axolotl method=full micro_batch=1 sequence=512 epochs=1 checkpointing=none "
               "states=bf16 padding=batch");
        addJob("axolotl QLoRA",
               {axolotl + "adapter: qlora\nload_in_4bit: true\nlora_r: 32\nlora_target_linear: true\n"
                          "sequence_len: 4096\nsample_packing: true\npad_to_sequence_len: true\nmicro_batch_size: 2\n"
                          "gradient_accumulation_steps: 4\nnum_epochs: 3\noptimizer: paged_adamw_8bit\n"
                          "gradient_checkpointing: true\nflash_attention: true\n"},
               "method=lora frozen_weights=nf4 lora_rank=32 lora_targets=all sequence=4096 padding=rows micro_batch=2 "
               "accumulation=4 epochs=3 optimizer=adamw-8bit checkpointing=full attention=flash");
        addJob("axolotl's whole batch", {axolotl + "batch_size: 32\nmicro_batch_size: 4\npad_to_sequence_len: yes\n"},
               "accumulation=8 padding=fixed");
        addJob("axolotl DPO", {axolotl + "rl: dpo\nadapter: lora\nlora_modules_to_save:\n- embed_tokens\n- lm_head\n"},
               "job=dpo lora_targets=q,v also_train=embedding,head");
        addJob("FSDP", {axolotl + "fsdp:\n  - full_shard\nfsdp_config:\n  fsdp_offload_params: true\n"},
               "cluster.sharding=zero3 offload=optimizer,weights,gradients");
        addJob("LLaMA-Factory's silence", {llamaFactory},
               "software=llama-factory method=lora lora_rank=8 lora_targets=all micro_batch=8 sequence=2048 epochs=3 "
               "checkpointing=full");
        addJob("LLaMA-Factory pre-training",
               {llamaFactory + "stage: pt\nfinetuning_type: full\ncutoff_len: 1024\nflash_attn: disabled\n"
                               "disable_gradient_checkpointing: true\n"},
               "method=full states=fp32 padding=rows sequence=1024 attention=naive checkpointing=none");
        addJob("LLaMA-Factory ORPO",
               {llamaFactory + "stage: dpo\npref_loss: orpo\nquantization_bit: 4\nlora_target: q_proj,down_proj\n"},
               "job=dpo rl.reference=false frozen_weights=nf4 lora_targets=q,down");
        addJob("TRL's silence", {trl + "max_steps: -1\n"},
               "software=trl method=full states=fp32 micro_batch=8 sequence=1024 epochs=3 checkpointing=full "
               "loss=chunked");
        addJob("TRL's former keys", {trl + "max_seq_length: 512\ntorch_dtype: bfloat16\nmax_steps: 70\n"},
               "sequence=512 states=bf16 steps=70 epochs=1");
        addJob("TRL GRPO",
               {trl + "reward_funcs: [accuracy]\nnum_generations: 4\nmax_completion_length: 256\nuse_vllm: true\n"
                      "beta: 0.04\n"},
               "job=grpo rl.group=4 generation.longest_output=256 generation.engine=vllm rl.reference=true");
        addJob("torchtune QLoRA",
               {torchtune("llama3_1.qlora_llama3_1_8b",
                          "  lora_attn_modules: ['q_proj', 'output_proj']\n  apply_lora_to_mlp: True\n"
                          "  lora_rank: ${rank}\nrank: 64\nbatch_size: 2\ncompile: False\n")},
               "model=llama-3.1-8b software=torchtune frozen_weights=nf4 lora_targets=q,o,gate,up,down lora_rank=64 "
               "micro_batch=2 kernels=eager checkpointing=none");
        addJob("torchtune GRPO counts prompts", {torchtune("qwen3.qwen3_4b_base", "batch_size: 2\ngrpo_samples: 8\n")},
               "job=grpo method=full micro_batch=16 rl.group=8");
        addJob("PEFT", {R"({"peft_type": "LORA", "base_model_name_or_path": "Qwen/Qwen3-8B", "r": 4,
                    "target_modules": ["k_proj", "up_proj"]})"},
               "model=qwen3-8b method=lora lora_rank=4 lora_targets=k,up");
        addJob("with DeepSpeed",
               {axolotl + "micro_batch_size: 3\n",
                R"({"train_micro_batch_size_per_gpu": "auto",
                    "zero_optimization": {"stage": 2, "offload_optimizer": {"device": "cpu"}}})"},
               "micro_batch=3 cluster.sharding=zero2 offload=optimizer,gradients states=mixed");
        addJob("DeepSpeed by hand",
               {"// ours\n{\"zero_optimization\": {\"stage\": 3.0, \"offload_param\": {\"device\": \"cpu\"}},}"},
               "cluster.sharding=zero3 offload=weights");
        addJob("DeepSpeed's whole batch",
               {R"({"train_batch_size": 128, "train_micro_batch_size_per_gpu": 4, "gradient_accumulation_steps": 8})"},
               "micro_batch=4 accumulation=8 cluster.devices=4");
        addJob("a mesh", {axolotl + "dp_shard_size: 4\ncontext_parallel_size: 2\n"}, "cluster.devices=8");
        addJob("a list of data sets",
               {torchtune("qwen3.qwen3_8b_base", "dataset:\n- packed: True\n  max_seq_len: 512\n")},
               "padding=rows sequence=512");
        addJob("with accelerate",
               {"distributed_type: DEEPSPEED\nnum_processes: 16\nnum_machines: 2\ndeepspeed_config:\n  zero_stage: 3\n",
                trl},
               "software=trl cluster.devices=16 cluster.devices_per_node=8 cluster.sharding=zero3");
        addJob("a quantized mirror", {"base_model: unsloth/Qwen3-8B-bnb-4bit\nadapter: lora\n"}, "frozen_weights=nf4");
    }

    void readsWhatARecipeSaysAndMeans() {
        QFETCH(Texts, texts);
        QFETCH(QString, expected);
        QCOMPARE(unmetSettings(imported(texts).scenario, expected.toStdString()).c_str(), "");
    }

    void readsYamlAsPeopleSaveIt_data() {
        QTest::addColumn<QString>("text");
        const QString clean = "base_model: Qwen/Qwen3-8B\nadapter: lora\nlora_r: 64\nlora_target_modules: [q_proj]\n";
        QTest::newRow("Windows") << "\ufeff" + QString(clean).replace('\n', "\r\n");
        QTest::newRow("old Mac") << QString(clean).replace('\n', '\r');
        QTest::newRow("web page") << QString(clean).replace(' ', u'\u00a0');
        QTest::newRow("chat") << "```yaml\n" + clean + "```\n";
        QTest::newRow("indented") << "    " + QString(clean).replace('\n', "\n    ");
        QTest::newRow("comments") << "---\n# 주석: 1\n" + QString(clean).replace('\n', "  # note\n");
        QTest::newRow("next line") << QString(clean).replace(": 64", ":\n  '64'").replace("]", ",\n]");
        QTest::newRow("tabs") << QString(clean).replace(" [q_proj]", "\n\t- q_proj");
        QTest::newRow("alias") << "rank: &rank 64\n" + QString(clean).replace("64", "*rank");
        QTest::newRow("merged") << "shared: &shared {lora_r: 64, adapter: qlora}\n<<: *shared\n" +
                                       QString(clean).remove("lora_r: 64\n");
        QTest::newRow("repeated key") << "lora_r: 8\n" + clean;
        QTest::newRow("broken, but not needed") << "wandb_project: a: b: c\n" + clean;
        QTest::newRow("JSON") << R"({"base_model": "Qwen/Qwen3-8B", "adapter": "lora", "lora_r": 64,
                                     "lora_target_modules": ["q_proj"]})";
    }

    void readsYamlAsPeopleSaveIt() {
        QFETCH(QString, text);
        const Scenario scenario = imported({text.toStdString()}).scenario;
        QCOMPARE(unmetSettings(scenario, "model=qwen3-8b frozen_weights=bf16 lora_rank=64 lora_targets=q").c_str(), "");
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<Texts>("texts");
        QTest::addColumn<QString>("expected");
        addJob("PPO", {llamaFactory + "stage: ppo\n"}, "PPO|stage: ppo|not modelled");
        addJob("reward model", {axolotl + "reward_model: true\n"}, "a reward model");
        addJob("KTO", {trl + "desirable_weight: 1.0\n"}, "KTO");
        addJob("merging", {"model_name_or_path: Qwen/Qwen3-8B\ntemplate: qwen3\nexport_dir: out\n"}, "trains nothing");
        addJob("AutoModel", {"model:\n  _target_: nemo_automodel.X\n"}, "NeMo AutoModel");
        addJob("other YAML", {"services:\n  web: 1\n"}, "no recipe|Axolotl");
        addJob("two trainers", {axolotl, trl}, "TRL|Axolotl|one job");
        addJob("unknown model", {"base_model: acme/Secret-7B\n"}, "acme/Secret-7B|neither a preset");
        addJob("lost folder", {"base_model: /mnt/models/Qwen3-8B\n"}, "folder|named like qwen3-8b");
        addJob("no model", {R"({"peft_type": "LORA", "base_model_name_or_path": null})"}, "names no model");
        addJob("bad value", {axolotl + "micro_batch_size: two\n"}, "micro_batch_size: two");
        addJob("computed", {torchtune("qwen3.qwen3_8b_base", "batch_size: ${eval:2*2}\n")}, "batch_size|eval");
        addJob("broken", {axolotl + "adapter: lora\n  lora_r: 8\n"}, "line 3|lora_r");
        addJob("open quote", {axolotl + "chat_template: \"a\nlora_r: 8\nwandb_name: \"b\"\n"}, "line 3|quotes");
        addJob("no space", {axolotl + "lora_r:8"}, "line 2|colon");
        addJob("deep", {axolotl + "a: " + repeated("[", 5000) + repeated("]", 5000)}, "deeper");
        addJob("holds itself", {axolotl + "a: &a [*a]\n"}, "deeper");
        std::string laughs = axolotl + "a0: &a0 [x, x, x, x, x, x, x, x]\n";
        std::string tower = axolotl + "a0: &a0 [x]\n";
        for (int level = 1; level < 200; ++level) {
            laughs += fmt::format("a{0}: &a{0} [{1}]\n", level, repeated(fmt::format("*a{}, ", level - 1), 8));
            tower += fmt::format("a{0}: &a{0} [*a{1}]\n", level, level - 1);
        }
        addJob("many by aliases", {laughs}, "limit|aliases");
        addJob("deep by aliases", {tower}, "deeper");
        addJob("long by aliases", {axolotl + "a: &a " + repeated("x", 1 << 20) + "\nb: [" + repeated("*a,", 99) + "]"},
               "limit");
    }

    void refusesWithTheCause() {
        QFETCH(Texts, texts);
        QFETCH(QString, expected);
        VERIFY_MENTIONS(inputErrorOf([&] { imported(texts); }), expected);
    }

    void saysWhatWasReadAssumedAndIgnored() {
        const ImportedJob job = imported({axolotl + "adapter: lora\nlora_r: 32\npeft_use_dora: true\nseed: 42\n"});
        const auto rank = std::ranges::find(job.read, "lora_r: 32", &ReadSetting::origin);
        QVERIFY(rank != job.read.end());
        QCOMPARE(rank->value, "32");
        QCOMPARE(job.ignored, Texts{"peft_use_dora: true"});
        VERIFY_MENTIONS(joined(job.assumed), "(hardware)|(training.samples)|(training.average_sequence)|Epochs: 1");
    }

    void answersReplaceAssumptions() {
        const ImportedJob job =
            imported({"base_model: acme/Secret-7B\nsequence_len: 2048\n"},
                     {"model=mistral-7b", "hardware=gh200", "training.samples=900", "training.average_sequence=300"});
        QCOMPARE(unmetSettings(job.scenario, "model=mistral-7b sequence=2048 samples=900 average_sequence=300"), "");
        QVERIFY2(!joined(job.assumed).contains("No file"), qPrintable(joined(job.assumed)));
    }

    void findsWhatARecipeNamesInTheFoldersAboveIt() {
        const QTemporaryDir folder;
        writeIn(folder, "ds/zero2.json",
                R"({"zero_optimization": {"stage": 2, "offload_optimizer": {"device": "cpu"}}})");
        writeIn(folder, "models/mine/config.json",
                R"({"model_type": "llama", "hidden_size": 512, "intermediate_size": 1024, "num_hidden_layers": 3,
                    "num_attention_heads": 8, "vocab_size": 1000})");
        const Scenario scenario =
            importedFile(writeIn(folder, "examples/a/job.yml", "base_model: models/mine\ndeepspeed: ds/zero2.json\n"));
        QCOMPARE(unmetSettings(scenario, "model.hidden=512 cluster.sharding=zero2 offload=optimizer,gradients"), "");
    }

    void aLostDeepSpeedFileIsReadByItsName() {
        const ImportedJob job = imported({axolotl + "deepspeed: nowhere/ds_z3_config.json\n"});
        QCOMPARE(job.scenario.cluster.sharding, Sharding::Zero3);
        VERIFY_MENTIONS(joined(job.assumed), "nowhere/ds_z3_config.json|not found");
    }

    void aScenarioIsNoRecipe() {
        QVERIFY(!readRecipe(R"({"model": "qwen3-8b", "training": {"micro_batch": 2}})"));
        QVERIFY(!readRecipe(R"({"model_type": "llama", "hidden_size": 64, "model_name_or_path": "Qwen/Qwen3-8B"})"));
        QVERIFY(!readRecipe("// note: mine\n{\"hardware\": \"gh200\"}"));
    }
};

QTEST_APPLESS_MAIN(RecipeReadingTest)
#include "recipe_reading_test.moc"

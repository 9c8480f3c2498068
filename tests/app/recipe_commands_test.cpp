#include "tests/support/core/input_error_of.h"
#include "tests/support/core/run_program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace ridgepoint::test;

namespace {

const QByteArray recipe = "base_model: Qwen/Qwen3-8B\nadapter: qlora\nlora_r: 16\npeft_use_dora: true\n"
                          "sequence_len: 2048\nmicro_batch_size: 2\ngradient_accumulation_steps: 4\n";

} // namespace

class RecipeCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    ProgramResult run(const QString& line) const {
        return runShell(line, {.input = recipe, .folder = m_folder.path()});
    }
    QJsonObject json(const QString& line) const { return QJsonDocument::fromJson(run(line).output).object(); }

private slots:
    void initTestCase() {
        QCOMPARE(run("cat >job.yml; echo ' 4%| | 40/1000 [09:28<3:47:12, 14.20s/it]' >train.log").status, 0);
    }

    void importGivesAScenarioThatStandsAlone() {
        const QJsonObject job = json("ridgepoint import job.yml --json");
        QCOMPARE(job.keys(), QStringList({"assumed", "ignored", "measured", "scenario"}));
        QCOMPARE(job["ignored"].toArray(), QJsonArray{"peft_use_dora: true"});
        QVERIFY(job["measured"].isNull());
        const QByteArray scenario = QJsonDocument(job["scenario"].toObject()).toJson();
        QCOMPARE(runProgram({"estimate", "-", "--json"}, {.input = scenario}).output,
                 run("ridgepoint estimate job.yml --json").output);
    }

    void importMergesALog() {
        const QJsonObject job = json("ridgepoint import job.yml train.log --json");
        QCOMPARE(job["measured"]["step_seconds"].toDouble(), 14.2);
        QVERIFY(job["measured"]["average_sequence"].isNull());
        QCOMPARE(job["scenario"]["training"]["samples"].toInt(), 8000); // 1,000 steps of 2 x 4
        VERIFY_MENTIONS(run("ridgepoint import job.yml train.log").output,
                        "14.2 s/it|lora_r: 16|from the log|Assumed|has no setting");
    }

    void anyCommandTakesARecipeAndSaysWhatItAssumed() {
        const ProgramResult result = run("ridgepoint advise - --json");
        QCOMPARE(result.status, 0);
        QVERIFY(!QJsonDocument::fromJson(result.output).array().isEmpty());
        VERIFY_MENTIONS(result.errors, "training.samples|peft_use_dora");
    }

    void aRecipeMayBeInUtf16() {
        QCOMPARE(json("iconv -t UTF-16 job.yml >wide.yml; ridgepoint import wide.yml --json"),
                 json("ridgepoint import job.yml --json"));
    }

    void checkTakesALogAsATypedRate() {
        const QJsonObject logged = json("ridgepoint check job.yml --log train.log --json");
        const QJsonObject typed = json("ridgepoint check job.yml --seconds-per-step 14.2 --json");
        QCOMPARE(logged["step_seconds"].toDouble(), 14.2);
        QCOMPARE(logged["speed_ratio"], typed["speed_ratio"]);
    }

    void aLogMayBeLargerThanAnyOtherFile() {
        const QJsonObject job = json("(cat train.log; set +o pipefail; yes \"{'loss': 1.25, 'epoch': 0.04}\" | "
                                     "head -c 70M) | ridgepoint import job.yml - --json");
        QCOMPARE(job["measured"]["step_seconds"].toDouble(), 14.2);
    }

    void recipeWritesWhatEstimateReads() {
        const QString settings = "--set training.software=trl --set training.lora_rank=64 --set training.micro_batch=2";
        const QJsonObject back = json("ridgepoint recipe --for trl " + settings + " | ridgepoint estimate - --json");
        const QJsonObject direct = json("ridgepoint estimate --json " + settings);
        QCOMPARE(back["trainable_parameters"].toInt(), 32 * 64 * (3 * 4096 + 1024)); // TRL adapts q and v
        QCOMPARE(back["step_seconds"], direct["step_seconds"]);
    }

    void changesLeaveTheUsersFileAlone() {
        const ProgramResult result = run("ridgepoint recipe job.yml --for axolotl --changes --set training.epochs=3");
        QVERIFY2(result.output.endsWith("rest.\nnum_epochs: 3  # new\n"), result.output);
        QCOMPARE(run("cat job.yml").output, recipe);
    }

    void badInputNamesItsCause_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("ridgepoint import") << "FILE";
        QTest::newRow("ridgepoint recipe --for keras") << "keras|axolotl";
        QTest::newRow("ridgepoint recipe job.yml --for trl --changes") << "recipe of TRL";
        QTest::newRow("ridgepoint check job.yml --log job.yml") << "job.yml|log";
        QTest::newRow("ridgepoint estimate train.log") << "train.log|--log";
        QTest::newRow("echo 'base_model: acme/x' | ridgepoint estimate -") << "acme/x|--set model=|--online";
        QTest::newRow("(cat job.yml; echo 'rl: ppo') >ppo.yml; ridgepoint import ppo.yml") << "ppo.yml|PPO";
    }

    void badInputNamesItsCause() {
        QFETCH(QString, message);
        const ProgramResult result = run(QTest::currentDataTag());
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
        VERIFY_MENTIONS(result.errors, message);
    }
};

QTEST_GUILESS_MAIN(RecipeCommandsTest)
#include "recipe_commands_test.moc"

#include "tests/support/core/input_error_of.h"
#include "tests/support/core/run_program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace ridgepoint::test;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void estimatesTheDefaultJob() {
        const ProgramResult json = runProgram({"estimate", "--json"});
        QCOMPARE(json.status, 0);
        QCOMPARE(json.errors, "");
        QCOMPARE(QJsonDocument::fromJson(json.output)["parameters"].toInteger(), 8030261248);
        QCOMPARE(QJsonDocument::fromJson(json.output)["trainable_parameters"].toInteger(), 41943040);
        VERIFY_MENTIONS(runProgram({"estimate"}).output, "DGX Spark: Llama 3.1 8B|Fits|tokens/s|FLOP/byte|Usable|PPO");
    }

    void aJobThatDoesNotFitIsASuccess() {
        const ProgramResult result = runProgram({"estimate", "--set", "model=llama-3.1-405b"});
        QCOMPARE(result.status, 0);
        VERIFY_MENTIONS(result.output, "Does not fit");
    }

    void aListAnswersAroundABadScenario() {
        const ProgramResult result =
            runProgram({"estimate", "-", "--json"}, {.input = "[{}, {\"model\": \"x\"}, {\"model\": \"gpt2\"}]"});
        QCOMPARE(result.status, 2);
        const QJsonArray answers = QJsonDocument::fromJson(result.output).array();
        QCOMPARE(answers.size(), 3);
        VERIFY_MENTIONS(answers[1]["error"].toString(), "Scenario 2|\"x\"");
        QCOMPARE(answers[2]["parameters"].toInteger(), 124439808);
        VERIFY_MENTIONS(result.errors, "Scenario 2");
        QVERIFY(QJsonDocument::fromJson(runProgram({"estimate", "-", "--json"}, {.input = "[]"}).output).isArray());
    }

    void aPipeIsReadLikeAFile() {
        VERIFY_MENTIONS(runShell(R"(ridgepoint estimate <(echo '{"model": "gpt2"}'))").output, "GPT-2");
    }

    void knowsTheDevicesThatTheWindowRemembers() {
        const QString remember = R"(mkdir -p $XDG_DATA_HOME/ridgepoint/devices && cd $_
            echo '{"name": "Lab Box", "peak_tflops": {"bf16": 90}, "bandwidth_gb_s": 777, "memory_gib": 200}' >a.json
            echo '{"name": "GH200", "base": "rtx-4090"}' >b.json
            echo '{"name": "Broken", "base": "nothing"}' >c.json
        )";
        const auto run = [&](const char* line) { return runShell(remember + line); };
        VERIFY_MENTIONS(run("ridgepoint estimate --set hardware=lab-box").output, "Lab Box: Llama");
        VERIFY_MENTIONS(run(R"(ridgepoint estimate - --json <<<'{"hardware": {"base": "Lab Box"}}')").output, "777");
        VERIFY_MENTIONS(run("ridgepoint sweep --vary 'hardware=gh200,lab box'").output, "\ngh200,|\nLab Box,");
        VERIFY_MENTIONS(run("ridgepoint presets").output, "Your devices|Lab Box|777 GB/s");
        VERIFY_MENTIONS(run("ridgepoint presets --json").output, "remembered|Lab Box");
        VERIFY_MENTIONS(run("ridgepoint presets --hardware 'Lab Box'").output, "777 GB/s");
        VERIFY_MENTIONS(run("ridgepoint presets --hardware GH200").output, "4 TB/s");
        VERIFY_MENTIONS(run("ridgepoint estimate --set hardware=abacus").errors, "dgx-spark|\"Lab Box\"");
    }

    void badInputGivesStatusTwoAndNoOutput() {
        const std::array<const char*, 2> cases[]{
            {"estimate --set training.precision=fp7", "training.precision|\"fp7\"|bf16, fp8"},
            {"estimate --set training.precison=fp8", "training.precision"},
            {"estimate --set", "--set"},
            {"estimate --set batch_size=8", "is training.micro_batch"},
            {"estimate --set training.max_steps=8", "is training.steps"},
            {"estimate --jsno", "--json"},
            {"estimate no-such.json", "no-such.json|No such file"},
            {"estimate a.json b.json", "one file"},
            {"estimate -", "empty"},
            {"estimat --json", "neither a command|estimate"},
            {"estimate --dpi 72", "Unknown option \"--dpi\""},
            {"presets a.json", "takes no file"},
            {"export -o a.png", "--chart NAME is required"},
            {"advise --deadline 1h --deadline 2h", "--deadline may be given only once"},
            {"presets --hardware abacus", "abacus"},
            {"presets --language tlh", "en or ko"},
        };
        for (const auto& [line, cause] : cases) {
            const ProgramResult result = runProgram(QString(line).split(' '));
            QVERIFY2(result.status == 2 && result.output.isEmpty(), line);
            VERIFY_MENTIONS(result.errors, cause);
        }
    }

    void optionsMayStandBeforeTheCommand() {
        QCOMPARE(runProgram({"--json", "--set", "name=check", "Estimate"}).output,
                 runProgram({"estimate", "--set=name=check", "--json"}).output);
        VERIFY_MENTIONS(runProgram({"estimate", "--", "-job.json"}).errors, "Cannot read \"-job.json\"");
        VERIFY_MENTIONS(runProgram({"help", "export"}).output, "ridgepoint export [FILE] --chart");
    }

    void endlessInputIsRefused() {
        const ProgramResult result = runShell("ridgepoint estimate - < <(yes ' ')");
        QCOMPARE(result.status, 2);
        VERIFY_MENTIONS(result.errors, "64 MiB");
    }

    void aFullDiskGivesStatusOne() {
        const ProgramResult result = runShell("ridgepoint estimate > /dev/full");
        QCOMPARE(result.status, 1);
        VERIFY_MENTIONS(result.errors, "Cannot write");
    }

    void theLocaleChangesNothing() {
        const QStringList arguments{"estimate",   "--json",
                                    "--language", "en",
                                    "--set",      "training.epochs=1.5",
                                    "--set",      "training.sequence=1,024"};
        const ProgramResult plain = runProgram(arguments);
        QCOMPARE(plain.status, 0);
        for (const char* locale : {"LC_ALL=C", "LC_ALL=de_DE.UTF-8", "LC_ALL=tr_TR.UTF-8"}) {
            QCOMPARE(runProgram(arguments, {.environment = {locale}}).output, plain.output);
        }
    }

    void aNameCannotSteerTheTerminal() {
        const QByteArray output =
            runProgram({"estimate", "-"}, {.input = "{\"name\": \"<b>R&D</b>\\u001b[2J\"}"}).output;
        QVERIFY(output.startsWith("<b>R&D</b>") && !output.contains('\x1b'));
    }

    void presetsCanBeUsedAsTheyAreListed() {
        const QJsonDocument presets = QJsonDocument::fromJson(runProgram({"presets", "--json"}).output);
        QJsonArray byId;
        QJsonArray inFull;
        for (const auto& preset : presets["hardware"].toArray()) {
            byId.append(QJsonObject{{"hardware", preset.toObject().value("id")}});
            inFull.append(QJsonObject{{"hardware", preset.toObject().value("hardware")}});
        }
        QVERIFY(byId.size() >= 21 && presets["models"].toArray().size() >= 21);
        const ProgramResult result = runProgram({"estimate", "-", "--json"}, {.input = QJsonDocument(byId).toJson()});
        QCOMPARE(result.status, 0);
        QCOMPARE(runProgram({"estimate", "-", "--json"}, {.input = QJsonDocument(inFull).toJson()}).output,
                 result.output);
        VERIFY_MENTIONS(runProgram({"presets"}).output, "dgx-gh200|273 GB/s|458 FLOP/byte|llama-3.1-8b");
        VERIFY_MENTIONS(runProgram({"presets", "--hardware", "spark"}).output, "derived|measured|assumed|https://");
    }

    void helpAndVersionNeedNoDisplay() {
        VERIFY_MENTIONS(runProgram({"--help"}).output, "estimate|presets|--set KEY=VALUE");
        VERIFY_MENTIONS(runProgram({"estimate", "-h"}).output, "ridgepoint estimate [FILE]|--json");
        QCOMPARE(runProgram({"--version"}).output, "ridgepoint " RIDGEPOINT_VERSION "\n");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"

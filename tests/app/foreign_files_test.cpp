#include "tests/support/core/input_error_of.h"
#include "tests/support/core/run_program.h"

#include <QTemporaryDir>

using namespace ridgepoint::test;

class ForeignFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongKindOfFileGetsOneShortMessage_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("make"); // a line of shell that prints it
        QTest::addColumn<QString>("message");
        const QString weights = "weights|config.json";
        const QString data = "data set|training.samples";
        const QString header = R"(printf '\x58\0\0\0\0\0\0\0{"a":')";
        const QString alpaca = R"(yes '{"instruction": "Add.", "input": "1, 2", "output": "3"},' | head -52000)";
        QTest::newRow("safetensors") << "model.safetensors" << header << weights;
        QTest::newRow("huge, in a cache") << "0a1b.blob" << header + "; truncate -s 16G 0a1b.blob" << weights;
        QTest::newRow("gguf") << "q4.GGUF"
                              << R"(printf 'GGUF\3\0\0\0')" << weights;
        QTest::newRow("pickle") << "pytorch_model.bin"
                                << R"(printf 'PK\3\4')" << weights;
        QTest::newRow("list") << "a.json"
                              << "echo [; " + alpaca + "; echo ]" << data;
        QTest::newRow("huge list") << "a.json"
                                   << "echo [; " + alpaca + "; truncate -s 1G a.json" << data;
        QTest::newRow("UTF-16") << "a.json"
                                << "(echo [; " + alpaca + ") | iconv -t UTF-16" << data;
        QTest::newRow("short list") << "a.json"
                                    << R"(echo '[{"messages": [{"role": "user"}]}]')" << data;
        QTest::newRow("own fields") << "a.json"
                                    << R"(echo [; yes '{"de": "a", "en": "b"},' | head -20)" << data;
        QTest::newRow("texts") << "a.json"
                               << R"(echo [; yes '"A text.",' | head -20; echo ])" << data;
        QTest::newRow("lines") << "a.txt"
                               << R"(yes $'{"text": "a"}\r' | head -3)" << data;
        QTest::newRow("long lines") << "a.jsonl"
                                    << R"(printf '{"text": "%70000s"}\n' a b)" << data;
        QTest::newRow("wrapped") << "a.json"
                                 << R"(echo '{"version": "v2.0", "data": [{"title": "a"}]}')" << data;
        QTest::newRow("corpus") << "a.txt"
                                << "yes A text. | head -20000" << data;
        QTest::newRow("tokenizer") << "tokenizer.json"
                                   << R"(echo '{"added_tokens": []}')"
                                   << "config.json";
        QTest::newRow("table") << "a.csv"
                               << "echo prompt,completion" << data;
        QTest::newRow("parquet") << "a.1"
                                 << R"(printf 'PAR1\25\4')" << data;
        QTest::newRow("pdf") << "a.pdf"
                             << "echo %PDF-1.4"
                             << "PDF|PNG or SVG";
        QTest::newRow("program") << "a.out"
                                 << "cat /bin/sh"
                                 << "binary|config.json";
        QTest::newRow("jpeg") << "a.jpg"
                              << R"(printf '\xff\xd8\xff\xe0\0\20JFIF')"
                              << "binary";
    }

    void aWrongKindOfFileGetsOneShortMessage() {
        QFETCH(QString, name);
        QFETCH(QString, make);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        const ProgramResult result =
            runShell(QString("set +o pipefail; (%1) >%2; ridgepoint estimate %2 --json").arg(make, name),
                     {.folder = folder.path()});
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
        QCOMPARE(result.errors.count('\n'), 1);
        QCOMPARE_LT(result.errors.size(), 200);
        VERIFY_MENTIONS(result.errors, name + '|' + message);
    }

    void weightsStandForTheConfigBesideThem() {
        const QTemporaryDir folder;
        const ProgramOptions there{.folder = folder.path()};
        runShell(R"(touch w.gguf model.safetensors; echo '{"model_type": "gpt2"}' >config.json)", there);
        VERIFY_MENTIONS(runShell("ridgepoint estimate model.safetensors --json", there).output, "124439808");
        VERIFY_MENTIONS(runShell("ridgepoint estimate --set model.config=w.gguf --json", there).output, "124439808");
        VERIFY_MENTIONS(runShell("ridgepoint estimate w.gguf", there).errors, "config.json beside it");
        VERIFY_MENTIONS(runShell("echo {} >pytorch_model_plan.json; ridgepoint estimate pytorch_*", there).output,
                        "Llama");
        VERIFY_MENTIONS(runShell("ridgepoint estimate missing.gguf", there).errors, "No such file");
    }

    void scenariosWithSlipsAreNoDataSet() {
        const QByteArray many = '[' + QByteArray(R"({"model": "gpt2"},)").repeated(5000) + "{}]";
        QCOMPARE(runProgram({"estimate", "-", "--json"}, {.input = many}).status, 0);
        const QByteArray oneSlip = R"([{"text": 1},)" + many.sliced(1);
        QCOMPARE_GE(runProgram({"estimate", "-", "--json"}, {.input = oneSlip}).output.count("124439808"), 5000);
        const QByteArray slips = '[' + QByteArray(R"({"hardware": "gh200", "label": 1},)").repeated(20) + ']';
        VERIFY_MENTIONS(runProgram({"estimate", "-"}, {.input = slips}).errors, "Scenario 20");
        VERIFY_MENTIONS(runProgram({"estimate", "-"}, {.input = R"([{"hardwar": 1}])"}).errors, "is hardware");
        VERIFY_MENTIONS(runProgram({"estimate", "-"}, {.input = "{}\n{}\n"}).errors, "in one list");
    }

    void theWindowDoesNotWaitForAPipeAtItsStart() {
        const QTemporaryDir folder;
        const ProgramResult result = runShell("mkfifo a.json; timeout 20 ridgepoint a.json", {.folder = folder.path()});
        VERIFY_MENTIONS(result.errors, "is a pipe");
    }

    void aLessonIsCalledOne() {
        const QByteArray lesson = R"({"title": "A", "steps": [{"text": "B"}]})";
        VERIFY_MENTIONS(runProgram({"estimate", "-"}, {.input = lesson}).errors, "is a lesson");
    }
};

QTEST_APPLESS_MAIN(ForeignFilesTest)
#include "foreign_files_test.moc"

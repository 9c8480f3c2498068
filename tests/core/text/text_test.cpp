#include "core/text/characters.h"
#include "core/text/csv.h"
#include "core/text/names.h"
#include "core/text/quantity.h"
#include "core/text/text_table.h"
#include "tests/support/core/input_error_of.h"

using namespace ridgepoint;
using namespace ridgepoint::test;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void readsNumbersAsTyped() {
        const std::pair<const char*, double> cases[]{
            {"4.0", 4},      {" 2,048 ", 2048}, {"1_000_000", 1e6}, {"1e8", 1e8}, {"100M", 1e8},      {"8b", 8e9},
            {"1.1B", 1.1e9}, {"1.5 T", 1.5e12}, {".5", 0.5},        {"-3", -3},   {"2 million", 2e6}, {"1억", 1e8}};
        for (const auto& [text, number] : cases) {
            QVERIFY2(parseNumber(text) == number, text);
        }
    }

    void refusesWhatIsNoClearNumber() {
        for (const char* text : {"", "four", "1,5", "0,125", "1.2.3", "0x10", "1e999", "1e-999", "NaN", "4 apples"}) {
            VERIFY_MENTIONS(inputErrorOf([&] { parseNumber(text); }), '"' + QString(text) + '"');
        }
    }

    void spellsNumbersExactly() {
        QCOMPARE(spellNumber(8030261248), "8030261248");
        QCOMPARE(spellNumber(0.1), "0.1");
        QVERIFY(parseNumber(spellNumber(1e-7 / 3)) == 1e-7 / 3);
    }

    void readsDurations() {
        QCOMPARE(parseDuration("4h12m").value, 15120.0);
        QCOMPARE(parseDuration("4:12:00").value, 15120.0);
        QCOMPARE(parseDuration("1.5 days").value, 129600.0);
        VERIFY_MENTIONS(inputErrorOf([] { parseDuration("12"); }), "\"12\"");
    }

    void comparesNamesWithoutCaseOrPunctuation() {
        QCOMPARE(normalizedName(" DGX  Spark "), normalizedName("dgx-spark"));
        QVERIFY(normalizedName("gemma-3-4b") != normalizedName("gemma-34b"));
    }

    void suggestsTheNearestKey() {
        const std::vector<std::string> keys{"training.micro_batch", "training.precision", "cluster.devices",
                                            "sharing.memory"};
        VERIFY_MENTIONS(unknownKey("training.precison", keys).what(), "is training.precision.");
        VERIFY_MENTIONS(unknownKey("training.batch", keys).what(), "is training.micro_batch.");
        VERIFY_MENTIONS(unknownKey("training.batch_size", keys).what(),
                        "is training.micro_batch.|micro_batch, precision");
        VERIFY_MENTIONS(unknownKey("training.devices", keys).what(), "is cluster.devices.");
        VERIFY_MENTIONS(unknownKey("precision", keys).what(), "is training.precision.");
    }

    void keepsFormulasAsTextInCsv() {
        QCOMPARE(csvField("=1+1"), "'=1+1");
        QCOMPARE(csvField("a,\"b\""), "\"a,\"\"b\"\"\"");
    }

    void alignsKoreanAndDisarmsControlCharacters() {
        TextTable table({Align::Left, Align::Right});
        table.addRow({"한글", "1"});
        table.addRow({"a", "22"});
        QCOMPARE(table.text(), "한글   1\na     22\n");
        QCOMPARE(printable("a\x1b[0m\n"), "a [0m ");
        QCOMPARE(printable("\x9b\u009b\u00a0"), "  \u00a0");
        QCOMPARE(displayWidth("e\u0301😀"), 3U);
    }
};

QTEST_APPLESS_MAIN(TextTest)
#include "text_test.moc"

#include "core/text/format.h"
#include "core/text/phrase.h"

#include <QTest>

#include <limits>

using namespace ridgepoint;

namespace {

void row(const char* expected, const std::string& actual) {
    QTest::newRow(expected) << QString::fromStdString(actual);
}

} // namespace

class FormatTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setTranslator(nullptr); }

    void readsAsItsTag_data() {
        QTest::addColumn<QString>("actual");
        row("0", formatNumber(-0.0));
        row("1,150", formatNumber(1153.7));
        row("-123,000", formatNumber(-123456));
        row("0.25", formatNumber(0.25));
        row("0.0000012", formatNumber(1.23e-6, 2));
        row("1,000", formatNumber(999.6));
        row("100,000,000,000,000,000,000,000", formatNumber(1e23));
        row("∞", formatNumber(std::numeric_limits<double>::infinity()));
        row("–", formatNumber(std::numeric_limits<double>::quiet_NaN()));
        row("8,030,261,248", formatExact(8030261248));
        row("512", formatCount(512));
        row("8.03B", formatCount(8030261248));
        row("1B", formatCount(999885952));
        row("15,000T", formatCount(1.5e16));
        row("0.1", formatTick(0.1));
        row("1k", formatTick(1000));
        row("10M", formatTick(1e7));
        row("45%", formatPercent(0.452));
        row("3.4%", formatPercent(0.0341));
        row("0.3%", formatPercent(0.0031));
        row("0%", formatPercent(1e-9));
        row("1.03x", formatRatio(1.031));
        row("0.85x", formatRatio(0.851));
        row("15x", formatRatio(14.65));
        row("0 s", formatDuration(Seconds{0}));
        row("4.2 µs", formatDuration(4.21 * microsecond));
        row("850 ms", formatDuration(Seconds{0.85}));
        row("1 s", formatDuration(Seconds{0.9999}));
        row("90 min", formatDuration(1.5 * hour));
        row("24 h", formatDuration(24.137 * hour));
        row("12 days", formatDuration(290 * hour));
        row("11 years", formatDuration(1e5 * hour));
        row("21–29 h", formatDurationRange(21.2 * hour, 28.8 * hour));
        row("21 h", formatDurationRange(21.2 * hour, 21.3 * hour));
        row("113 GiB", formatMemory(113.2 * gibibyte));
        row("512 MiB", formatMemory(0.5 * gibibyte));
        row("0.98 GiB", formatMemory(1000 * mebibyte));
        row("1.2 TB", formatTraffic(Bytes{1.23e12}));
        row("23.1 TFLOP", formatFlops(Flops{23.06e12}));
        row("125 TFLOP/s", formatRate(125 * teraflopPerSecond));
        row("4 TB/s", formatRate(4000 * gigabytePerSecond));
        row("458 FLOP/byte", formatIntensity(Intensity{457.9}));
        row("5.8 kWh", formatEnergy(240 * 24 * 3600));
        row("$4.20", formatDollars(4.2));
        row("$1,300", formatDollars(1303));
        row("$0.003", formatDollars(0.0031));
    }

    void readsAsItsTag() {
        QFETCH(QString, actual);
        QCOMPARE(actual, QString::fromUtf8(QTest::currentDataTag()));
    }

    void unitWordsAreTranslated() {
        setTranslator([](const char*, const char* english) {
            return std::string(std::string_view(english) == "{0} h" ? "{0}시간" : english);
        });
        QCOMPARE(formatDurationRange(21 * hour, 29 * hour), "21–29시간");
    }
};

QTEST_APPLESS_MAIN(FormatTest)
#include "format_test.moc"

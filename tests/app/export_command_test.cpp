#include "core/files/scenario_file.h"
#include "tests/support/core/near.h"
#include "tests/support/core/run_program.h"
#include "tests/support/core/workspaces.h"

#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>
#include <QtEndian>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

struct Markup {
    QString error;
    QString text;
    QStringList elements;
    QStringList links;
    QStringList ids;
};

Markup readMarkup(const QByteArray& bytes) {
    Markup markup;
    QXmlStreamReader reader(bytes);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement) {
            markup.elements << reader.name().toString();
            for (const QXmlStreamAttribute& attribute : reader.attributes()) {
                if (attribute.name() == u"href" || attribute.name() == u"src") {
                    markup.links << attribute.value().toString();
                } else if (attribute.name() == u"id") {
                    markup.ids << attribute.value().toString();
                }
            }
        } else if (reader.isCharacters()) {
            markup.text += reader.text().toString() + '\n';
        }
    }
    markup.error = reader.hasError() ? reader.errorString() : QString();
    return markup;
}

QSize pngSize(const QByteArray& png) {
    return {qFromBigEndian<qint32>(png.constData() + 16), qFromBigEndian<qint32>(png.constData() + 20)};
}

void addChartRows() {
    QTest::addColumn<QString>("chart");
    QTest::addColumn<QStringList>("texts");
    QTest::newRow("roofline") << "roofline" << QStringList{"FLOP/byte", "ridge 458", "memory-bound", "273 GB/s"};
    QTest::newRow("time") << "time" << QStringList{"Whole run", "Matmuls", "memory bandwidth"};
    QTest::newRow("memory") << "memory" << QStringList{"Activations", "Usable capacity", "too much"};
    QTest::newRow("flow") << "flow" << QStringList{"273 GB/s", "Cores", "Activations", "busy"};
    QTest::newRow("timeline") << "timeline" << QStringList{"Memory bus", "One layer", "Backward"};
    QTest::newRow("memory-timeline") << "memory-timeline" << QStringList{"Peak:", "usable", "Forward"};
    QTest::newRow("sweep") << "sweep" << QStringList{"Training time", "Model size", "Does not fit"};
    QTest::newRow("compare") << "compare" << QStringList{"Training time", "Energy", "baseline"};
    QTest::newRow("payback") << "payback" << QStringList{"Buy or rent", "Cost so far"};
}

#define VERIFY_HAS(haystack, needle) QVERIFY2((haystack).contains(needle), qPrintable(QString(needle)))

} // namespace

class ExportCommandTest : public QObject {
    Q_OBJECT

    ProgramResult shell(const QString& line) const { return runShell(line, {.folder = m_folder.path()}); }

    /// Empty unless the export succeeds without a word.
    QByteArray exported(const QString& arguments, const QString& name) const {
        const ProgramResult result = shell(QString("ridgepoint export %1 -o '%2' && cat '%2'").arg(arguments, name));
        if (!result.errors.isEmpty()) {
            qWarning() << result.errors;
        }
        return result.status == 0 && result.errors.isEmpty() ? result.output : QByteArray();
    }

    QList<QByteArrayList> csvRows(const QString& arguments) const {
        QList<QByteArrayList> rows;
        for (const QByteArray& line : exported(arguments, "data.csv").trimmed().split('\n')) {
            rows << line.split(',');
        }
        return rows;
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() {
        QFile file(m_folder.filePath("eight.json"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(writeWorkspace(crowdedWorkspace()).c_str());
    }

    void svgKeepsTextAsText_data() { addChartRows(); }
    void svgKeepsTextAsText() {
        QFETCH(QString, chart);
        QFETCH(QStringList, texts);
        const Markup svg = readMarkup(exported("eight.json --no-workspace --size slide --chart " + chart, "chart.svg"));
        QCOMPARE(svg.error, "");
        QVERIFY(!svg.elements.contains("b") && !svg.elements.contains("image"));
        QCOMPARE(QSet(svg.ids.begin(), svg.ids.end()).size(), svg.ids.size());
        const bool namesEveryScenario = !chart.contains("timeline");
        for (const QString& text :
             texts + QStringList{namesEveryScenario ? "<b>R&D</b>" : "", "Sequence length", "Ridgepoint"}) {
            VERIFY_HAS(svg.text, text);
        }
        QCOMPARE(shell("rsvg-convert chart.svg -o drawn.png").status, 0);
    }

    void pdfIsOnePageOfVectorsAndText_data() { addChartRows(); }
    void pdfIsOnePageOfVectorsAndText() {
        QFETCH(QString, chart);
        QFETCH(QStringList, texts);
        const QByteArray pdf = exported("eight.json --size slide --chart " + chart, "chart.pdf");
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/FontFile2") && !pdf.contains("/Subtype /Image"));
        const QString info = QString::fromUtf8(shell("pdfinfo chart.pdf").output).simplified();
        VERIFY_HAS(info, "Pages: 1 ");
        VERIFY_HAS(info, "960 x 540 pts");
        const QString text =
            QString::fromUtf8(shell("pdftotext -raw chart.pdf -").output).remove(QRegularExpression("\\s"));
        for (QString expected : texts) {
            VERIFY_HAS(text, expected.remove(' '));
        }
    }

    void pngHasTheSizeAndResolutionAskedFor() {
        const QByteArray slide = exported("--chart roofline --size slide", "slide.png");
        QCOMPARE(pngSize(slide), QSize(4000, 2250));
        QCOMPARE(qFromBigEndian<qint32>(slide.constData() + slide.indexOf("pHYs") + 4), 11811); // 300 / 0.0254
        QCOMPARE(pngSize(exported("--chart time --size 4x3in --dpi 100", "도표 1.PNG")), QSize(400, 300));
        QCOMPARE(pngSize(exported("--chart memory --size '1600 × 900 px'", "pixels.png")), QSize(1600, 900));
    }

    void imagesCarryTheirWorkspace() {
        const QByteArray estimates = shell("ridgepoint estimate eight.json --json").output;
        for (const QString name : {"carrier.png", "carrier.svg"}) {
            QVERIFY(!exported("eight.json --chart memory --dpi 72", name).isEmpty());
            QCOMPARE(shell("ridgepoint estimate --json " + name).output, estimates);
            QVERIFY(!exported("eight.json --chart memory --dpi 72 --no-workspace", name).isEmpty());
            QCOMPARE(shell("ridgepoint estimate " + name).status, 2);
        }
    }

    void rooflineCsvHasRoofsAndDots() {
        const auto rows = csvRows("--chart roofline");
        QCOMPARE(rows.at(0).join(','),
                 "scenario,kind,name,flops_per_byte,flops_per_s,bytes_per_s,flops,bytes,seconds,bound,bus_bytes");
        const auto roof = std::ranges::find_if(rows, [](const QByteArrayList& row) { return row.at(2) == "bf16"; });
        COMPARE_NEAR(roof->at(3).toDouble(), 125e12 / 273e9, 1e-12);
        QCOMPARE(roof->at(5), "273000000000");
        QCOMPARE(rows.last().at(2), "step");
    }

    void timeCsvScalesTheStepToTheRun() {
        const auto rows = csvRows("--chart time --set training.steps=10");
        QCOMPARE(rows.at(0).join(','),
                 "scenario,name,seconds,compute_seconds,bandwidth_seconds,link_seconds,input_seconds,"
                 "overhead_seconds,bound,low_seconds,high_seconds");
        COMPARE_NEAR(rows.last().at(2).toDouble(), 10 * rows.at(rows.size() - 2).at(2).toDouble(), 1e-9);
    }

    void sweepCsvHasARowPerPoint() {
        const auto rows =
            csvRows("--chart sweep --vary training.precision=bf16,fp8 --vary training.steps=3,5 --result steps");
        QCOMPARE(rows.size(), 5);
        QCOMPARE(rows.at(0).join(','), "scenario,training.precision,training.steps,steps,fits,bound");
        QCOMPARE(rows.at(4).mid(0, 5).join(','), "DGX Spark,fp8,5,5,true");
    }

    void csvDefusesFormulas() {
        for (const QString chart :
             {"roofline", "time", "memory", "flow", "timeline", "memory-timeline", "sweep", "compare", "payback"}) {
            const QByteArray csv = exported("eight.json --chart " + chart, "names.csv");
            QVERIFY(csv.contains("'=1+1") && !csv.contains("\n=1+1"));
            QVERIFY(csv.contains("\n\"Two Sparks, full fine-tune with ZeRO-3\","));
        }
    }

    void reportHasEverySection() {
        const Markup html = readMarkup(exported("eight.json --chart report", "report.html"));
        QCOMPARE(html.error, "");
        QCOMPARE(html.elements.count("svg"), 10);
        QCOMPARE(QSet(html.ids.begin(), html.ids.end()).size(), html.ids.size());
        QVERIFY(!html.elements.contains("b") && !html.elements.contains("script"));
        QCOMPARE(html.links, QStringList());
        QVERIFY(exported("eight.json --chart report", "report.pdf").startsWith("%PDF"));
        const QString pdf = QString::fromUtf8(shell("pdftotext report.pdf -").output);
        for (const QString expected : {"Verdict", "<b>R&D</b>", "Does not fit", "Comparison", "What would help",
                                       "ridge 458", "Likely range", "PPO", "8,030,261,248", "Source: http"}) {
            VERIFY_HAS(html.text, expected);
            VERIFY_HAS(pdf, expected);
        }
        VERIFY_HAS(pdf, "Page 1 of");
        for (const QString expected :
             {"Does not fit · needs", "With enough memory", "GiB · about $", " · extrapolated"}) {
            VERIFY_HAS(html.text, expected);
        }
    }

    void theFirstPageOfAReportCanStandAlone() {
        for (const QString file : {"eight.json", ""}) {
            QVERIFY(!exported(file + " --chart report --title 'Plan B' --author 'Platform team' --sections none",
                              "brief.pdf")
                         .isEmpty());
            VERIFY_HAS(QString::fromUtf8(shell("pdfinfo brief.pdf").output).simplified(), "Pages: 1 ");
            const QString text = QString::fromUtf8(shell("pdftotext brief.pdf -").output);
            for (const char* expected :
                 {"Plan B", "Platform team", "Fits", "Whole run", "What would help most", "Four in five"}) {
                VERIFY_HAS(text, expected);
            }
        }
    }

    void svgSeriesAreGroupsWithReadableIds() {
        const QStringList roofline = readMarkup(exported("--chart roofline", "ids.svg")).ids;
        for (const char* id : {"dgx-spark-matmuls", "dgx-spark-whole-step", "dgx-spark-memory-bandwidth-273-gb-s",
                               "axes", "title", "footer"}) {
            VERIFY_HAS(roofline, id);
        }
        VERIFY_HAS(readMarkup(exported("--chart memory", "ids.svg")).ids, "peak-memory-per-device-activations");
    }

    void theSameChartGivesTheSameFile() {
        const QByteArray first = exported("--chart roofline", "same.svg");
        for (int run = 0; run < 6; ++run) {
            QVERIFY(!first.isEmpty() && exported("--chart roofline", "same.svg") == first);
        }
    }

    void optionsEditTheChart() {
        const auto textOf = [this](const QString& options) {
            return readMarkup(exported("--chart roofline --no-workspace " + options, "edited.svg")).text.split('\n');
        };
        const QStringList edited = textOf("--title '<Mine> & co' --no-footer --x-range 200..5k --y-range 20..200");
        QVERIFY(edited.contains("<Mine> & co") && edited.contains("5k") && edited.contains("20") &&
                !edited.contains("10"));
        QVERIFY(edited.filter("Assumptions").isEmpty() && edited.filter("Norms").isEmpty());
        const QStringList untitled = textOf("--no-title --show-all");
        QCOMPARE(untitled.filter("Roofline of").size(), 1); // the SVG's own <title>, for screen readers
        QVERIFY(untitled.filter("Llama").isEmpty() && untitled.contains("FP8 250"));

        const auto cornerOf = [this](const QString& background) {
            exported("--chart flow --dpi 72 --background " + background, "ground.png");
            return shell("convert ground.png -alpha set -crop 1x1+1+1 -depth 8 rgba:-").output.toHex();
        };
        QCOMPARE(cornerOf("transparent").right(2), "00");
        QCOMPARE(cornerOf("dark"), "14181dff");
    }

    void typeHasTheSizeAskedForOrSaysWhyNot() {
        const QByteArray svg = exported("--chart time --size 10x8in --type-size 12", "type.svg");
        QVERIFY(svg.contains(R"(viewBox="0 0 1920 1536")")); // 720 pt are 60 ems of 32 units
        VERIFY_HAS(QString(shell("ridgepoint export --chart flow --size 85x50mm --type-size 8 -o type.pdf").errors),
                   "8 pt does not fit");
    }

    void aSliderPageIsOneFileWithAFrameForEachValue() {
        const QByteArray page =
            exported("eight.json --chart flow --slider hardware.bandwidth_gb_s=100,200,4000", "play.html");
        const Markup html = readMarkup(page);
        QCOMPARE(html.error, "");
        QCOMPARE(html.links, QStringList());
        QCOMPARE(html.elements.count("svg"), 3);
        QCOMPARE(QSet(html.ids.begin(), html.ids.end()).size(), html.ids.size());
        QVERIFY(!html.elements.contains("b") && page.contains("type=\"range\"") && html.text.contains("Fits · "));
    }

    void theNewChartsGiveTheirData() {
        const auto flow = csvRows("--chart flow --operation optimizer --set training.method=full");
        QCOMPARE(flow.at(0).mid(0, 4).join(','), "scenario,link,bytes_per_s,bytes");
        QCOMPARE(flow.at(1).mid(1, 2).join(','), "memory_bus,273000000000");
        QCOMPARE(flow.at(1).at(flow.at(0).indexOf("bytes.activations")), "0");
        double seconds = 0;
        const auto timeline = csvRows("--chart timeline --set training.accumulation=3");
        for (const QByteArrayList& row : timeline.sliced(1)) {
            seconds += row.at(timeline.at(0).indexOf("seconds")).toDouble();
        }
        const auto time = csvRows("--chart time --set training.accumulation=3");
        COMPARE_NEAR(seconds, time.at(time.size() - 2).at(2).toDouble(), 1e-9);
        QCOMPARE(csvRows("--chart memory-timeline").last().at(2), "update");
    }

    void badInputIsNamed_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("chart") << "--chart rofline -o bad.png"
                               << "Did you mean roofline?";
        QTest::newRow("format") << "--chart time -o bad.jpg"
                                << ".png, .pdf, .svg, .csv";
        QTest::newRow("report as image") << "--chart report -o bad.png"
                                         << ".pdf, .html";
        QTest::newRow("size") << "--chart time --size poster -o bad.png"
                              << "slide, page or column";
        QTest::newRow("negative size") << "--chart time --size=-4x-3in -o bad.png"
                                       << "0.5 to 100 in";
        QTest::newRow("dpi") << "--chart time --dpi 1.5 -o bad.png"
                             << "36 to 2400";
        QTest::newRow("huge") << "--chart time --size slide --dpi 2400 -o bad.png"
                              << "32,000 × 18,000";
        QTest::newRow("vary") << "--chart time --vary training.epochs=1,2 -o bad.png"
                              << "--chart sweep";
        QTest::newRow("sweep of a report") << "--chart report --vary training.epoch=1,2 -o bad.pdf"
                                           << "training.epochs";
        QTest::newRow("range") << "--chart roofline --x-range 0..5 -o bad.png"
                               << "--x-range: The range";
        QTest::newRow("two titles") << "--chart time --title A --no-title -o bad.png"
                                    << "exclude each other";
        QTest::newRow("page") << "--chart time -o bad.html"
                              << "needs --slider";
        QTest::newRow("slider") << "--chart time --slider training.epochs=1,2 -o bad.png"
                                << "ends with .html";
        QTest::newRow("operation") << "--chart flow --operation matmul -o bad.png"
                                   << "Did you mean matmuls?";
        QTest::newRow("section") << "--chart report --sections advise -o bad.pdf"
                                 << "advice";
        QTest::newRow("result") << "--chart sweep --result token_per_s -o bad.png"
                                << "tokens_per_s";
    }
    void badInputIsNamed() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const ProgramResult result = shell("ridgepoint export " + arguments);
        QCOMPARE(result.status, 2);
        VERIFY_HAS(QString::fromUtf8(result.errors), message);
        QVERIFY(QDir(m_folder.path()).entryList({"bad.*"}).isEmpty());
    }

    void failedWriteNamesTheFile() {
        const ProgramResult result = shell("ridgepoint export --chart time -o missing/chart.svg");
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.contains("chart.svg"));
    }
};

QTEST_GUILESS_MAIN(ExportCommandTest)
#include "export_command_test.moc"

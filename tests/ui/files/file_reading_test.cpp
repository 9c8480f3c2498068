#include "tests/support/core/input_error_of.h"
#include "tests/support/core/random_scenario.h"
#include "tests/support/core/run_program.h"
#include "tests/support/core/workspaces.h"
#include "tests/support/paths.h"
#include "ui/files/embedded_workspace.h"
#include "ui/files/file_reading.h"

#include <QBuffer>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

std::string pngWith(const std::string& json) {
    QImage image(1, 1, QImage::Format_Grayscale8);
    image.fill(0);
    if (!json.empty()) {
        embedWorkspace(image, json);
    }
    QBuffer file;
    image.save(&file, "PNG");
    return file.data().toStdString();
}

std::string svgWith(const std::string& json) {
    QByteArray svg = "<svg><g/></svg>\n";
    embedWorkspace(svg, json);
    return svg.toStdString();
}

std::string encoded(const QString& text, QStringConverter::Encoding encoding, QStringConverter::Flags flags = {}) {
    return QByteArray(QStringEncoder(encoding, flags).encode(text)).toStdString();
}

} // namespace

class FileReadingTest : public QObject {
    Q_OBJECT

private slots:
    void readsUnicodeWithOrWithoutItsMark() {
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const auto flag : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
                for (const char* text : {R"({"name": "한😀"})", "\r\n// mine\n[{\"name\": \"한😀\"}]"}) {
                    QCOMPARE(scenariosIn(encoded(text, encoding, flag)).at(0).name, "한😀");
                }
            }
        }
        VERIFY_MENTIONS(inputErrorOf([] { scenariosIn(std::string("\xff\xfe{\0}", 5)); }), "UTF-16");
    }

    void decodesTheConfigThatAScenarioNames() {
        const QTemporaryDir folder;
        QFile config(folder.filePath("config.json"));
        QVERIFY(config.open(QIODevice::WriteOnly));
        config.write(
            QByteArray::fromStdString(encoded(R"({"model_type": "gpt2", "n_layer": 3})", QStringConverter::Utf16LE)));
        config.close();
        const std::string path = folder.path().toStdString();
        QCOMPARE(scenariosIn("{}", {"model.config=" + path}).at(0).model.shape.layers, 3);
        QCOMPARE(openScenarios(path).at(0).model.shape.layers, 3);
    }

    void workspacesRoundTripInImages() {
        std::mt19937_64 random(3);
        for (int round = 0; round < 100; ++round) {
            const std::string json = writeWorkspace(randomWorkspace(random));
            QCOMPARE(*embeddedWorkspace(pngWith(json)), json + '\t');
            QCOMPARE(*embeddedWorkspace(svgWith(json)), json);
        }
        Workspace awkward = defaultWorkspace();
        awkward.selected().name = "</ridgepoint:workspace>  &amp;\xef\xbf\xbf";
        const std::string svg = svgWith(writeWorkspace(awkward));
        QVERIFY(scenariosIn(svg).workspace() == awkward);
        QVERIFY(scenariosIn(pngWith(writeWorkspace(awkward))).workspace() == awkward);
        QXmlStreamReader xml(QByteArray::fromStdString(svg));
        while (!xml.atEnd()) {
            xml.readNext();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(pngWith("{}").find("iTXtridgepoint-workspace") != std::string::npos);
    }

    void imagesOpenOnlyWithAWholeWorkspace() {
        const std::string json = writeWorkspace(defaultWorkspace());
        std::string damaged = pngWith(json);
        damaged[damaged.find("iTXt") + 100] ^= 1;
        for (const std::string& image : {damaged, pngWith(json).substr(0, 200), svgWith(json).substr(0, 300),
                                         std::string("<svg/>"), pngWith({})}) {
            VERIFY_MENTIONS(inputErrorOf([&] { scenariosIn(image); }), "no workspace");
        }
    }

    void theCommandsExportsCarryTheWholeWorkspace() {
        const QTemporaryDir folder;
        Workspace expected = crowdedWorkspace();
        const QByteArray input = QByteArray::fromStdString(writeWorkspace(expected));
        expected.view.tab = Tab::Memory;
        for (const QString& path : {folder.filePath("carrier.png"), folder.filePath("carrier.svg")}) {
            QCOMPARE(
                runProgram({"export", "-", "--chart", "memory", "--dpi", "72", "-o", path}, {.input = input}).status,
                0);
            QVERIFY(openScenarios(path.toStdString()).workspace() == expected);
        }
    }

    void exportsOfVersionOneStillOpen() {
        const Workspace saved = openScenarios(sourcePath("tests/fixtures/workspace-v1.ridgepoint")).workspace();
        for (const char* name : {"tests/fixtures/export-v1.png", "tests/fixtures/export-v1.svg"}) {
            const ScenarioList exported = openScenarios(sourcePath(name));
            QCOMPARE(exported.kind(), FileKind::Export);
            QVERIFY2(exported.workspace().entries == saved.entries, name);
        }
    }
};

QTEST_APPLESS_MAIN(FileReadingTest)
#include "file_reading_test.moc"

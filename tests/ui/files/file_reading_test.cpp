#include "tests/support/core/input_error_of.h"
#include "tests/support/core/random_scenario.h"
#include "tests/support/paths.h"
#include "ui/files/embedded_workspace.h"
#include "ui/files/file_reading.h"

#include <QBuffer>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

std::string pngWith(const std::string& json) {
    QImage image(1, 1, QImage::Format_Grayscale8);
    image.fill(0);
    embedWorkspace(image, json);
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
        for (int round = 0; round < 20; ++round) {
            Workspace workspace = randomWorkspace(random);
            workspace.selected().name = round == 0 ? "" : "</ridgepoint:workspace>  &amp;\xef\xbf\xbf";
            QVERIFY(scenariosIn(pngWith(writeWorkspace(workspace))).workspace() == workspace);
            QVERIFY(scenariosIn(svgWith(writeWorkspace(workspace))).workspace() == workspace);
        }
        QVERIFY(pngWith("{}").find("iTXtridgepoint-workspace") != std::string::npos);
    }

    void imagesOpenOnlyWithAWholeWorkspace() {
        const std::string json = writeWorkspace(defaultWorkspace());
        std::string damaged = pngWith(json);
        damaged[damaged.find("iTXt") + 100] ^= 1;
        for (const std::string& image :
             {damaged, pngWith(json).substr(0, 200), svgWith(json).substr(0, 300), std::string("<svg/>")}) {
            VERIFY_MENTIONS(inputErrorOf([&] { scenariosIn(image); }), "no workspace");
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

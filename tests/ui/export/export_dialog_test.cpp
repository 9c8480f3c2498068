#include "tests/support/ui/dialog_answers.h"
#include "tests/support/ui/find_widget.h"
#include "tests/support/ui/user_folders.h"
#include "ui/charts/chart_colours.h"
#include "ui/document/document.h"
#include "ui/export/export_actions.h"
#include "ui/export/export_dialog.h"
#include "ui/export/report_dialog.h"
#include "ui/files/file_reading.h"
#include "ui/theme/theme.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QUndoStack>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

void choose(const QDialog& dialog, const QString& box, const QString& start) {
    auto& choices = findWidget<QComboBox>(dialog, box);
    choices.setCurrentIndex(choices.findText(start, Qt::MatchStartsWith));
}

void retype(const QDialog& dialog, const QString& name, const QString& text) {
    auto& field = findWidget<QLineEdit>(dialog, name);
    field.selectAll();
    field.insert(text);
}

bool hasColour(const QImage& image, const QColor& colour) {
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return std::ranges::count(std::span(pixels, image.sizeInBytes() / sizeof(QRgb)), colour.rgb()) > 100;
}

} // namespace

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void savesWhatWasChosenAndRemembersIt() {
        const UserFolders folders;
        Document document(defaultWorkspace());
        ExportDialog dialog(document);
        choose(dialog, "chart", "Memory");
        choose(dialog, "format", "SVG");
        choose(dialog, "size", "Column");
        const DialogAnswers answers({enter(folders.path("figure"))});
        findWidget<QPushButton>(dialog, "save").click();
        const QByteArray svg = folders.read("figure.svg");
        QVERIFY(svg.contains("width=\"85mm\""));
        QVERIFY(scenariosIn(svg.toStdString()).workspace().view.tab == Tab::Memory);
        QCOMPARE(findWidget<QComboBox>(ExportDialog(document), "size").currentData(), "column");
    }

    void previewFollowsTheChoices() {
        const UserFolders folders;
        Document document(defaultWorkspace());
        ExportDialog dialog(document);
        dialog.show();
        auto& preview = findWidget<QWidget>(dialog, "preview");
        const QImage roofline = preview.grab().toImage();
        choose(dialog, "size", "Slide");
        QCOMPARE(findWidget<QLabel>(dialog, "note").text(), "339 × 191 mm, 4000 × 2250 pixels");
        QVERIFY(preview.grab().toImage() != roofline);
        choose(dialog, "format", "CSV");
        QVERIFY(findWidget<QPlainTextEdit>(dialog, "dataPreview").toPlainText().startsWith("scenario,kind,"));
    }

    void badSizeIsExplainedAndCannotBeSaved() {
        const UserFolders folders;
        Document document(defaultWorkspace());
        const ExportDialog dialog(document);
        choose(dialog, "size", "Custom");
        findWidget<QLineEdit>(dialog, "customSize").setText("12 furlongs");
        QVERIFY(findWidget<QLabel>(dialog, "note").text().contains("is not a size"));
        QVERIFY(!findWidget<QPushButton>(dialog, "save").isEnabled());
        findWidget<QLineEdit>(dialog, "customSize").setText("12x8cm");
        QVERIFY(findWidget<QPushButton>(dialog, "save").isEnabled());
    }

    void copiesALightChartFromADarkWindowDespiteDamagedSettings() {
        const UserFolders folders;
        QSettings().setValue("export/size", "1x1e99in");
        applyTheme(ThemeChoice::Dark);
        QVERIFY(copyChart(Document(defaultWorkspace()), nullptr));
        const QImage image = QApplication::clipboard()->image().convertToFormat(QImage::Format_RGB32);
        QCOMPARE(image.width(), 2008); // 170 mm at 300 dpi
        QCOMPARE(image.pixelColor(1, 1), QColor(Qt::white));
        QVERIFY(hasColour(image, ChartColours::paper().of(scenarioInk(0))));
        QVERIFY(hasColour(image, ChartColours::paper().of(scenarioInk(1))));
    }

    void copiesCsvAsText() {
        const UserFolders folders;
        Document document(defaultWorkspace());
        const ExportDialog dialog(document);
        choose(dialog, "chart", "Compare");
        choose(dialog, "format", "CSV");
        findWidget<QPushButton>(dialog, "copy").click();
        QVERIFY(QApplication::clipboard()->text().contains("\nDGX Spark,true,true,"));
    }

    void editsReachTheFileAndTheDocumentAsOneStep() {
        const UserFolders folders;
        Document document(defaultWorkspace());
        document.noteZoom(Tab::Roofline, {AxisRange{10.004, 2000}});
        document.noteZoom(Tab::Timeline, {AxisRange{1, 2}});
        ExportDialog dialog(document);
        choose(dialog, "format", "SVG");
        QCOMPARE(findWidget<QLineEdit>(dialog, "xRange").text(), "10..2000");
        retype(dialog, "title", "R&D <1>");
        retype(dialog, "yRange", "5..");
        QVERIFY(!findWidget<QPushButton>(dialog, "save").isEnabled());
        retype(dialog, "yRange", "5..2k");
        findWidget<QCheckBox>(dialog, "footer").click();
        choose(dialog, "background", "Dark");
        QVERIFY(document.workspace() == defaultWorkspace());
        const DialogAnswers answers({enter(folders.path("figure"))});
        findWidget<QPushButton>(dialog, "save").click();

        const QByteArray svg = folders.read("figure.svg");
        QVERIFY(svg.contains(">R&amp;D &lt;1&gt;</text>") && !svg.contains("Assumptions"));
        const ChartEdits wanted{.title = "R&D <1>",
                                .showsFooter = false,
                                .ranges = {AxisRange{10, 2000}, AxisRange{5, 2000}},
                                .background = Background::Dark};
        QVERIFY(document.workspace().view.charts[Tab::Roofline] == wanted);
        QVERIFY(scenariosIn(svg.toStdString()).workspace().view.charts[Tab::Roofline] == wanted);
        QVERIFY(document.workspace().view.charts[Tab::Timeline] == ChartEdits());
        document.undoStack().undo();
        QVERIFY(document.workspace() == defaultWorkspace());
    }

    void lookingChangesNothing() {
        const UserFolders folders;
        Document document(defaultWorkspace());
        document.noteZoom(Tab::Roofline, {AxisRange{10, 2000}});
        ExportDialog dialog(document);
        for (const char* chart : {"Flow", "Timeline", "Sweep", "Roofline"}) {
            choose(dialog, "chart", chart);
        }
        choose(dialog, "size", "Slide");
        dialog.reject();
        QCOMPARE(document.undoStack().count(), 0);
    }

    void savesAPageWithASlider() {
        const UserFolders folders;
        Document document(defaultWorkspace());
        const ExportDialog dialog(document);
        choose(dialog, "chart", "Flow");
        choose(dialog, "format", "HTML");
        const DialogAnswers answers({enter(folders.path("play"))});
        findWidget<QPushButton>(dialog, "save").click();
        QCOMPARE(folders.read("play.html").count("<svg "), 25);
    }

    void reportKeepsItsTitleAuthorAndSections() {
        const UserFolders folders;
        Document document(defaultWorkspace());
        const ReportDialog dialog(document);
        retype(dialog, "title", "Plan B");
        retype(dialog, "author", "Platform team");
        findWidget<QCheckBox>(dialog, "section4").click();
        const DialogAnswers answers({enter(folders.path("plan.html"))});
        findWidget<QPushButton>(dialog, "save").click();
        const QByteArray page = folders.read("plan.html");
        QVERIFY(page.contains("<h1>Plan B</h1>") && page.contains("Platform team") && !page.contains("<h2>Charts"));
        QVERIFY(document.workspace().view.report.leftOut == EnumSet<ReportSection>::of(ReportSection::Charts));
    }

    void reportTakesItsFormatFromItsNameOrElseFromTheSelectedType() {
        const UserFolders folders;
        Document document(defaultWorkspace());
        const auto asHtml = [&](QDialog& dialog) {
            auto& chooser = dynamic_cast<QFileDialog&>(dialog);
            chooser.selectNameFilter(chooser.nameFilters().filter("html").front());
            enter(folders.path("report llama-3.1"))(dialog);
        };
        const DialogAnswers answers(
            {enter(folders.path("plan.html")), enter(folders.path("report llama-3.1")), asHtml});
        for (int round = 0; round < 3; ++round) {
            findWidget<QPushButton>(ReportDialog(document), "save").click();
        }
        QVERIFY(folders.read("plan.html").startsWith("<!DOCTYPE html>"));
        QVERIFY(folders.read("report llama-3.1.pdf").startsWith("%PDF"));
        QVERIFY(folders.read("report llama-3.1.html").startsWith("<!DOCTYPE html>"));
    }
};

QTEST_MAIN(ExportDialogTest)
#include "export_dialog_test.moc"

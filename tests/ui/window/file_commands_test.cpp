#include "tests/support/ui/dialog_answers.h"
#include "tests/support/ui/window_rig.h"
#include "ui/export/export_bytes.h"
#include "ui/files/atomic_write.h"
#include "ui/files/file_reading.h"
#include "ui/files/paths.h"
#include "ui/files/recent_files.h"

#include <QTest>
#include <QtWidgets>

#include <csignal>

#include <sys/resource.h>
#include <unistd.h>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

/// While it lives, a write fails after the first few bytes of a file.
class FullDisk {
public:
    FullDisk() : m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tiny{100, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    rlimit m_usual{};
    void (*m_handler)(int);
};

/// Permissions do not bind root, so while it lives a test run by root is nobody.
class OrdinaryUser {
public:
    OrdinaryUser() : m_dropped(getuid() == 0 && setresuid(nobody, nobody, 0) == 0) {}
    ~OrdinaryUser() {
        if (m_dropped && setresuid(0, 0, 0) != 0) {
            qFatal("Cannot become root again");
        }
    }

private:
    static constexpr uid_t nobody = 65534;
    bool m_dropped;
};

QString writeFailure(const QString& path) {
    try {
        writeFileAtomically(path, "new");
    } catch (const FileError& error) {
        return error.what();
    }
    return {};
}

QString saveAs(const WindowRig& rig, const QString& name) {
    const DialogAnswers answers({enter(rig.folders().path(name))});
    rig.trigger("saveAs");
    return rig.window().files().file().path();
}

qsizetype recoveryCopies() {
    return dataFolder("recovery").entryList({"*.json"}).size();
}

void crashWithUnsavedWork(WindowRig& rig) {
    rig.type("training.micro_batch", "7");
    QTRY_COMPARE(recoveryCopies(), 1);
    rig.restart();
}

} // namespace

class FileCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void savesAndOpensAWorkspaceWithItsView() {
        WindowRig rig;
        rig.type("hardware.bandwidth_gb_s", "546");
        rig.click("scenario1");
        rig.trigger("tab2");
        const Workspace saved = rig.workspace();
        const QString path = saveAs(rig, "내 plan");
        QCOMPARE(path, rig.folders().path("내 plan.ridgepoint"));

        rig.restart();
        const DialogAnswers answers({enter(path)});
        rig.trigger("open");
        QCOMPARE(rig.workspace(), saved);
        QVERIFY(rig.window().windowTitle().startsWith("내 plan.ridgepoint"));
    }

    void theModifiedMarkFollowsTheWork() {
        const WindowRig rig;
        rig.trigger("tab1");
        rig.click("scenario1");
        QVERIFY(!rig.window().isWindowModified());
        rig.type("training.micro_batch", "8");
        QVERIFY(rig.window().isWindowModified());
        saveAs(rig, "plan");
        QVERIFY(!rig.window().isWindowModified());
        rig.trigger("undo");
        QVERIFY(rig.window().isWindowModified());
        rig.trigger("redo");
        QVERIFY(!rig.window().isWindowModified());
    }

    void asksBeforeWorkIsDiscarded_data() {
        QTest::addColumn<QString>("action");
        QTest::newRow("new") << "new";
        QTest::newRow("quit") << "quit";
    }

    void asksBeforeWorkIsDiscarded() {
        QFETCH(QString, action);
        const WindowRig rig;
        const QString path = saveAs(rig, "plan");
        rig.type("training.micro_batch", "8");
        const DialogAnswers answers({press(QMessageBox::Cancel), press(QMessageBox::Save)});
        rig.trigger(action);
        QVERIFY(rig.window().isVisible());
        QCOMPARE(rig.scenario(0).training.microBatch, 8);

        rig.trigger(action);
        QCOMPARE(openScenarios(nativePath(path)).workspace().selected().training.microBatch, 8);
    }

    void savesWhatIsStillBeingTyped() {
        const WindowRig rig;
        const QString path = saveAs(rig, "plan");
        QWidget& field = rig.control("training.micro_batch");
        rig.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&rig.window()));
        field.setFocus(Qt::TabFocusReason);
        QTest::keyClicks(&field, "32");
        rig.trigger("save");
        QCOMPARE(openScenarios(nativePath(path)).workspace().selected().training.microBatch, 32);
    }

    void aHandwrittenScenarioIsNeverOverwritten() {
        const WindowRig rig;
        const QByteArray text = "{\"hardware\": \"gh200\"} // my notes";
        rig.drop(rig.folders().write("job.json", text));
        QCOMPARE(rig.scenario(0).hardware.base, "gh200");
        const DialogAnswers answers;
        rig.trigger("save");
        QCOMPARE(answers.dialogCount(), 1);
        QCOMPARE(rig.folders().read("job.json"), text);
    }

    void aDroppedExportRestoresItsWorkspace() {
        const WindowRig rig;
        Workspace exported = defaultWorkspace();
        exported.selected().training.microBatch = 3;
        const QByteArray png = chartBytes(Figure(exported, Tab::Roofline), {.paper = parsePaperSize("column", 72)});
        rig.drop(rig.folders().write("chart.png", png));
        QCOMPARE(rig.workspace(), exported);
        QCOMPARE(rig.window().files().file().path(), QString());
    }

    void aBadFileIsRefusedAndNothingIsLost_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << QByteArray(R"({"version": 99, "scenarios": [{}]})") << "99";
        QTest::newRow("broken") << QByteArray("{\n\"hardware\": }") << "line 2";
        QTest::newRow("unknown") << QByteArray(R"({"hardware": "<b>spork</b>"})") << "<b>spork</b>";
    }

    void aBadFileIsRefusedAndNothingIsLost() {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const WindowRig rig;
        rig.type("training.micro_batch", "8");
        const DialogAnswers answers;
        rig.drop(rig.folders().write("bad.ridgepoint", content));
        QCOMPARE(answers.messages().size(), 1);
        QVERIFY(answers.messages().first().contains("bad.ridgepoint"));
        QVERIFY2(answers.messages().first().contains(cause, Qt::CaseInsensitive), qPrintable(answers.messages()[0]));
        QCOMPARE(rig.scenario(0).training.microBatch, 8);
        QCOMPARE(rig.folders().read("bad.ridgepoint"), content);
    }

    void listsRecentFilesLatestFirst() {
        const WindowRig rig;
        const QString first = saveAs(rig, "R&D");
        rig.type("training.micro_batch", "8");
        const QString second = saveAs(rig, "second");
        QCOMPARE(rig.itemsOf("recentMenu")[1]->text(), "R&&D.ridgepoint");
        rig.itemsOf("recentMenu")[1]->trigger();
        QCOMPARE(rig.scenario(0).training.microBatch, 4);
        QCOMPARE(recentFiles(), QStringList({first, second}));
    }

    void opensEveryExample() {
        const WindowRig rig;
        QList<QAction*> examples = rig.itemsOf("examplesMenu");
        examples.removeIf([](const QAction* item) { return item->objectName() != "example"; });
        QVERIFY(!examples.isEmpty());
        for (QAction* example : examples) {
            const Workspace before = rig.workspace();
            example->trigger();
            QVERIFY(rig.workspace() != before);
            QVERIFY(!rig.window().isWindowModified());
        }
    }

    void aFullDiskLeavesTheOldFileWhole() {
        const WindowRig rig;
        saveAs(rig, "plan");
        const QByteArray old = rig.folders().read("plan.ridgepoint");
        rig.type("training.micro_batch", "8");
        const DialogAnswers answers({press(QMessageBox::Save)});
        {
            const FullDisk full;
            rig.trigger("quit");
        }
        QVERIFY(answers.messages().last().contains("The existing file is unchanged"));
        QVERIFY(rig.window().isVisible());
        QVERIFY(rig.window().isWindowModified());
        QCOMPARE(rig.folders().read("plan.ridgepoint"), old);
        QCOMPARE(QDir(rig.folders().path({})).entryList(QDir::Files | QDir::Hidden), QStringList{"plan.ridgepoint"});
    }

    void aWriteFailureNamesItsCause() {
        const UserFolders folders;
        const QString path = folders.write("plan", "old");
        QVERIFY(writeFailure(folders.path("missing/plan")).contains("its folder does not exist"));
        QVERIFY(writeFailure(folders.path({})).contains("it is a folder"));

        constexpr auto read = QFile::ReadOwner | QFile::ReadOther;
        QFile::setPermissions(path, read | QFile::WriteOwner | QFile::WriteOther);
        QFile::setPermissions(folders.path({}), read | QFile::ExeOwner | QFile::ExeOther);
        const QString failure = [&] {
            const OrdinaryUser user;
            return writeFailure(path);
        }();
        QFile::setPermissions(folders.path({}), read | QFile::ExeOwner | QFile::WriteOwner);
        QVERIFY2(failure.contains("its folder is read-only"), qPrintable(failure));
        QCOMPARE(folders.read("plan"), "old");
    }

    void offersUnsavedWorkAfterACrash() {
        WindowRig rig;
        const QString path = saveAs(rig, "plan");
        crashWithUnsavedWork(rig);
        const DialogAnswers answers({[](QDialog& offer) { offer.close(); }, press("restoreWork")});
        rig.window().files().offerRecovery();
        QCOMPARE(rig.workspace(), defaultWorkspace());

        rig.window().files().offerRecovery();
        QVERIFY(answers.messages().last().contains("plan.ridgepoint"));
        QCOMPARE(rig.scenario(0).training.microBatch, 7);
        QVERIFY(rig.window().isWindowModified());
        QCOMPARE(recoveryCopies(), 1);

        rig.trigger("save");
        QCOMPARE(openScenarios(nativePath(path)).workspace(), rig.workspace());
        QCOMPARE(recoveryCopies(), 0);
    }

    void discardedWorkIsNotOfferedAgain() {
        WindowRig rig;
        crashWithUnsavedWork(rig);
        const DialogAnswers answers({press("discardWork"), press(QMessageBox::Discard)});
        rig.window().files().offerRecovery();
        QCOMPARE(recoveryCopies(), 0);

        rig.type("training.micro_batch", "8");
        QTRY_COMPARE(recoveryCopies(), 1);
        QVERIFY(rig.window().close());
        QCOMPARE(recoveryCopies(), 0);
    }

    void theWorkOfAnOpenWindowIsNotOffered() {
        const WindowRig rig;
        rig.type("training.micro_batch", "8");
        QTRY_COMPARE(recoveryCopies(), 1);
        QVERIFY(RecoveryCopy::abandoned().empty());
    }

    void aDamagedRecoveryCopyIsExplainedAndKept() {
        const WindowRig rig;
        rig.folders().write("data/ridgepoint/recovery/old.json", "{\"scenarios\": [");
        const DialogAnswers answers({press("restoreWork")});
        rig.window().files().offerRecovery();
        QVERIFY(answers.messages().last().contains("cannot be restored"));
        QCOMPARE(rig.workspace(), defaultWorkspace());
        QCOMPARE(recoveryCopies(), 1);
    }

    void saysWhenWorkCannotBeProtected() {
        const WindowRig rig;
        rig.folders().write("data", "a file where the folder should be");
        rig.type("training.micro_batch", "8");
        QTRY_VERIFY(rig.window().statusBar()->currentMessage().contains("not protected"));
    }

    void damagedSettingsNeverStopAStart_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("binary") << QByteArray("\xff\xfe[[\0\x01=\n\n]]\"", 12);
        QTest::newRow("values") << QByteArray(
            "[window]\ngeometry=AAAA\ntheme=7\ntext_percent=1e9\nside_width=nan\n"
            "settings_width=-5\nadvice_share=inf\nfolds=99x\n[files]\nrecent=@Size(1 2)\n");
    }

    void damagedSettingsNeverStopAStart() {
        QFETCH(QByteArray, content);
        WindowRig rig;
        rig.folders().write("config/ridgepoint/ridgepoint.ini", content);
        rig.folders().write("data/ridgepoint/devices/broken.json", content);
        rig.restart();
        QVERIFY(rig.headline().startsWith("Fits"));
        QCOMPARE(rig.window().arrangement().textPercent, 100);
        QCOMPARE(rig.window().arrangement().sideWidth, Arrangement().sideWidth);
        QVERIFY(recentFiles().isEmpty());

        rig.trigger("darkTheme");
        QVERIFY(rig.window().close());
        QVERIFY(rig.folders().read("config/ridgepoint/ridgepoint.ini").contains("theme=dark"));
    }
};

QTEST_MAIN(FileCommandsTest)
#include "file_commands_test.moc"

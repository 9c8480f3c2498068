#include "core/files/scenario_file.h"
#include "tests/support/core/run_program.h"
#include "tests/support/paths.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

constexpr int patienceMs = 60'000;

/// The built program on an X server of its own, with real key presses.
class Desktop {
public:
    Desktop() {
        // With -displayfd the server picks a free display, and prints its number when it is ready.
        m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"});
        while (!m_server.canReadLine() && m_server.waitForReadyRead(patienceMs)) {
        }
        m_environment.insert("DISPLAY", ':' + m_server.readLine().trimmed());
        m_environment.insert("QT_QPA_PLATFORM", "xcb");
        m_environment.insert("LANG", "C.UTF-8");
        m_environment.insert("PATH", qEnvironmentVariable("PATH"));
        m_environment.insert("HOME", m_home.path());
        m_environment.insert("XDG_RUNTIME_DIR", m_home.path());
    }

    ~Desktop() {
        kill();
        m_server.terminate();
        m_server.waitForFinished();
    }

    QString path(const QString& name) const { return m_home.filePath(name); }

    void start(const QStringList& arguments) {
        m_program.setProcessEnvironment(m_environment);
        m_program.setProcessChannelMode(QProcess::ForwardedChannels);
        m_program.start(QString::fromStdString(programPath()), arguments);
    }

    void kill() {
        m_program.kill();
        m_program.waitForFinished();
    }

    bool exitsCleanly() {
        m_program.waitForFinished(patienceMs);
        return m_program.state() == QProcess::NotRunning && m_program.exitStatus() == QProcess::NormalExit &&
               m_program.exitCode() == 0;
    }

    bool xdotool(const QStringList& arguments) const {
        QProcess tool;
        tool.setProcessEnvironment(m_environment);
        tool.start("xdotool", arguments);
        return tool.waitForFinished(patienceMs) && tool.exitCode() == 0;
    }

    /// Waits for a window whose title matches, and gives it the keyboard, as a window manager would.
    bool focus(const QString& title) const {
        // A search fails when a dialog goes away under it, and is then worth another try.
        const QStringList search{"search", "--onlyvisible", "--name", title, "windowfocus", "--sync", "sleep", "0.5"};
        return QTest::qWaitFor([&] { return xdotool(search); }, patienceMs);
    }

    bool waitUntilGone(const QString& title) const {
        return QTest::qWaitFor([&] { return !xdotool({"search", "--name", title}); }, patienceMs);
    }

    bool press(const QString& keys) const { return xdotool(QStringList{"key"} + keys.split(' ')); }
    bool enter(const QString& text) const { return xdotool({"type", text}) && press("Return"); }

    bool change(const QString& key, const QString& text) const {
        return press("ctrl+f") && focus("^Find Setting") && enter(key) && waitUntilGone("^Find Setting") &&
               focus(" Ridgepoint$") && enter(text);
    }

private:
    QTemporaryDir m_home;
    QProcessEnvironment m_environment;
    QProcess m_server;
    QProcess m_program;
};

constexpr auto planName = "plan.ridgepoint";

/// Starts the program on a new file of two scenarios, and gives its window the keyboard.
bool openPlan(Desktop& desktop) {
    QFile file(desktop.path(planName));
    if (!file.open(QIODevice::WriteOnly)) {
        return false;
    }
    file.write(R"({"version": 1, "scenarios": [{"hardware": "dgx-spark"}, {"hardware": "gh200"}]})");
    file.close();
    desktop.start({file.fileName()});
    return desktop.focus("^plan.ridgepoint ");
}

Workspace savedPlan(const Desktop& desktop) {
    return readWorkspace(readInputFile(desktop.path(planName).toStdString()));
}

bool hasDesktopTools() {
    return !QStandardPaths::findExecutable("Xvfb").isEmpty() && !QStandardPaths::findExecutable("xdotool").isEmpty();
}

} // namespace

class RealWindowTest : public QObject {
    Q_OBJECT

private slots:
    void editsSavesAndQuits() {
        if (!hasDesktopTools()) {
            QSKIP("It needs Xvfb and xdotool.");
        }
        Desktop desktop;
        QVERIFY(openPlan(desktop));
        QVERIFY(desktop.press("ctrl+Next ctrl+d ctrl+3"));
        QVERIFY(desktop.change("hardware.bandwidth_gb_s", "8 TB/s"));
        QVERIFY(desktop.focus("^plan.ridgepoint[*]"));
        QVERIFY(desktop.press("ctrl+s ctrl+q"));
        QVERIFY(desktop.exitsCleanly());

        const Workspace saved = savedPlan(desktop);
        QCOMPARE(saved.entries.size(), 3U);
        QCOMPARE(saved.selected().hardware.base, "gh200");
        QCOMPARE(saved.selected().hardware.bandwidthGbS, 8000.0);
        QCOMPARE(saved.view.tab, Tab::Memory);
    }

    /// Under X11 a text field has its own use for these keys, so only a real window can show it.
    void commandKeysWorkFromANumberField() {
        if (!hasDesktopTools()) {
            QSKIP("It needs Xvfb and xdotool.");
        }
        Desktop desktop;
        QVERIFY(openPlan(desktop));
        QVERIFY(desktop.change("training.micro_batch", "7"));
        for (const auto& [keys, title] : {std::pair{"ctrl+e", "^Export Chart"}, {"ctrl+k", "^Check a Rate"}}) {
            QVERIFY2(desktop.press(keys) && desktop.focus(title), keys);
            QVERIFY(desktop.press("Escape") && desktop.waitUntilGone(title) && desktop.focus("^plan.ridgepoint"));
        }
        QVERIFY(desktop.press("ctrl+d ctrl+s ctrl+q"));
        QVERIFY(desktop.exitsCleanly());
        QCOMPARE(savedPlan(desktop).entries.size(), 3U);
    }

    void restoresWorkAfterAKill() {
        if (!hasDesktopTools()) {
            QSKIP("It needs Xvfb and xdotool.");
        }
        Desktop desktop;
        QVERIFY(openPlan(desktop));
        QVERIFY(desktop.change("training.micro_batch", "7"));
        const QDir recovery(desktop.path(".local/share/ridgepoint/recovery"));
        QTRY_VERIFY_WITH_TIMEOUT(!recovery.entryList({"*.json"}).isEmpty(), patienceMs);
        desktop.kill();

        desktop.start({});
        QVERIFY(desktop.focus("^Ridgepoint$"));
        QVERIFY(desktop.press("Return"));
        QVERIFY(desktop.focus("^plan.ridgepoint[*]"));
        QVERIFY(desktop.press("ctrl+s ctrl+q"));
        QVERIFY(desktop.exitsCleanly());
        QCOMPARE(savedPlan(desktop).selected().training.microBatch, 7);
    }

    void aBadFileEndsTheCommand() {
        const ProgramResult result = runProgram({"-"}, {.input = R"({"version": 99})"});
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.contains("99"));
    }

    void withoutADisplayItSaysSo() {
        const ProgramResult result = runProgram({}, {.environment = {"QT_QPA_PLATFORM=xcb", "DISPLAY="}});
        QCOMPARE(result.status, 1);
        QVERIFY(result.errors.contains("needs a display"));
    }
};

QTEST_GUILESS_MAIN(RealWindowTest)
#include "real_window_test.moc"

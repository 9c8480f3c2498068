#include "app/console.h"
#include "app/scenario_input.h"
#include "core/base/system.h"
#include "ui/files/import_reading.h"
#include "ui/language/language.h"
#include "ui/window/application.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

#include <QApplication>

#include <algorithm>
#include <cstdlib>

namespace ridgepoint {
namespace {

/// Qt would abort, with advice to reinstall the program.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        printError(Phrase("command", "The window needs a display, and none could be opened. The other commands work "
                                     "without one: see ridgepoint --help.")
                       .text());
        std::_Exit(exitFailure);
    }
    if (type != QtInfoMsg) {
        printError(message.toStdString());
    }
}

std::unique_ptr<QApplication> startApplication() {
    static int count = 1;
    static std::string name = "ridgepoint";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    describeApplication();
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    auto application = std::make_unique<QApplication>(count, arguments.data());
    qInstallMessageHandler(usual);
    return application;
}

/// A file manager started it, and nobody reads standard error.
bool startedFromDesktop() {
    const std::array signs{"GIO_LAUNCHED_DESKTOP_FILE", "DESKTOP_STARTUP_ID", "XDG_ACTIVATION_TOKEN"};
    return !isTerminal(stderr) && std::ranges::any_of(signs, qEnvironmentVariableIsSet);
}

int showWindow(const Invocation& invocation, const std::function<void(MainWindow&)>& load) {
    const std::unique_ptr<QApplication> application = startApplication();
    if (!invocation.has("--language")) {
        setLanguage(rememberedLanguage().value_or(systemLanguage()));
    }
    const bool lacksFont = leaveUnreadableLanguage();
    MainWindow window;
    offerFirstHint(window);
    window.show();
    if (lacksFont) {
        explainMissingFont(window);
    }
    load(window);
    QTimer::singleShot(0, &window, [&window] { window.files().offerRecovery(); });
    return QApplication::exec();
}

int runWindow(const Invocation& invocation) {
    const bool plainFile = invocation.file && *invocation.file != "-" && invocation.overrides().empty();
    if (!plainFile) {
        const bool asksNothing = !invocation.file && invocation.overrides().empty();
        const Workspace workspace = asksNothing ? defaultWorkspace() : readWorkspace(invocation);
        return showWindow(invocation, [&](MainWindow& window) { window.files().file().start(workspace); });
    }
    const QString path = QString::fromStdString(*invocation.file);
    const bool isPipe = invocation.file->starts_with("/dev/"); // the shell's <(...) has a writer
    if (startedFromDesktop() && !invocation.online()) {
        return showWindow(invocation, [&](MainWindow& window) { window.files().open(path); });
    }
    if (const std::optional<ImportSources> sources = isPipe ? std::nullopt : chosenSources(path)) {
        return showWindow(invocation, [&](MainWindow& window) { window.files().recipes().import(*sources); });
    }
    const ScenarioList content = readScenarios(invocation);
    if (content.kind() == FileKind::Lesson) {
        return showWindow(invocation, [&](MainWindow& window) { window.tutor().startFile(path); });
    }
    content.workspace(); // a bad file ends the command before a window appears
    return showWindow(invocation, [&](MainWindow& window) { window.files().file().open(content, path); });
}

} // namespace

Command windowCommand() {
    return {.name = "", .summary = Phrase("command", "Open the window"), .readsScenarios = true, .run = runWindow};
}

} // namespace ridgepoint

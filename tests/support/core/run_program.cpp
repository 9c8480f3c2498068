#include "tests/support/core/run_program.h"

#include "tests/support/paths.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace ridgepoint::test {
namespace {

constexpr int timeLimitMs = 240'000;

QString program() {
    return QString::fromStdString(programPath());
}

QProcessEnvironment environmentFor(const ProgramOptions& options, const QString& home) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"}) {
        environment.remove(name);
    }
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"}) {
        environment.insert(name, home);
    }
    for (const QString& name : hubVariables()) {
        environment.remove(name);
    }
    environment.insert("HF_HUB_OFFLINE", "1");
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("PATH", QFileInfo(program()).path() + ':' + environment.value("PATH"));
    for (const QString& entry : options.environment) {
        environment.insert(entry.section('=', 0, 0), entry.section('=', 1));
    }
    return environment;
}

ProgramResult run(const QString& executable, const QStringList& arguments, const ProgramOptions& options) {
    const QTemporaryDir home;
    QProcess process;
    process.setProcessEnvironment(environmentFor(options, home.path()));
    process.setWorkingDirectory(options.folder);
    process.start(executable, arguments);
    process.write(options.input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(timeLimitMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

QStringList hubVariables() {
    return QProcessEnvironment::systemEnvironment().keys().filter(QRegularExpression("^(HF_|HUGGING|TRANSFORMERS_)"));
}

ProgramResult runProgram(const QStringList& arguments, const ProgramOptions& options) {
    return run(program(), arguments, options);
}

ProgramResult runShell(const QString& line, const ProgramOptions& options) {
    return run("bash", {"-e", "-o", "pipefail", "-c", line}, options);
}

} // namespace ridgepoint::test

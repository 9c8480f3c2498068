#include "tests/support/core/input_error_of.h"
#include "tests/support/core/run_program.h"
#include "tests/support/paths.h"

#include <QTemporaryDir>

using namespace ridgepoint::test;

namespace {

QString filesWith(const QString& pattern, const QString& names) {
    const QString line = "grep -rlE '%1' --include='%2' app core ui CMakeLists.txt || true";
    return runShell(line.arg(pattern, names), {.folder = QString::fromStdString(sourcePath(""))}).output.simplified();
}

/// What CMake says in a made-up system that has these libraries.
ProgramResult findQCustomPlotAmong(const QString& libraries) {
    const QTemporaryDir root;
    const QString line = R"(mkdir -p usr/lib usr/include; touch usr/include/qcustomplot.h; (cd usr/lib; touch %1)
        printf '%s\n' 'cmake_minimum_required(VERSION 3.22)' 'project(User NONE)' \
            'find_package(QCustomPlot MODULE REQUIRED)' >CMakeLists.txt
        cmake -B build -G Ninja -DCMAKE_MODULE_PATH='%2' -DCMAKE_FIND_ROOT_PATH="$PWD" \
            -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY)";
    return runShell(line.arg(libraries, QString::fromStdString(sourcePath("cmake"))), {.folder = root.path()});
}

} // namespace

class PortabilityTest : public QObject {
    Q_OBJECT

private slots:
    void whatDependsOnTheSystemStaysBehindItsSeam() {
        QCOMPARE(filesWith("#include <(sys/.*|[a-pr-z][a-z]*)[.]h>", "*"), "core/base/system.cpp"); // but qcustomplot.h
        QCOMPARE(filesWith("#include <QDBus", "*"), "ui/theme/scheme_portal.cpp");
        QCOMPARE(filesWith("[ (\"]-[fWO][a-z0-9]", "CMakeLists.txt"), "CMakeLists.txt"); // its release flags
        QCOMPARE(filesWith("[.]string[(][)]|(en|de)codeName", "*"), "");
    }

    void findsQCustomPlotUnderEachDistributionsName() {
        VERIFY_MENTIONS(findQCustomPlotAmong("libQCustomPlot.so libQCustomPlotQt6.so").output, "libQCustomPlotQt6.so");
        VERIFY_MENTIONS(findQCustomPlotAmong("libqcustomplot.so libqcustomplot-qt6.so").output,
                        "libqcustomplot-qt6.so");
    }

    void neverTakesTheQt5BuildOfQCustomPlot() {
        const ProgramResult result = findQCustomPlotAmong("libQCustomPlot.so libqcustomplot.so libqcustomplot-qt5.so");
        QCOMPARE(result.status, 1);
        VERIFY_MENTIONS(result.errors, "QCUSTOMPLOT_SOURCE_DIR");
    }
};

QTEST_APPLESS_MAIN(PortabilityTest)
#include "portability_test.moc"

#pragma once

#include <QByteArray>
#include <QStringList>

namespace ridgepoint::test {

struct ProgramOptions {
    QByteArray input{};
    QString folder{};          // the working directory
    QStringList environment{}; // NAME=VALUE
};

struct ProgramResult {
    int status = -1; // -1 after a crash or a hang
    QByteArray output;
    QByteArray errors;
};

/// Runs the built `ridgepoint` in English, with no display.
ProgramResult runProgram(const QStringList& arguments, const ProgramOptions& options = {});

/// Likewise for a line of shell, in which `ridgepoint` is the built program.
ProgramResult runShell(const QString& line, const ProgramOptions& options = {});

} // namespace ridgepoint::test

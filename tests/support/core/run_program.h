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

/// Those of this process that may lead to the user's Hugging Face cache, token or server.
QStringList hubVariables();

/// Runs the built `ridgepoint` in English, offline, with no display and an empty Hugging Face cache.
ProgramResult runProgram(const QStringList& arguments, const ProgramOptions& options = {});

/// Likewise for a line of shell, in which `ridgepoint` is the built program.
ProgramResult runShell(const QString& line, const ProgramOptions& options = {});

} // namespace ridgepoint::test

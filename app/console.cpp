#include "app/console.h"

#include "core/text/phrase.h"

#include <QString>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace ridgepoint {
namespace {

void requireWritten(bool written) {
    if (!written) {
        const int cause = errno;
        throw std::system_error(cause, std::generic_category(), Phrase("command", "Cannot write the output").text());
    }
}

} // namespace

void printText(std::string_view text) {
    requireWritten(text.empty() || std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void printLine(std::string_view text) {
    printText(text);
    printText(text.ends_with('\n') ? "" : "\n");
}

void finishOutput() {
    requireWritten(std::fflush(stdout) == 0);
}

void printError(std::string_view message) {
    std::fflush(stdout); // keeps the order when both go to one place
    // It may quote an argument that is not UTF-8.
    std::fputs(("ridgepoint: " + QString::fromUtf8(message) + '\n').toUtf8(), stderr);
}

} // namespace ridgepoint

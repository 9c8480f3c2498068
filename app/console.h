#pragma once

#include <string_view>

namespace ridgepoint {

/// To standard output, as it is. Throws std::system_error when that cannot be written.
void printText(std::string_view text);

/// Likewise, and ends the line unless the text does.
void printLine(std::string_view text = {});

/// Throws if what was printed did not arrive, as on a full disk.
void finishOutput();

/// One line to standard error, after the program's name.
void printError(std::string_view message);

} // namespace ridgepoint

#pragma once

#include <optional>
#include <string>

namespace ridgepoint {

/// Runs before any command and any QApplication. `requested` is the value of --language, if it was given.
/// Throws InputError for a language that Ridgepoint does not speak.
void installLanguage(const std::optional<std::string>& requested);

} // namespace ridgepoint

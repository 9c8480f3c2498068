#pragma once

#include <string>
#include <string_view>

// All text in core is UTF-8, whose characters sort as their bytes do. Files are decoded before they get here.
namespace ridgepoint {

/// Removes the first character of a text that is not empty, and gives it.
std::string_view takeCharacter(std::string_view& text);

/// With control characters as spaces, so that a name cannot break a line or steer a terminal.
std::string printable(std::string_view text);

/// Columns in a terminal, where Korean, Chinese and Japanese characters take two.
std::size_t displayWidth(std::string_view text);

} // namespace ridgepoint

#pragma once

#include <string>
#include <string_view>

// All text in core is UTF-8.
namespace ridgepoint {

/// Removes the first character of a text that is not empty. A byte that is not UTF-8 gives U+FFFD.
char32_t takeCodePoint(std::string_view& text);
void appendCodePoint(std::string& text, char32_t codePoint);

bool isUtf8(std::string_view text);

/// With control characters as spaces, so that a name cannot break a line or steer a terminal.
std::string printable(std::string_view text);

/// Columns in a terminal, where Korean, Chinese and Japanese characters take two.
std::size_t displayWidth(std::string_view text);

} // namespace ridgepoint

#pragma once

#include <string>
#include <string_view>

// All text in core is UTF-8.
namespace ridgepoint {

/// Removes the first character of a text that is not empty. A byte that is not UTF-8 gives U+FFFD.
char32_t takeCodePoint(std::string_view& text);
void appendCodePoint(std::string& text, char32_t codePoint);

/// A file's bytes as UTF-8 without a byte-order mark. UTF-16 is known by its mark or by an ASCII first character.
/// Throws InputError for damaged UTF-16.
std::string decodedText(std::string_view bytes);

bool isUtf8(std::string_view text);

/// With control characters as spaces, so that a name cannot break a line or steer a terminal.
std::string printable(std::string_view text);

/// Columns in a terminal, where Korean, Chinese and Japanese characters take two.
std::size_t displayWidth(std::string_view text);

} // namespace ridgepoint

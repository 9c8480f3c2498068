#include "core/text/characters.h"

#include <algorithm>
#include <array>
#include <span>

namespace ridgepoint {
namespace {

struct Range {
    std::string_view first;
    std::string_view last;
};

// The main blocks of Unicode's East Asian Width property. wcwidth() would depend on the locale.
constexpr auto wideRanges = std::to_array<Range>({{"\u1100", "\u115f"},
                                                  {"\u2e80", "\ua4cf"},
                                                  {"\uac00", "\ud7a3"},
                                                  {"\uf900", "\ufaff"},
                                                  {"\uff00", "\uff60"},
                                                  {"\uffe0", "\uffe6"},
                                                  {"\U0001f300", "\U0001faff"},
                                                  {"\U00020000", "\U0003fffd"}});
constexpr auto combiningRanges =
    std::to_array<Range>({{"\u0300", "\u036f"}, {"\u1160", "\u11ff"}, {"\u200b", "\u200f"}, {"\ufe00", "\ufe0f"}});

bool isWithin(std::string_view c, std::span<const Range> ranges) {
    return c.size() > 1 &&
           std::ranges::any_of(ranges, [c](Range range) { return c >= range.first && c <= range.last; });
}

} // namespace

std::string_view takeCharacter(std::string_view& text) {
    const auto continues = [](char byte) { return (byte & 0xc0) == 0x80; };
    const bool isAscii = (text.front() & 0x80) == 0;
    const auto end = !isAscii ? std::find_if_not(text.begin() + 1, text.end(), continues) : text.begin() + 1;
    const std::string_view character(text.begin(), end);
    text.remove_prefix(character.size());
    return character;
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::string_view c = takeCharacter(text);
        const bool isControl = c < " " || (c >= "\x7f" && c < "\xa0") || (c >= "\u0080" && c < "\u00a0");
        result += isControl ? " " : c;
    }
    return result;
}

std::size_t displayWidth(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const std::string_view c = takeCharacter(text);
        width += isWithin(c, combiningRanges) ? 0 : isWithin(c, wideRanges) ? 2 : 1;
    }
    return width;
}

} // namespace ridgepoint

#include "core/text/unicode.h"

#include "core/text/input_error.h"
#include "core/text/phrase.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace ridgepoint {
namespace {

constexpr char32_t replacement = 0xfffd;

struct Range {
    char32_t first;
    char32_t last;
};

// The main blocks of Unicode's East Asian Width property. wcwidth() would depend on the locale.
constexpr std::array wideRanges{Range{0x1100, 0x115f},   Range{0x2e80, 0xa4cf},  Range{0xac00, 0xd7a3},
                                Range{0xf900, 0xfaff},   Range{0xff00, 0xff60},  Range{0xffe0, 0xffe6},
                                Range{0x1f300, 0x1faff}, Range{0x20000, 0x3fffd}};
constexpr std::array combiningRanges{Range{0x300, 0x36f}, Range{0x1160, 0x11ff}, Range{0x200b, 0x200f},
                                     Range{0xfe00, 0xfe0f}};

bool isWithin(char32_t c, std::span<const Range> ranges) {
    return std::ranges::any_of(ranges, [c](Range range) { return c >= range.first && c <= range.last; });
}

char32_t takeUtf16Unit(std::string_view& bytes, bool bigEndian) {
    if (bytes.size() < 2) {
        throw InputError(Phrase("text", "The UTF-16 text ends in the middle of a character.").text());
    }
    const char32_t first = static_cast<unsigned char>(bytes[0]);
    const char32_t second = static_cast<unsigned char>(bytes[1]);
    bytes.remove_prefix(2);
    return bigEndian ? first << 8U | second : second << 8U | first;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::string text;
    while (!bytes.empty()) {
        char32_t codePoint = takeUtf16Unit(bytes, bigEndian);
        if (codePoint >= 0xd800 && codePoint < 0xe000) {
            const char32_t low = takeUtf16Unit(bytes, bigEndian);
            if (codePoint >= 0xdc00 || low < 0xdc00 || low >= 0xe000) {
                throw InputError(Phrase("text", "The UTF-16 text holds a damaged character.").text());
            }
            codePoint = 0x10000 + ((codePoint - 0xd800) << 10U) + (low - 0xdc00);
        }
        appendCodePoint(text, codePoint);
    }
    return text;
}

} // namespace

char32_t takeCodePoint(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    text.remove_prefix(1);
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4 || text.size() < length - 1) {
        return replacement;
    }
    char32_t c = lead & (0x7fU >> length);
    for (const char byte : text.substr(0, length - 1)) {
        if ((byte & 0xc0) != 0x80) {
            return replacement;
        }
        c = c << 6 | static_cast<char32_t>(byte & 0x3f);
    }
    constexpr std::array<char32_t, 5> smallestOfLength{0, 0, 0x80, 0x800, 0x10000};
    if (c < smallestOfLength[length] || c > 0x10ffff || (c >= 0xd800 && c <= 0xdfff)) {
        return replacement;
    }
    text.remove_prefix(length - 1);
    return c;
}

void appendCodePoint(std::string& text, char32_t codePoint) {
    if (codePoint < 0x80) {
        text += static_cast<char>(codePoint);
        return;
    }
    const int following = codePoint < 0x800 ? 1 : (codePoint < 0x10000 ? 2 : 3);
    text += static_cast<char>(0xff80U >> following | codePoint >> (6 * following));
    for (int i = following - 1; i >= 0; --i) {
        text += static_cast<char>(0x80U | (codePoint >> (6 * i) & 0x3fU));
    }
}

std::string decodedText(std::string_view bytes) {
    const std::size_t firstZero = bytes.substr(0, 2).find('\0');
    const bool bigEndian = bytes.starts_with("\xfe\xff") || firstZero == 0;
    const bool littleEndian = bytes.starts_with("\xff\xfe") || firstZero == 1;
    std::string text = bigEndian || littleEndian ? fromUtf16(bytes, bigEndian) : std::string(bytes);
    constexpr std::string_view byteOrderMark = "\ufeff";
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(byteOrderMark)) {
        start += byteOrderMark.size();
    }
    return text.erase(0, start);
}

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t before = text.size();
        if (takeCodePoint(text) == replacement && before - text.size() == 1) {
            return false;
        }
    }
    return true;
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const char32_t c = takeCodePoint(text);
        appendCodePoint(result, c < 0x20 || (c >= 0x7f && c < 0xa0) ? U' ' : c);
    }
    return result;
}

std::size_t displayWidth(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const char32_t c = takeCodePoint(text);
        if (c < 0x80 || !isWithin(c, combiningRanges)) {
            width += c >= 0x80 && isWithin(c, wideRanges) ? 2 : 1;
        }
    }
    return width;
}

} // namespace ridgepoint

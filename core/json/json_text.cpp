#include "core/json/json_text.h"

#include <algorithm>
#include <array>

namespace ridgepoint {
namespace {

/// The length of the string that `rest` starts with, quotes included.
std::size_t stringLength(std::string_view rest) {
    std::size_t end = 1;
    while (end < rest.size() && rest[end] != '"') {
        end += rest[end] == '\\' ? 2 : 1;
    }
    return std::min(end + 1, rest.size());
}

/// The length of the comment or the space that `rest` starts with, or 0.
std::size_t blankLength(std::string_view rest) {
    if (rest.starts_with("//") || rest.front() == '#' || rest.starts_with("```")) {
        return std::min(rest.find_first_of("\r\n"), rest.size());
    }
    if (rest.starts_with("/*")) {
        return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
    }
    for (const std::string_view space : {"\u00a0", "\u3000", "\ufeff"}) {
        if (rest.starts_with(space)) {
            return space.size();
        }
    }
    return std::min(rest.find_first_not_of(" \t\r\n"), rest.size());
}

std::size_t nonFiniteLength(std::string_view rest) {
    constexpr std::array<std::string_view, 3> words{"NaN", "Infinity", "-Infinity"};
    const auto* found = std::ranges::find_if(words, [rest](std::string_view word) { return rest.starts_with(word); });
    return found == words.end() ? 0 : found->size();
}

} // namespace

JsonText::JsonText(std::string_view text) : m_original(text.substr(text.starts_with("\ufeff") ? 3 : 0)) {
    m_strict.reserve(m_original.size());
    char previous = '[';
    std::size_t commaAfterValue = std::string_view::npos;
    for (std::string_view rest = m_original; !rest.empty();) {
        if (const std::size_t blank = blankLength(rest); blank > 0) {
            const bool parserSkipsIt = std::string_view("/ \t\r\n").find(rest.front()) != std::string_view::npos;
            m_strict += parserSkipsIt ? rest.substr(0, blank) : std::string(blank, ' ');
            rest.remove_prefix(blank);
            continue;
        }
        const char first = rest.front();
        if ((first == ']' || first == '}') && commaAfterValue != std::string_view::npos) {
            m_strict[commaAfterValue] = ' ';
        }
        commaAfterValue = first == ',' && previous != '[' && previous != '{' ? m_strict.size() : std::string_view::npos;
        previous = first;

        std::size_t length = nonFiniteLength(rest);
        if (length > 0) {
            m_addedQuotes.insert(m_addedQuotes.end(), {m_strict.size(), m_strict.size() + length + 1});
            m_strict.append(1, '"').append(rest.substr(0, length)).append(1, '"');
        } else {
            length = first == '"' ? stringLength(rest) : 1;
            m_strict += first == '\0' ? "?" : rest.substr(0, length); // the parser would take NUL for the end
        }
        rest.remove_prefix(length);
    }
}

JsonText::Place JsonText::placeOf(std::size_t offset) {
    const std::size_t added = std::ranges::lower_bound(m_addedQuotes, offset) - m_addedQuotes.begin();
    for (const std::size_t end = std::min(offset - added, m_original.size()); m_counted < end; ++m_counted) {
        const char byte = m_original[m_counted];
        if (byte == '\n' || (byte == '\r' && m_original.substr(m_counted, 2) != "\r\n")) {
            m_place = {m_place.line + 1, 1};
        } else if ((static_cast<unsigned char>(byte) & 0xc0U) != 0x80U) {
            ++m_place.column;
        }
    }
    return m_place;
}

} // namespace ridgepoint

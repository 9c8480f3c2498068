#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint {

/// A file as people write it, turned into JSON that nlohmann_json reads, while each place in it can still be named.
class JsonText {
public:
    /// The parser skips // and /* comments itself. This blanks # comments, Markdown's fences, trailing commas and
    /// wide spaces, and quotes Python's NaN and Infinity. `text` must outlive it.
    explicit JsonText(std::string_view text);

    const std::string& strict() const { return m_strict; }

    struct Place {
        std::size_t line = 1;
        std::size_t column = 1; // in characters
    };

    /// Of an offset into strict(). It goes on from the last call, so offsets must not fall.
    Place placeOf(std::size_t offset);

private:
    std::string_view m_original;
    std::string m_strict;
    std::vector<std::size_t> m_addedQuotes; // offsets into m_strict
    std::size_t m_counted = 0;
    Place m_place;
};

} // namespace ridgepoint

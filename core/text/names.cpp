#include "core/text/names.h"

#include "core/text/characters.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace ridgepoint {
namespace {

constexpr std::array<std::string_view, 9> spaces{" ",      "\t",     "\r",     "\n",    "\u00a0",
                                                 "\u2009", "\u200b", "\u202f", "\u3000"};
constexpr std::size_t longestComparedName = 64;
constexpr std::size_t longestQuotation = 200;

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool belongsToName(std::string_view c) {
    const bool isWideSpaceOrDash = c == "\u00a0" || (c >= "\u2000" && c <= "\u202f") || c == "\u3000";
    return c.size() == 1 ? isDigit(c[0]) || (c[0] >= 'a' && c[0] <= 'z') || c[0] == '+' || c > "\x7f"
                         : !isWideSpaceOrDash;
}

/// Insertions, deletions, changes and swaps of neighbours.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> twoBack(b.size() + 1);
    std::vector<std::size_t> previous(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        twoBack.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], twoBack[j - 2] + 1);
            }
        }
    }
    return row.back();
}

bool shareWord(std::string_view a, std::string_view b) {
    constexpr std::size_t shortestWord = 5;
    for (std::size_t start = 0; start + shortestWord <= a.size(); ++start) {
        if (b.find(a.substr(start, shortestWord)) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

/// Counts slips. But the start of a name ("a100") counts as less than one, a name that is part of the other ("batch",
/// "micro_batch") as less than two, and one that shares a word with it ("batch_size") as less than four.
double unlikeness(std::string_view wanted, std::string_view known) {
    const auto distance = static_cast<double>(editDistance(wanted, known));
    const double tieBreak = distance / (distance + 1);
    if (std::min(wanted.size(), known.size()) < 3) {
        return distance;
    }
    if (known.starts_with(wanted)) {
        return tieBreak;
    }
    if (wanted.find(known) != std::string_view::npos || known.find(wanted) != std::string_view::npos) {
        return std::min(distance, 1 + tieBreak);
    }
    return shareWord(wanted, known) ? std::min(distance, 3 + tieBreak) : distance;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string lowerCased(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (true) {
        const std::size_t end = text.find_first_of(separators);
        pieces.push_back(trimmed(text.substr(0, end)));
        if (end == std::string_view::npos) {
            return pieces;
        }
        text.remove_prefix(end + 1);
    }
}

bool isAmong(std::string_view word, std::string_view words) {
    return std::ranges::count(splitAt(words, " "), word) > 0;
}

std::string normalizedName(std::string_view name) {
    const std::string lower = lowerCased(name);
    std::string result;
    bool afterBreak = false;
    for (std::string_view rest = lower; !rest.empty();) {
        const std::string_view c = takeCharacter(rest);
        if (!belongsToName(c)) {
            afterBreak = true;
            continue;
        }
        if (afterBreak && isDigit(c[0]) && !result.empty() && isDigit(result.back())) {
            result += '.';
        }
        result += c;
        afterBreak = false;
    }
    return result;
}

std::string nearestName(std::string_view name, const std::vector<std::string>& candidates) {
    const std::string wanted = normalizedName(name).substr(0, longestComparedName);
    std::string nearest;
    double best = std::numeric_limits<double>::infinity();
    for (const std::string& candidate : candidates) {
        const double score = unlikeness(wanted, normalizedName(candidate));
        if (score < best) {
            best = score;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string similarName(std::string_view name, const std::vector<std::string>& candidates) {
    const std::string nearest = nearestName(name, candidates);
    const std::string wanted = normalizedName(name).substr(0, longestComparedName);
    const std::string known = normalizedName(nearest);
    const double half = static_cast<double>(std::max(wanted.size(), known.size())) / 2;
    return unlikeness(wanted, known) <= half ? nearest : std::string();
}

std::string inQuotes(std::string_view text) {
    std::string shown;
    while (!text.empty() && shown.size() < longestQuotation) {
        shown += takeCharacter(text);
    }
    return '"' + printable(shown) + (text.empty() ? "\"" : "…\"");
}

std::string joined(std::vector<std::string> pieces, std::string_view separator) {
    std::erase(pieces, "");
    return fmt::to_string(fmt::join(pieces, separator));
}

std::string dotted(const std::string& first, const std::string& second) {
    return joined({first, second}, " · ");
}

std::string commaList(const std::vector<std::string>& items) {
    return fmt::format("{}", fmt::join(items, ", "));
}

} // namespace ridgepoint

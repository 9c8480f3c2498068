#include "core/logs/log_text.h"

#include "core/text/names.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace ridgepoint {
namespace {

constexpr std::string_view digitCharacters = "0123456789";

bool takeWord(std::string_view& text, std::string_view word) {
    const bool isThere = text.starts_with(word);
    text.remove_prefix(isThere ? word.size() : 0);
    return isThere;
}

bool startsWithDigit(std::string_view text) {
    return !text.empty() && text.front() >= '0' && text.front() <= '9';
}

/// "14.20s/it" or "1.29it/s", as seconds for a step.
std::optional<double> takeBarRate(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    const std::optional<double> number = takeLoggedNumber(text);
    takeWord(text, " ");
    const std::string_view unit = text.substr(0, text.find_first_of(",] "));
    if (number <= 0) {
        return std::nullopt;
    }
    if (isAmong(unit, "s/it s/step s/steps")) {
        return number;
    }
    return isAmong(unit, "it/s step/s steps/s") ? std::optional(1 / *number) : std::nullopt;
}

/// `before` ends in "45/100", and `inside` follows the bracket.
std::optional<ProgressBar> barAround(std::string_view before, std::string_view& inside) {
    const std::optional<double> elapsed = takeClock(inside);
    if (!elapsed || !takeWord(inside, "<") || !takeClock(inside) || !takeWord(inside, ",")) {
        return std::nullopt;
    }
    const std::optional<double> stepSeconds = takeBarRate(inside);
    std::string_view counts = before.substr(before.find_last_not_of("0123456789/") + 1);
    const std::string_view title = before.substr(0, std::min(before.rfind("%|"), before.size() - counts.size()));
    const std::optional<double> done = takeLoggedNumber(counts);
    const double total = takeWord(counts, "/") ? takeLoggedNumber(counts).value_or(0) : 0;
    if (!stepSeconds || !done || total < 1) {
        return std::nullopt;
    }
    return ProgressBar{title, *done, total, *elapsed, *stepSeconds};
}

/// A notebook's "[ 40/1000 09:28 < 3:47:12, 0.07 it/s]", whose rate is too coarse. `inside` follows the bracket.
std::optional<ProgressBar> notebookBar(std::string_view inside) {
    inside = trimmed(inside);
    const double done = takeLoggedNumber(inside).value_or(0);
    const double total = takeWord(inside, "/") ? takeLoggedNumber(inside).value_or(0) : 0;
    const double elapsed = takeWord(inside, " ") ? takeClock(inside).value_or(0) : 0;
    const double left = takeWord(inside, " < ") ? takeClock(inside).value_or(0) : 0;
    if (done < 1 || done > total || elapsed <= 0 || !takeWord(inside, ",")) {
        return std::nullopt;
    }
    const bool isLeftFiner = left > elapsed && total > done;
    return ProgressBar{{}, done, total, elapsed, isLeftFiner ? left / (total - done) : elapsed / done};
}

bool titleMentions(const ProgressBar& bar, std::initializer_list<std::string_view> words) {
    constexpr std::size_t longestTitle = 80;
    const std::string title = lowerCased(bar.title.substr(bar.title.size() - std::min(bar.title.size(), longestTitle)));
    return std::ranges::any_of(words, [&](std::string_view word) { return title.find(word) != std::string::npos; });
}

} // namespace

std::optional<double> takeLoggedNumber(std::string_view& text) {
    constexpr double largest = 1e30;
    double whole = 0;
    std::string_view rest = text;
    // A comma groups thousands only before exactly three digits.
    for (bool goesOn = startsWithDigit(rest); goesOn;) {
        double part = 0;
        const auto [end, failure] = std::from_chars(rest.data(), rest.data() + rest.size(), part);
        whole = whole * 1000 + part;
        if (failure != std::errc() || whole > largest) {
            return std::nullopt;
        }
        rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
        goesOn = rest.starts_with(',') &&
                 std::min(rest.substr(0, 5).find_first_not_of(digitCharacters, 1), rest.size()) == 4;
        rest.remove_prefix(goesOn ? 1 : 0);
    }
    return std::exchange(text, rest).size() != rest.size() ? std::optional(whole) : std::nullopt;
}

std::optional<double> takeClock(std::string_view& text) {
    constexpr double secondsPerDay = 86'400;
    std::optional<double> seconds = takeLoggedNumber(text);
    double days = 0;
    if (seconds && (takeWord(text, " days, ") || takeWord(text, " day, "))) {
        days = *std::exchange(seconds, takeLoggedNumber(text));
    }
    int parts = 1;
    for (; seconds && parts < 3 && takeWord(text, ":"); ++parts) {
        const std::optional<double> next = takeLoggedNumber(text);
        seconds = next ? std::optional(*seconds * 60 + *next) : std::nullopt;
    }
    return seconds && parts > 1 ? std::optional(days * secondsPerDay + *seconds) : std::nullopt;
}

std::optional<ProgressBar> takeProgressBar(std::string_view& text) {
    for (std::size_t bracket = text.find('['); bracket != std::string_view::npos; bracket = text.find('[')) {
        const std::string_view before = text.substr(0, bracket - (bracket > 0 ? 1 : 0));
        text.remove_prefix(bracket + 1);
        std::optional<ProgressBar> bar = notebookBar(text);
        if (bar = bar ? bar : barAround(before, text); bar) {
            return bar;
        }
    }
    return std::nullopt;
}

bool isSideBar(const ProgressBar& bar) {
    return titleMentions(bar,
                         {"load",   "map",     "tokeniz",   "fetch",    "merg",      "saving",  "writing", "generating",
                          "eval",   "valid",   "predict",   "filter",   "packing",   "process", "prepar",  "convert",
                          "captur", "quantiz", "resolving", "dropping", "reference", "shard"});
}

bool countsOneEpoch(const ProgressBar& bar) {
    return titleMentions(bar, {"epoch", "|loss"});
}

} // namespace ridgepoint

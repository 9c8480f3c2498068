#include "core/settings/setting_matches.h"

#include "core/base/mapped.h"
#include "core/presets/trainers.h"
#include "core/schema/trainer_words.h"
#include "core/settings/form_settings.h"
#include "core/text/names.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace ridgepoint {
namespace {

using SearchWords = std::vector<std::string>;

// Each from the best to the worst.
enum class Likeness { Same, WordStarts, Mentioned };
enum class NameOrigin { Own, TrainerWord, Choice, Switch };

struct SearchName {
    NameOrigin origin;
    std::string text;
};

struct RankedMatch {
    std::pair<Likeness, NameOrigin> rank;
    SettingMatch match;
};

SearchWords searchWordsOf(std::string_view text) {
    SearchWords words = mapped(splitAt(text, " \t_-.,:=()\"'"), lowerCased);
    std::erase(words, "");
    return words;
}

/// "load_in_4bit" and "adapter" of "adapter: qlora; load_in_4bit: true".
void addAssignedNames(std::string_view text, std::vector<SearchName>& names) {
    for (const std::string_view piece : splitAt(text, " ;,(")) {
        if (const std::size_t end = piece.find_first_of("=:"); end != std::string_view::npos) {
            names.push_back({NameOrigin::Switch, std::string(piece.substr(0, end))});
        }
    }
}

void addSwitchNames(const TrainerRule& rule, std::string_view key, std::vector<SearchName>& names) {
    for (const auto& [keyAndValue, text] : rule.switches) {
        if (text && std::string_view(keyAndValue).substr(0, keyAndValue.find('=')) == key) {
            addAssignedNames(*text, names);
        }
    }
}

/// In the order of their origins.
std::vector<SearchName> searchNamesOf(const Setting& setting, Job job) {
    std::vector<SearchName> names{{NameOrigin::Own, labelInJob(setting, job).text()},
                                  {NameOrigin::Own, setting.label.text()},
                                  {NameOrigin::Own, setting.label.english()},
                                  {NameOrigin::Own, setting.key}};
    for (const std::string_view word : trainerWordsFor(setting.key)) {
        names.push_back({NameOrigin::TrainerWord, std::string(word)});
    }
    for (const Choice& each : setting.choices) {
        names.push_back({NameOrigin::Choice, each.label()});
        names.push_back({NameOrigin::Choice, each.id});
        for (const std::string& alias : each.aliases) {
            names.push_back({NameOrigin::Choice, alias});
        }
    }
    for (const Trainer& trainer : trainers()) {
        for (const TrainerRule& rule : trainer.rules) {
            addSwitchNames(rule, setting.key, names);
        }
    }
    return names;
}

std::optional<Likeness> likenessOf(const SearchWords& query, const SearchWords& name) {
    const auto joined = [](const SearchWords& words) { return fmt::to_string(fmt::join(words, "")); };
    if (joined(query) == joined(name)) {
        return Likeness::Same;
    }
    const auto startsAWord = [&name](const std::string& start) {
        return std::ranges::any_of(name, [&start](const std::string& word) { return word.starts_with(start); });
    };
    return std::ranges::all_of(query, startsAWord) ? std::optional(Likeness::WordStarts) : std::nullopt;
}

std::optional<RankedMatch> bestMatchOf(const SearchWords& query, const Setting& setting, Job job) {
    std::optional<RankedMatch> best;
    std::string everything = setting.help.text();
    for (const auto& [origin, text] : searchNamesOf(setting, job)) {
        const std::optional<Likeness> likeness = likenessOf(query, searchWordsOf(text));
        if (likeness && (!best || *likeness < best->rank.first)) {
            best = {{*likeness, origin}, {&setting, origin == NameOrigin::Own ? std::string() : text}};
        }
        if (origin == NameOrigin::Own || origin == NameOrigin::Choice) {
            everything.append(" ").append(text);
        }
    }
    everything = lowerCased(everything);
    const auto isMentioned = [&](const std::string& word) { return everything.find(word) != std::string::npos; };
    if (!best && std::ranges::all_of(query, isMentioned)) {
        best = {{Likeness::Mentioned, NameOrigin::Own}, {&setting, {}}};
    }
    return best;
}

std::vector<SettingMatch> matchesOfWords(const SearchWords& query, Job job) {
    std::vector<RankedMatch> found;
    for (const Setting& setting : formSettings()) {
        std::optional<RankedMatch> best = setting.jobs.has(job) ? bestMatchOf(query, setting, job) : std::nullopt;
        if (best) {
            found.push_back(std::move(*best));
        }
    }
    std::ranges::stable_sort(found, {}, &RankedMatch::rank);
    return mapped(found, &RankedMatch::match);
}

} // namespace

std::vector<SettingMatch> matchingSettings(std::string_view query, Job job) {
    const std::vector<SettingMatch> matches = matchesOfWords(searchWordsOf(query), job);
    const SearchWords withoutValue = searchWordsOf(query.substr(0, query.find_first_of("=:")));
    return matches.empty() && !withoutValue.empty() ? matchesOfWords(withoutValue, job) : matches;
}

} // namespace ridgepoint

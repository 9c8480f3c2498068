#include "core/presets/repository_name.h"

#include "core/presets/hub_id.h"
#include "core/text/names.h"

#include <algorithm>
#include <array>

namespace ridgepoint {
namespace {

constexpr std::string_view decimalDigits = "0123456789";
constexpr std::string_view wordBreaks = "-_ ()[]:,;'\"";

struct FormatWord {
    std::string_view word;
    WeightFormat format;
};

/// Of several in one name the first here counts, so a method's usual width yields to one that is spelled out. As in a
/// config, integers of four bits count as NF4.
constexpr auto formatWords = [] {
    using enum WeightFormat;
    return std::to_array<FormatWord>({{"mxfp4", Mxfp4},
                                      {"fp4", Fp4},
                                      {"nvfp4", Fp4},
                                      {"nvfp4a16", Fp4},
                                      {"nf4", Nf4},
                                      {"int4", Nf4},
                                      {"4bit", Nf4},
                                      {"4bits", Nf4},
                                      {"w4a16", Nf4},
                                      {"fp8", Fp8},
                                      {"int8", Int8},
                                      {"8bit", Int8},
                                      {"8bits", Int8},
                                      {"w8a8", Int8},
                                      {"w8a16", Int8},
                                      {"awq", Nf4},
                                      {"gptq", Nf4},
                                      {"bf16", Bf16},
                                      {"fp16", Bf16}});
}();

/// They say how the weights were packed, and mean something only beside a format.
constexpr auto packingWords =
    std::to_array<std::string_view>({"bnb", "unsloth", "quantized", "dynamic", "static", "block", "kv", "mlx",
                                     "autoround", "g32", "g64", "g128", "128g"});

constexpr auto tuningWords = std::to_array<std::string_view>(
    {"base", "pt", "instruct", "it", "chat", "thinking", "think", "reasoning", "sft", "dpo", "deduped", "hf"});

template <typename Words>
bool isListed(std::string_view word, const Words& words) {
    return std::ranges::find(words, word) != words.end();
}

bool isDigitAt(std::string_view text, std::size_t index) {
    return index < text.size() && decimalDigits.find(text[index]) != std::string_view::npos;
}

/// "2507" for a month, or "0324" for a day. "1024" and "2048" are sizes.
bool isReleaseDate(std::string_view word) {
    return word.size() == 4 && word.find_first_not_of(decimalDigits) == std::string_view::npos &&
           (word[0] == '0' || (word[0] == '2' && word.substr(2) >= "01" && word.substr(2) <= "12"));
}

/// The word around that place.
std::string_view wordAt(std::string_view text, std::size_t index) {
    const std::size_t start = text.find_last_of(wordBreaks, index) + 1;
    return text.substr(start, text.find_first_of(wordBreaks, index) - start);
}

/// In lower case, and with "_" for each dot that is no decimal point, as in "llama.3.1.8b" or "quantized.w4a16".
std::string withOnlyDecimalPoints(std::string_view name) {
    std::string text = lowerCased(name);
    for (std::size_t dot = name.find('.'); dot != std::string_view::npos; dot = name.find('.', dot + 1)) {
        if (!isDigitAt(name, dot - 1) || !isDigitAt(name, dot + 1) || std::ranges::count(wordAt(name, dot), '.') > 1) {
            text[dot] = '_';
        }
    }
    return text;
}

/// Each word but the first starts with the break before it.
std::vector<std::string_view> wordsWithBreaks(std::string_view text) {
    std::vector<std::string_view> words;
    for (; !text.empty(); text.remove_prefix(words.back().size())) {
        words.push_back(text.substr(0, text.find_first_of(wordBreaks, 1)));
    }
    return words;
}

/// These may be joined to the name without a break. The "it" of "8-bit" is none of them.
std::string_view withoutBrandAndJoinedTuning(std::string_view name) {
    name.remove_prefix(std::min(name.find_first_not_of(wordBreaks), name.size()));
    for (const std::string_view brand : {"meta", "nvidia"}) {
        name.remove_prefix(name.starts_with(brand) ? brand.size() : 0);
    }
    for (const std::string_view tuning : {"hf", "instruct", "chat", "it", "pt"}) {
        name.remove_suffix(name.ends_with(tuning) && !name.ends_with("-bit") ? tuning.size() : 0);
    }
    return name;
}

enum class DigitBreak { DecimalPoint, BeforeSize, Either };

/// What stands between each two runs of digits that only punctuation separates.
std::vector<DigitBreak> digitBreaks(std::string_view name) {
    const std::string text = withOnlyDecimalPoints(name);
    std::vector<DigitBreak> breaks;
    for (std::size_t place = 1; place < text.size(); ++place) {
        const std::size_t next = text.find_first_of("abcdefghijklmnopqrstuvwxyz0123456789", place);
        if (!isDigitAt(text, place - 1) || next == place || !isDigitAt(text, next)) {
            continue;
        }
        // In "mamba2-8b" the 2 belongs to the word before it, so the size is not 2.8b.
        const bool beforeSize =
            text[place] == '-' && !isDigitAt(wordAt(text, place - 1), 0) && wordAt(text, next).substr(1) == "b";
        using enum DigitBreak;
        breaks.push_back(text[place] == '.' ? DecimalPoint : (beforeSize ? BeforeSize : Either));
    }
    return breaks;
}

} // namespace

RepositoryName readRepositoryName(std::string_view name) {
    const std::optional<HubId> id = HubId::parse(name);
    const std::string text = withOnlyDecimalPoints(id ? id->name() : std::string(splitAt(name, "/").back()));
    const std::vector<std::string_view> words = wordsWithBreaks(text);
    const auto format = std::ranges::find_if(formatWords, [&](const FormatWord& known) {
        return std::ranges::any_of(words, [&](std::string_view word) { return word.substr(1) == known.word; });
    });
    const bool hasFormat = format != formatWords.end();

    std::string shape;
    for (const std::string_view withBreak : words) {
        const std::string_view word = withBreak.substr(1);
        const bool isFormat = std::ranges::count(formatWords, word, &FormatWord::word) > 0;
        const bool keepsShape = isFormat || isListed(word, tuningWords) || isReleaseDate(word) ||
                                (hasFormat && isListed(word, packingWords));
        shape += shape.empty() || !keepsShape ? withBreak : "";
    }
    return {std::string(withoutBrandAndJoinedTuning(shape)), hasFormat ? std::optional(format->format) : std::nullopt};
}

std::string_view formatWord(WeightFormat format) {
    return std::ranges::find(formatWords, format, &FormatWord::format)->word;
}

bool hasSameNumbers(std::string_view written, std::string_view known) {
    return std::ranges::equal(digitBreaks(written), digitBreaks(known), [](DigitBreak given, DigitBreak meant) {
        return given == DigitBreak::Either ||
               (given == DigitBreak::DecimalPoint) == (meant == DigitBreak::DecimalPoint);
    });
}

} // namespace ridgepoint

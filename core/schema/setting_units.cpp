#include "core/schema/setting_units.h"

#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/quantity.h"

#include <algorithm>
#include <cmath>

namespace ridgepoint {
namespace {

struct Scale {
    int powerOfTen = 0;
    int powerOfTwo = 0;
};

struct UnitWord {
    Unit unit;
    std::string_view word; // in lower case, without spaces
    int powerOfTen = 0;
};

constexpr auto unitWords = std::to_array<UnitWord>({
    {Unit::Tokens, "tokens"},     {Unit::Tokens, "token"},
    {Unit::Tokens, "토큰"},       {Unit::None, "steps"},
    {Unit::None, "samples"},      {Unit::None, "epochs"},
    {Unit::Parameters, "params"}, {Unit::Parameters, "parameters"},
    {Unit::Share, "%", -2},       {Unit::Watts, "w"},
    {Unit::Watts, "watts"},       {Unit::Watts, "kw", 3},
    {Unit::Usd, "usd"},           {Unit::Usd, "$"},
    {Unit::UsdPerHour, "usd"},    {Unit::UsdPerHour, "/h"},
    {Unit::UsdPerHour, "/hr"},    {Unit::UsdPerHour, "/hour"},
    {Unit::UsdPerHour, "usd/h"},  {Unit::UsdPerKwh, "usd"},
    {Unit::UsdPerKwh, "/kwh"},    {Unit::UsdPerKwh, "usd/kwh"},
    {Unit::Years, "years"},       {Unit::Years, "year"},
    {Unit::Years, "년"},
});

bool takeEnding(std::string_view& text, std::initializer_list<std::string_view> endings) {
    for (const std::string_view ending : endings) {
        if (text.ends_with(ending)) {
            text.remove_suffix(ending.size());
            return true;
        }
    }
    return false;
}

/// "", "g" or "gi".
std::optional<Scale> prefixScale(std::string_view prefix) {
    if (prefix.empty()) {
        return Scale{};
    }
    const bool binary = takeEnding(prefix, {"i"});
    const std::size_t found = prefix.size() == 1 ? std::string_view("kmgtpe").find(prefix) : std::string_view::npos;
    if (found == std::string_view::npos) {
        return std::nullopt;
    }
    const int step = static_cast<int>(found) + 1;
    return binary ? Scale{0, 10 * step} : Scale{3 * step, 0};
}

/// As opposed to a link's or a drive's, which is often quoted in bits.
bool isMemoryBandwidth(const Setting& setting) {
    return setting.key.ends_with("bandwidth_gb_s");
}

/// "Gbit/s", "Gbps" and "Gb/s" are bits. "gb/s" may be either, except of memory.
void requireBytes(const Setting& setting, std::string_view text, std::string_view word) {
    const bool capitalPrefix = !word.empty() && word.front() >= 'A' && word.front() <= 'Z';
    const std::string lower = lowerCased(word);
    const bool smallB = word.find('b') != std::string_view::npos && lower.find("byte") == std::string::npos;
    if (lower.find("bit") != std::string::npos || word.ends_with("bps") || lower == "gbe" ||
        (capitalPrefix && smallB)) {
        throw InputError(Phrase("setting", "{0} is in bits. Give bytes a second, such as GB/s with a capital B: divide "
                                           "by 8.")
                             .with(inQuotes(text)));
    }
    if ((smallB || word.ends_with("BPS")) && !isMemoryBandwidth(setting)) {
        throw InputError(Phrase("setting", "{0} may be in bits or in bytes. Give bytes a second, such as GB/s with a "
                                           "capital B: divide bits by 8.")
                             .with(inQuotes(text)));
    }
}

std::optional<Scale> byteScale(std::string_view word, Scale unit) {
    const auto scale = takeEnding(word, {"bytes", "byte", "b"}) ? prefixScale(word) : std::nullopt;
    return scale ? std::optional(Scale{scale->powerOfTen - unit.powerOfTen, scale->powerOfTwo - unit.powerOfTwo})
                 : std::nullopt;
}

std::optional<Scale> flopScale(std::string_view word) {
    const auto scale = takeEnding(word, {"flop/s", "flops/s", "flops", "flop"}) ? prefixScale(word) : std::nullopt;
    return scale ? std::optional(Scale{scale->powerOfTen - 12, scale->powerOfTwo}) : std::nullopt;
}

std::optional<Scale> scaleOf(std::string_view written, Unit unit) {
    std::string lower = lowerCased(written);
    std::erase(lower, ' ');
    std::string_view word = lower;
    if (word.empty()) {
        return Scale{};
    }
    switch (unit) {
    case Unit::ByteCount: return byteScale(word, {0, 0});
    case Unit::Mib: return byteScale(word, {0, 20});
    case Unit::Gib: return byteScale(word, {0, 30});
    case Unit::GbPerS: return takeEnding(word, {"/s", "/sec", "ps"}) ? byteScale(word, {9, 0}) : std::nullopt;
    case Unit::Tflops: return flopScale(word);
    default: break;
    }
    const auto* found = std::ranges::find_if(
        unitWords, [&](const UnitWord& known) { return known.unit == unit && known.word == word; });
    return found != unitWords.end() ? std::optional(Scale{found->powerOfTen, 0}) : std::nullopt;
}

bool isMoney(Unit unit) {
    return unit == Unit::Usd || unit == Unit::UsdPerHour || unit == Unit::UsdPerKwh;
}

std::string describePlain(double value) {
    constexpr int digits = 4;
    return value == std::round(value) ? formatExact(value) : formatNumber(value, digits);
}

std::string describeCount(double value) {
    const bool isRound = value >= 1e6 && std::fmod(value, 1e4) == 0;
    return isRound || value >= 1e8 ? formatCount(value) : describePlain(value);
}

} // namespace

std::optional<double> parseQuantity(const Setting& setting, std::string_view text) {
    const Unit unit = setting.unit;
    std::string_view rest = trimmed(text);
    rest.remove_prefix(isMoney(unit) && rest.starts_with('$') ? 1 : 0);
    const std::optional<Decimal> decimal = takeDecimal(rest);
    if (!decimal) {
        return std::nullopt;
    }
    if (unit == Unit::GbPerS) {
        requireBytes(setting, text, rest);
    }
    int powerOfTen = 0;
    std::optional<Scale> scale = scaleOf(rest, unit);
    if (!scale) {
        powerOfTen = takeMultiplier(rest);
        scale = scaleOf(rest, unit);
    }
    if (!scale) {
        return std::nullopt;
    }
    const double number = std::ldexp(decimal->value(powerOfTen + scale->powerOfTen), scale->powerOfTwo);
    // "7.600B" and "1.200 TB/s" are decimals, but whoever turns to a smaller unit has thousands of it.
    const double typed = decimal->value();
    const bool isSmallerUnit = number < typed / 2 && unit != Unit::Share;
    if (number < 2 * typed && (setting.type == SettingType::Real || number == std::floor(number))) {
        requireClearPoint(text, typed, isSmallerUnit ? INFINITY : setting.leastUsual);
    }
    return number;
}

std::string describeQuantity(double value, Unit unit) {
    switch (unit) {
    case Unit::None:
    case Unit::Tokens: return describeCount(value);
    case Unit::Parameters: return formatCount(value);
    case Unit::Share: return formatNumber(100 * value) + '%';
    case Unit::ByteCount: return formatTraffic(Bytes{value});
    case Unit::GbPerS: return formatRate(gigabytePerSecond * value);
    case Unit::Usd: return '$' + describePlain(value);
    case Unit::UsdPerHour: return formatDollars(value) + "/h";
    case Unit::UsdPerKwh: return formatDollars(value) + "/kWh";
    case Unit::Years:
        return value == 1 ? Phrase("units", "1 year").text() : Phrase("units", "{0} years").with(describePlain(value));
    default: return fmt::format("{} {}", describePlain(value), unitSymbol(unit));
    }
}

std::string_view unitSymbol(Unit unit) {
    switch (unit) {
    case Unit::ByteCount: return "bytes";
    case Unit::Mib: return "MiB";
    case Unit::Gib: return "GiB";
    case Unit::GbPerS: return "GB/s";
    case Unit::Tflops: return "TFLOP/s";
    case Unit::Watts: return "W";
    case Unit::Usd: return "USD";
    case Unit::UsdPerHour: return "USD/h";
    case Unit::UsdPerKwh: return "USD/kWh";
    default: return "";
    }
}

} // namespace ridgepoint

#include "core/sweep/sweep_axis.h"

#include "core/presets/defaults.h"
#include "core/presets/model_presets.h"
#include "core/scenario/conflicts.h"
#include "core/settings/setting_table.h"
#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/quantity.h"
#include "core/text/rounding.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ridgepoint {
namespace {

constexpr std::string_view rangeMark = "..";
constexpr std::string_view logMark = "log";
constexpr int cleanDigits = 12; // drops what pow() and lerp() add to a round number

InputError tooManyPoints(double points) {
    return InputError(Phrase("Sweep", "This sweep has {0} points; at most {1} are allowed.")
                          .with(formatExact(points), formatExact(maxSweepPoints)));
}

InputError badRange(const Setting& setting, std::string_view text, const Phrase& cause) {
    return InputError(Phrase("Sweep", "{0}: {1} is not a range such as 1..64/7 or 1..64/7log. {2}")
                          .with(setting.key, inQuotes(text), cause.text()));
}

std::optional<double> readCount(std::string_view text) {
    try {
        const double count = parseNumber(text);
        return count >= 1 && count == std::floor(count) ? std::optional(count) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

SweepRange readRange(const Setting& setting, std::string_view text) {
    const std::size_t dots = text.find(rangeMark);
    const std::size_t slash = text.rfind('/');
    if (text.find(',') != std::string_view::npos) {
        throw badRange(setting, text, Phrase("Sweep", "Commas only separate the values of a list."));
    }
    if (slash == std::string_view::npos || slash < dots) {
        throw badRange(setting, text, Phrase("Sweep", "The number of points is missing."));
    }
    const std::string tail = lowerCased(trimmed(text.substr(slash + 1)));
    const bool logarithmic = tail.ends_with(logMark);
    const std::optional<double> count = readCount(tail.substr(0, tail.size() - (logarithmic ? logMark.size() : 0)));
    if (!count) {
        throw badRange(setting, text, Phrase("Sweep", "The number of points must be a whole number above zero."));
    }
    if (*count > maxSweepPoints) {
        throw tooManyPoints(*count);
    }
    const auto readEnd = [&](std::size_t first, std::size_t last) {
        const SettingValue end = parseSetting(setting, trimmed(text.substr(first, last - first)));
        if (!std::holds_alternative<double>(end)) {
            throw badRange(setting, text, Phrase("Sweep", "Both ends must be numbers."));
        }
        return std::get<double>(end);
    };
    const SweepRange range{readEnd(0, dots), readEnd(dots + rangeMark.size(), slash), static_cast<std::size_t>(*count),
                           logarithmic};
    if (range.count == 1 && range.from != range.to) {
        throw badRange(setting, text, Phrase("Sweep", "It takes two points to include both ends."));
    }
    if (logarithmic && std::min(range.from, range.to) <= 0) {
        throw badRange(setting, text, Phrase("Sweep", "A geometric range must stay above zero."));
    }
    return range;
}

double valueInRange(const SweepRange& range, std::size_t index) {
    if (index == 0 || index + 1 == range.count) {
        return index == 0 ? range.from : range.to;
    }
    const double way = static_cast<double>(index) / static_cast<double>(range.count - 1);
    const double value =
        range.logarithmic ? range.from * std::pow(range.to / range.from, way) : std::lerp(range.from, range.to, way);
    return std::clamp(roundedTo(value, cleanDigits), std::min(range.from, range.to), std::max(range.from, range.to));
}

bool isNumberSetting(const Setting& setting) {
    return setting.type == SettingType::Integer || setting.type == SettingType::Real;
}

/// Presets replace whole groups of settings, and a size replaces the model. The rest follow the table of settings.
int precedence(const Setting& setting) {
    if (setting.key == "hardware" || setting.key == "model") {
        return 0;
    }
    return setting.key == "model.parameters" ? 1 : 2;
}

} // namespace

SweepAxis::SweepAxis(std::string_view vary, ConfigFinder findConfig) {
    const std::size_t equals = vary.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(Phrase("Sweep", "{0} is not KEY=A,B,C or KEY=FROM..TO/COUNT.").with(inQuotes(vary)));
    }
    m_setting = &findSetting(vary.substr(0, equals));
    const std::string_view values = trimmed(vary.substr(equals + 1));
    if (values.find(rangeMark) == std::string_view::npos) {
        readList(values, findConfig);
    } else if (isNumberSetting(*m_setting)) {
        m_range = readRange(*m_setting, values);
    } else {
        throw InputError(Phrase("Sweep", "{0} is not a number, so it cannot take the range {1}. List its values, "
                                         "as in A,B,C.")
                             .with(m_setting->key, inQuotes(values)));
    }
}

void SweepAxis::readList(std::string_view text, ConfigFinder findConfig) {
    for (const std::string_view item : splitAt(text, ",")) {
        if (item.empty()) {
            throw InputError(Phrase("Sweep", "{0}: a value is missing in {1}.").with(m_setting->key, inQuotes(text)));
        }
        const bool isHubModel =
            findConfig != nullptr && m_setting->key == "model" && modelPresetOrNull(item) == nullptr;
        if (isHubModel) {
            m_hubModels[m_list.size()] = findHubModel(item, findConfig);
        }
        SettingValue value = isHubModel ? std::string(item) : parseSetting(*m_setting, item);
        m_numeric = m_numeric && std::holds_alternative<double>(value) && (m_list.empty() || m_list.back() < value);
        m_list.push_back(std::move(value));
    }
}

SettingValue SweepAxis::value(std::size_t index) const {
    if (!m_list.empty()) {
        return m_list.at(index);
    }
    const double number = valueInRange(*m_range, index);
    return m_setting->type == SettingType::Integer ? std::round(number) : number;
}

void SweepAxis::apply(Scenario& scenario, std::size_t index) const {
    if (const auto imported = m_hubModels.find(index); imported != m_hubModels.end()) {
        setModel(scenario, imported->second);
    } else {
        m_setting->set(scenario, value(index));
    }
}

std::string SweepAxis::describe(std::size_t index) const {
    return describeSetting(*m_setting, m_range ? SettingValue(roundedTo(position(index), 3)) : value(index));
}

SweepAxis SweepAxis::forChart(std::size_t mostPoints) const {
    if (!m_range) {
        return *this;
    }
    if (m_range->count > mostPoints) {
        SweepAxis thinned = *this;
        thinned.m_range->count = mostPoints;
        return thinned.forChart();
    }
    const auto [low, high] = std::minmax(m_range->from, m_range->to);
    const double extent = isLogarithmic() ? std::log(high / low) : (high - low) / std::max(high, -low);
    const bool isCoarse = extent / static_cast<double>(size()) > 0.02;
    std::vector<double> numbers(size());
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const bool staysExact = !isCoarse || m_setting->countsInPowersOfTwo;
        numbers[index] = staysExact ? position(index) : std::clamp(roundedTo(position(index), 3), low, high);
    }
    std::ranges::sort(numbers);
    SweepAxis charted = *this;
    charted.m_list.assign(numbers.begin(), std::unique(numbers.begin(), numbers.end()));
    return charted;
}

double SweepAxis::position(std::size_t index) const {
    return m_numeric ? std::get<double>(value(index)) : static_cast<double>(index);
}

std::optional<double> SweepAxis::positionOf(const Scenario& scenario) const {
    const SettingValue own = m_setting->get(scenario);
    if (!m_numeric) {
        const auto found = std::ranges::find(m_list, own);
        return found == m_list.end() ? std::nullopt : std::optional(static_cast<double>(found - m_list.begin()));
    }
    const double* number = std::get_if<double>(&own);
    const double first = position(0);
    const double last = position(size() - 1);
    const bool isOnAxis = number != nullptr && *number >= std::min(first, last) && *number <= std::max(first, last);
    return isOnAxis ? std::optional(*number) : std::nullopt;
}

std::vector<SweepAxis> parseSweepAxes(std::span<const std::string> vary, std::size_t scenarios,
                                      ConfigFinder findConfig) {
    std::vector<SweepAxis> axes;
    auto points = static_cast<double>(scenarios);
    for (const std::string& text : vary) {
        SweepAxis axis(text, findConfig);
        if (std::ranges::any_of(axes, [&](const SweepAxis& other) { return &other.setting() == &axis.setting(); })) {
            throw InputError(Phrase("Sweep", "{0} is varied twice.").with(axis.setting().key));
        }
        points *= static_cast<double>(axis.size());
        axes.push_back(std::move(axis));
    }
    if (points > maxSweepPoints) {
        throw tooManyPoints(points);
    }
    return axes;
}

std::string spellSweepRange(const Setting& setting, const SweepRange& range) {
    return fmt::format("{}={}{}{}/{}{}", setting.key, spellNumber(range.from), rangeMark, spellNumber(range.to),
                       range.count, range.logarithmic ? logMark : "");
}

Scenario scenarioAt(const Scenario& base, std::span<const SweepAxis> axes, std::span<const std::size_t> indices) {
    Scenario scenario = base;
    for (const std::size_t axis : applicationOrder(axes)) {
        axes[axis].apply(scenario, indices[axis]);
    }
    requireConsistent(scenario);
    return scenario;
}

std::vector<std::size_t> applicationOrder(std::span<const SweepAxis> axes) {
    std::vector<std::size_t> order(axes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t axis) {
        const Setting& setting = axes[axis].setting();
        return std::pair{precedence(setting), &setting - allSettings().data()};
    });
    return order;
}

} // namespace ridgepoint

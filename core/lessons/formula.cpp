#include "core/lessons/formula.h"

#include "core/text/format.h"
#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/phrase.h"
#include "core/text/quantity.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <span>

namespace ridgepoint {
namespace {

constexpr std::string_view comparisonSigns = "<>=~";
constexpr double nearShare = 0.1; // how far "~" reaches: about what a hand does on a slider

std::optional<double> wholeTextAsNumber(std::string_view text) {
    const std::optional<Decimal> number = takeDecimal(text);
    return number && text.empty() ? std::optional(number->value()) : std::nullopt;
}

/// 0 unless the text is a whole number.
std::size_t ordinalIn(std::string_view text) {
    std::size_t number = 0;
    const char* last = std::to_address(text.end());
    return std::from_chars(std::to_address(text.begin()), last, number).ptr == last ? number : 0;
}

NamedValue evaluateOperand(std::string_view operand, const LessonStep& step, const Workspace& now) {
    const std::vector<std::string_view> parts = splitAt(operand, "@");
    const Workspace* moment = &now;
    std::size_t index = step.start.view.selected;
    for (const std::string_view part : std::span(parts).subspan(1)) {
        const std::size_t number = ordinalIn(part);
        if (part == "start") {
            moment = &step.start;
        } else if (part == "solved") {
            moment = &step.solved;
        } else if (number >= 1 && number <= step.start.entries.size()) {
            index = number - 1;
        } else {
            throw InputError(Phrase("Lessons", "{0} is not allowed after @. Use start, solved, or the number of a "
                                               "scenario, from 1 to {1}.")
                                 .with(inQuotes(part), step.start.entries.size()));
        }
    }
    if (parts.front() == "speedup") {
        return numberValue(
            speedupOf(estimate(step.start.entries[index].scenario), estimate(moment->entries.at(index).scenario)),
            formatRatio);
    }
    return namedValue(parts.front(), *moment, index);
}

struct Factor {
    NamedValue value;
    bool divides;
};

/// Numbers scale a value, which keeps its unit. Several values have the unit that theirs make, or are a ratio.
NamedValue productOf(double scale, const std::vector<Factor>& factors) {
    double product = scale;
    Dimension dimension;
    for (const auto& [value, divides] : factors) {
        const int power = divides ? -1 : 1;
        const double number = value.number.value_or(NAN) * value.unitSize;
        product = divides ? product / number : product * number;
        dimension = {dimension.flops + power * value.dimension.flops, dimension.bytes + power * value.dimension.bytes,
                     dimension.seconds + power * value.dimension.seconds};
    }
    const bool divides = std::ranges::any_of(factors, &Factor::divides);
    if (factors.size() == 1 && !divides && scale == 1) {
        return factors.front().value;
    }
    if (!std::isfinite(product)) {
        return missingValue();
    }
    if (factors.size() == 1 && !divides) {
        NamedValue scaled = factors.front().value;
        scaled.number = scale * scaled.number.value();
        scaled.text = scaled.format(*scaled.number);
        return scaled;
    }
    return divides && dimension == Dimension() ? numberValue(product, formatRatio) : quantityValue(product, dimension);
}

/// From left to right.
NamedValue evaluateProduct(std::string_view product, const LessonStep& step, const Workspace& now) {
    double scale = 1;
    std::vector<Factor> factors;
    for (std::size_t start = 0; start <= product.size();) {
        const std::size_t end = std::min(product.find_first_of("*/", start), product.size());
        const std::string_view operand = trimmed(product.substr(start, end - start));
        const bool divides = start > 0 && product[start - 1] == '/';
        if (const std::optional<double> number = wholeTextAsNumber(operand)) {
            scale = divides ? scale / *number : scale * *number;
        } else {
            factors.push_back({evaluateOperand(operand, step, now), divides});
        }
        start = end + 1;
    }
    return productOf(scale, factors);
}

NamedValue inUnit(const NamedValue& value, std::string_view unit) {
    if (unit != "%" && unit != "GB") {
        throw InputError(Phrase("Lessons", "{0} is not allowed after \"in\". Use % or GB.").with(inQuotes(unit)));
    }
    if (!value.number) {
        return value;
    }
    NamedValue shown = value;
    shown.text = unit == "%" ? formatPercent(*value.number) : formatTraffic({*value.number * value.unitSize});
    return shown;
}

bool compares(double value, std::string_view sign, double limit) {
    if (sign == "~") {
        return std::abs(value - limit) <= nearShare * std::abs(limit);
    }
    return (sign.starts_with('<') && value < limit) || (sign.starts_with('>') && value > limit) ||
           (sign.ends_with('=') && value == limit);
}

} // namespace

NamedValue evaluateFormula(std::string_view formula, const LessonStep& step, const Workspace& now) {
    constexpr std::string_view unitMark = " in ";
    const std::size_t mark = formula.find(unitMark);
    const NamedValue value = evaluateProduct(formula.substr(0, mark), step, now);
    return mark == std::string_view::npos ? value : inUnit(value, trimmed(formula.substr(mark + unitMark.size())));
}

bool isPlainNumber(std::string_view formula) {
    return wholeTextAsNumber(trimmed(formula)).has_value();
}

std::string_view conditionSubject(std::string_view condition) {
    return trimmed(condition.substr(0, condition.find_first_of(comparisonSigns)));
}

bool conditionHolds(std::string_view condition, const LessonStep& step, const Workspace& now) {
    constexpr std::array<std::string_view, 6> signs{"<", "<=", ">", ">=", "=", "~"};
    const std::string_view rest =
        condition.substr(std::min(condition.find_first_of(comparisonSigns), condition.size()));
    const std::string_view sign = rest.substr(0, rest.find_first_not_of(comparisonSigns));
    const std::string_view wanted = trimmed(rest.substr(sign.size()));
    const std::optional<double> limit = wholeTextAsNumber(wanted);
    if (std::ranges::count(signs, sign) == 0 || wanted.empty() || (!limit && sign != "=")) {
        throw InputError(Phrase("Lessons", "{0} is not a condition. Compare a value with a plain number by <, <=, >, "
                                           ">=, = or ~, or with a choice by =.")
                             .with(inQuotes(condition)));
    }
    const NamedValue value = evaluateFormula(conditionSubject(condition), step, now);
    if (value.number && limit) {
        return compares(*value.number, sign, *limit);
    }
    return sign == "=" && lowerCased(value.id) == lowerCased(wanted);
}

} // namespace ridgepoint

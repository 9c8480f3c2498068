#include "core/lessons/question.h"

#include "core/lessons/lesson_text.h"
#include "core/text/format.h"
#include "core/text/names.h"
#include "core/text/quantity.h"

#include <cmath>

namespace ridgepoint {
namespace {

struct AnswerUnit {
    std::string_view name;
    Dimension dimension;
    double size; // in base units
};

constexpr auto answerUnits = std::to_array<AnswerUnit>({{"FLOP", {1, 0, 0}, 1},
                                                        {"MFLOP", {1, 0, 0}, 1e6},
                                                        {"GFLOP", {1, 0, 0}, 1e9},
                                                        {"TFLOP", {1, 0, 0}, 1e12},
                                                        {"bytes", {0, 1, 0}, 1},
                                                        {"MB", {0, 1, 0}, 1e6},
                                                        {"GB", {0, 1, 0}, 1e9},
                                                        {"GiB", {0, 1, 0}, gibibyte.value},
                                                        {"ms", {0, 0, 1}, 1e-3},
                                                        {"s", {0, 0, 1}, 1},
                                                        {"min", {0, 0, 1}, 60},
                                                        {"h", {0, 0, 1}, hour.value},
                                                        {"FLOP/byte", {1, -1, 0}, 1},
                                                        {"GFLOP/s", {1, 0, -1}, 1e9},
                                                        {"TFLOP/s", {1, 0, -1}, 1e12},
                                                        {"GB/s", {0, 1, -1}, 1e9}});

std::string withUnit(double number, const std::string& unit, int digits = 6) {
    return formatNumber(number, digits) + (unit.empty() || unit == "%" || unit == "x" ? "" : " ") + unit;
}

} // namespace

double inAnswerUnit(const NamedValue& value, std::string_view unit) {
    std::vector<std::string> allowed;
    for (const AnswerUnit& known : answerUnits) {
        if (known.dimension != value.dimension) {
            continue;
        }
        if (known.name == unit) {
            return value.number.value() * value.unitSize / known.size;
        }
        allowed.emplace_back(known.name);
    }
    if (!allowed.empty()) {
        throw InputError(Phrase("Lessons", "The answer is {0}, so its unit must be one of {1}.")
                             .with(value.text, commaList(allowed)));
    }
    return value.number.value() * (unit == "%" ? 100 : 1);
}

double parseAnswer(const NumberAnswer& asked, std::string_view typed) {
    std::string_view number = trimmed(typed);
    if (lowerCased(number).ends_with(lowerCased(asked.unit))) {
        const std::string_view rest = number.substr(0, number.size() - asked.unit.size());
        const bool isAnotherUnit = rest.find_last_of("0123456789. ") + 1 != rest.size(); // "3 ms" is not "3m s"
        number = isAnotherUnit ? number : trimmed(rest);
    }
    try {
        return parseNumber(number);
    } catch (const InputError&) {
        throw InputError(Phrase("Lessons", "{0} is not a number in the unit asked for. Write it like 1,250 or 0.5.")
                             .with(inQuotes(typed)));
    }
}

bool isRightAnswer(const LessonStep& step, double answer) {
    if (!step.number) {
        return answer == static_cast<double>(step.answer);
    }
    constexpr double rounding = 1e-9; // so that the very edge of the tolerance counts
    const NumberAnswer& right = *step.number;
    const double size = std::abs(right.value);
    return std::abs(answer - right.value) <= right.tolerance * (right.isRelative ? size : 1) + rounding * size;
}

std::string answerText(const LessonStep& step, double answer) {
    return step.number ? withUnit(answer, step.number->unit)
                       : plainText(fillLessonText(step.choices.at(static_cast<std::size_t>(answer)), step, step.start));
}

std::string rightAnswerText(const LessonStep& step) {
    if (!step.number) {
        return answerText(step, static_cast<double>(step.answer));
    }
    constexpr double mostRounding = 0.005; // to three digits
    const bool mayRound = isRightAnswer(step, step.number->value * (1 + mostRounding));
    return withUnit(step.number->value, step.number->unit, mayRound ? 3 : 6);
}

std::string answerHint(const NumberAnswer& asked) {
    const std::string tolerance =
        asked.isRelative ? withUnit(100 * asked.tolerance, "%") : "±" + withUnit(asked.tolerance, {});
    return asked.unit.empty() ? Phrase("Lessons", "A number, within {0}").with(tolerance)
                              : Phrase("Lessons", "A number in {0}, within {1}").with(asked.unit, tolerance);
}

} // namespace ridgepoint

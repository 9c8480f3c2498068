#pragma once

#include "core/lessons/lesson.h"
#include "core/lessons/named_values.h"

// A step's question. An answer is the index of a choice, or a number in the question's unit.
namespace ridgepoint {

/// A result in the unit that a question asks for. Where it has no dimension, any unit but % is a mere label.
/// Throws InputError for a unit of another dimension.
double inAnswerUnit(const NamedValue& value, std::string_view unit);

/// What a student typed, with or without the unit. Throws InputError.
double parseAnswer(const NumberAnswer& asked, std::string_view typed);

bool isRightAnswer(const LessonStep& step, double answer);

/// "Memory", or "460 FLOP/byte".
std::string answerText(const LessonStep& step, double answer);
std::string rightAnswerText(const LessonStep& step);

/// "A number in GB, within 10%"
std::string answerHint(const NumberAnswer& asked);

} // namespace ridgepoint

#pragma once

#include "core/files/scenario_file.h"
#include "core/lessons/lesson.h"

namespace ridgepoint {

/// Throws InputError, which names the step and the key. Every text and condition of the result can be evaluated. The
/// id is left empty.
Lesson readLesson(std::string_view text, const ReadOptions& options = {});

} // namespace ridgepoint

#pragma once

#include "core/lessons/lesson.h"

#include <filesystem>
#include <string_view>

// Each throws InputError, which names the step and the key. Every text and condition of the result can be evaluated.
namespace ridgepoint {

/// `config` paths are relative to the folder. The id is left empty.
Lesson readLesson(std::string_view bytes, const std::filesystem::path& folder = {});

Lesson readLessonFile(const std::filesystem::path& path);

} // namespace ridgepoint

#include "core/lessons/lesson.h"

#include "core/base/embedded_files.h"
#include "core/lessons/lesson_file.h"

namespace ridgepoint {

const std::vector<Lesson>& builtInLessons() {
    static const std::vector<Lesson> course = [] {
        std::vector<Lesson> lessons;
        for (const EmbeddedFile& file : embeddedFiles()) {
            if (file.name.starts_with("lessons/")) {
                lessons.push_back(readLesson(file.text));
                lessons.back().id = std::filesystem::path(file.name).stem();
            }
        }
        return lessons;
    }();
    return course;
}

} // namespace ridgepoint

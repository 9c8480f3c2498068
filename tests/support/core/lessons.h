#pragma once

#include "core/lessons/lesson.h"

namespace ridgepoint::test {

/// Its first step has these members. The first machine has a ridge of 100 TFLOP/s / 200 GB/s = 500 FLOP/byte.
inline Lesson lessonWithStep(const std::string& members) {
    const std::string device =
        R"({"peak_tflops": {"bf16": 100}, "bandwidth_gb_s": 200, "memory_gib": 100, "reserve_gib": 0})";
    return readLesson(R"({"title": "T", "scenarios": [{"hardware": )" + device +
                      R"(}, {"hardware": "gh200"}], "steps": [{"text": "A", )" + members + "}]}");
}

/// Its solution halves that ridge.
inline LessonStep doublingStep() {
    return lessonWithStep(R"("task": "B", "solution": {"hardware.bandwidth_gb_s": 400})").steps.front();
}

} // namespace ridgepoint::test

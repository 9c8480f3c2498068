#pragma once

#include "core/files/error_place.h"
#include "core/lessons/lesson.h"
#include "core/schema/fields.h"

// The kinds of value in a lesson's file. Each function throws InputError, which names the key.
namespace ridgepoint {

template <typename Read>
auto readAt(const char* key, Read read) {
    return placingErrors([key] { return std::string(key); }, read);
}

void requireObject(const nlohmann::json& value);
void requireKey(const Fields& fields, const char* key);
/// All of them or none.
void requireTogether(const Fields& fields, std::initializer_list<const char*> keys);

nlohmann::json listAt(const Fields& fields, const char* key, std::size_t most);
std::vector<std::string> stringsAt(const Fields& fields, const char* key);
/// From a string, or from an object with "en" and "ko". Empty when absent.
LessonText lessonTextAt(const Fields& fields, const char* key);
std::vector<LessonText> lessonTextsAt(const Fields& fields, const char* key);
bool switchAt(const Fields& fields, const char* key);
/// People count from 1, and this from 0.
std::size_t indexAt(const Fields& fields, const char* key, std::size_t count);

} // namespace ridgepoint

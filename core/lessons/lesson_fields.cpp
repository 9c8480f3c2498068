#include "core/lessons/lesson_fields.h"

#include "core/base/mapped.h"

#include <algorithm>

namespace ridgepoint {
namespace {

constexpr std::size_t maxListItems = 20;

std::string stringOf(const char* key, const nlohmann::json& value) {
    if (!value.is_string()) {
        throw InputError(Phrase("json", "{0}: {1} is not allowed. Use text in quotes.").with(key, quotedJson(value)));
    }
    return value.get<std::string>();
}

LessonText lessonTextOf(const char* key, const nlohmann::json& value) {
    if (!value.is_object()) {
        return {stringOf(key, value)};
    }
    return readAt(key, [&]() -> LessonText {
        static const Schema schema({"en", "ko"});
        Fields languages(schema);
        languages.addMembers(value);
        const std::string english = languages.text("en");
        const std::string korean = languages.text("ko");
        requireKey(languages, english.empty() && !korean.empty() ? "ko" : "en");
        return {english.empty() ? korean : english, korean};
    });
}

} // namespace

void requireObject(const nlohmann::json& value) {
    if (!value.is_object()) {
        throw InputError(Phrase("Lessons", "{0} is not allowed. Use an object in braces.").with(quotedJson(value)));
    }
}

void requireKey(const Fields& fields, const char* key) {
    if (!fields.hasValue(key) || fields.at(key).empty() || fields.at(key) == "") {
        throw InputError(Phrase("Lessons", "The key {0} is missing or empty.").with(key));
    }
}

void requireTogether(const Fields& fields, std::initializer_list<const char*> keys) {
    if (std::ranges::any_of(keys, [&](const char* key) { return fields.hasValue(key); })) {
        std::ranges::for_each(keys, [&](const char* key) { requireKey(fields, key); });
    }
}

nlohmann::json listAt(const Fields& fields, const char* key, std::size_t most) {
    nlohmann::json list = fields.list(key);
    if (list.size() > most) {
        throw InputError(
            Phrase("Lessons", "{0} has {1} items, but may have at most {2}.").with(key, list.size(), most));
    }
    return list;
}

std::vector<std::string> stringsAt(const Fields& fields, const char* key) {
    return mapped(listAt(fields, key, maxListItems), [key](const nlohmann::json& item) { return stringOf(key, item); });
}

LessonText lessonTextAt(const Fields& fields, const char* key) {
    const bool hasLanguages = fields.hasValue(key) && fields.at(key).is_object();
    return hasLanguages ? lessonTextOf(key, fields.at(key)) : LessonText{fields.text(key)};
}

std::vector<LessonText> lessonTextsAt(const Fields& fields, const char* key) {
    return mapped(listAt(fields, key, maxListItems),
                  [key](const nlohmann::json& item) { return lessonTextOf(key, item); });
}

bool switchAt(const Fields& fields, const char* key) {
    return fields.hasValue(key) && std::get<bool>(fields.valueOf({.key = key, .type = SettingType::Switch}));
}

std::size_t indexAt(const Fields& fields, const char* key, std::size_t count) {
    const Setting number{.key = key, .type = SettingType::Integer, .minimum = 1, .maximum = static_cast<double>(count)};
    return static_cast<std::size_t>(std::get<double>(fields.valueOf(number))) - 1;
}

} // namespace ridgepoint

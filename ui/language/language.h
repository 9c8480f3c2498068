#pragma once

#include <optional>

namespace ridgepoint {

enum class Language { English, Korean };

/// The first of the user's preferred languages that Ridgepoint speaks, or else English.
Language systemLanguage();

/// For core's phrases and Qt's alike. It needs no QApplication: one that starts later takes the language up.
void setLanguage(Language language);
Language currentLanguage();

/// What was chosen in the window's menu. Unset means the system's.
std::optional<Language> rememberedLanguage();
void rememberLanguage(std::optional<Language> language);

/// Needs a QGuiApplication.
bool hasKoreanFont();

} // namespace ridgepoint

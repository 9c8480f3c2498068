#pragma once

#include <fmt/format.h>

#include <string>

namespace ridgepoint {

/// English text that is translated when it is shown. lupdate collects every `Phrase("context", "text")`,
/// so write both as literals. Placeholders are numbered, {0} and {1}, so that a translation can reorder them.
class Phrase {
public:
    constexpr Phrase() = default;
    constexpr Phrase(const char* context, const char* english) : m_context(context), m_english(english) {}

    std::string text() const;
    constexpr const char* english() const { return m_english; }

    template <typename... Arguments>
    std::string with(const Arguments&... arguments) const {
        return fmt::vformat(text(), fmt::make_format_args(arguments...));
    }

private:
    const char* m_context = "";
    const char* m_english = "";
};

/// Supplied by the application, since core has no Qt. It is called from any thread. Null means English.
using Translator = std::string (*)(const char* context, const char* english);
void setTranslator(Translator translator);
bool isTranslating();

} // namespace ridgepoint

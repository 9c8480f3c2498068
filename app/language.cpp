#include "app/language.h"

#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/phrase.h"
#include "ui/language/language.h"

namespace ridgepoint {

void installLanguage(const std::optional<std::string>& requested) {
    setLanguage(systemLanguage());
    if (!requested) {
        return;
    }
    const std::string code = lowerCased(trimmed(*requested));
    if (code != "en" && code != "ko") {
        throw InputError(Phrase("command", "--language: {0} is not allowed. Use en or ko.").with(inQuotes(code)));
    }
    setLanguage(code == "ko" ? Language::Korean : Language::English);
}

} // namespace ridgepoint

#include "app/language.h"

#include "core/text/input_error.h"
#include "core/text/names.h"
#include "core/text/phrase.h"

namespace ridgepoint {

void installLanguage(const std::optional<std::string>& requested) {
    const std::string code = lowerCased(trimmed(requested.value_or("en")));
    if (code != "en" && code != "ko") {
        throw InputError(Phrase("command", "--language: {0} is not allowed. Use en or ko.").with(inQuotes(code)));
    }
}

} // namespace ridgepoint

#include "core/text/csv.h"

#include "core/text/names.h"

namespace ridgepoint {

std::string csvField(std::string_view text) {
    const bool isFormula = trimmed(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
    // Spreadsheets in many countries split at semicolons, which would let a formula start mid-field.
    const bool needsQuotes = text.find_first_of(",;\"\t\r\n") != std::string_view::npos;
    std::string field = isFormula ? "'" : "";
    for (const char c : text) {
        field.append(c == '"' ? 2 : 1, c);
    }
    return needsQuotes ? '"' + field + '"' : field;
}

} // namespace ridgepoint

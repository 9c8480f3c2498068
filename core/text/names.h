#pragma once

#include "core/text/input_error.h"

#include <string>
#include <string_view>
#include <vector>

namespace ridgepoint {

/// Without spaces at either end, no-break and ideographic ones included.
std::string_view trimmed(std::string_view text);

/// ASCII letters only, so the same under any locale.
std::string lowerCased(std::string_view text);

/// The trimmed pieces between any of the `separators`, empty ones included.
std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators);

/// Whether it is one of `words`, which spaces separate.
bool isAmong(std::string_view word, std::string_view words);

/// The form in which names are compared: lower case, without spaces and punctuation. A break between two digits
/// stays, as a dot, because "gemma-3-4b" is not "gemma-34b".
std::string normalizedName(std::string_view name);

/// The candidate that `name` is most likely a slip for; the first of equals. Empty without candidates.
std::string nearestName(std::string_view name, const std::vector<std::string>& candidates);

/// Likewise, but empty unless the two are alike enough for a slip.
std::string similarName(std::string_view name, const std::vector<std::string>& candidates);

/// A user's text for a message: in quotes, on one line, and cut when it is long.
std::string inQuotes(std::string_view text);

/// Empty pieces are left out.
std::string joined(std::vector<std::string> pieces, std::string_view separator);

/// "a · b"
std::string dotted(const std::string& first, const std::string& second);

/// "a, b, c"
std::string commaList(const std::vector<std::string>& items);

/// The error for a dotted key that is none of `keys`. It names the nearest, which may stand in another object.
InputError unknownKey(std::string_view key, const std::vector<std::string>& keys);

} // namespace ridgepoint

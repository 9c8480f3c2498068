#pragma once

#include <string>
#include <string_view>

namespace ridgepoint {

/// One field of text, quoted where RFC 4180 needs it. Text that a spreadsheet would run as a formula, such as
/// "=1+1", gets a leading apostrophe. Write numbers with spellNumber() instead.
std::string csvField(std::string_view text);

} // namespace ridgepoint

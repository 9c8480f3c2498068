#pragma once

#include "core/text/phrase.h"

#include <span>
#include <string_view>

namespace ridgepoint {

struct GlossaryEntry {
    std::string_view id; // lesson files link to it, so it never changes
    Phrase term;
    Phrase definition;
    std::string_view settings{}; // the starts of the keys whose tooltips lead here, with spaces between
};

std::span<const GlossaryEntry> glossary();

/// Throws InputError, naming the nearest id.
const GlossaryEntry& findGlossaryEntry(std::string_view id);

/// Null where the glossary has nothing to add to a setting's help.
const GlossaryEntry* glossaryEntryForSetting(std::string_view key);

} // namespace ridgepoint

#pragma once

#include <string_view>
#include <vector>

namespace ridgepoint {

/// A text file of resources/ that is compiled into the program.
struct EmbeddedFile {
    std::string_view name; // such as "data/hardware.json"
    std::string_view text;
};

/// Every embedded file, sorted by name.
const std::vector<EmbeddedFile>& embeddedFiles();

/// Throws std::out_of_range for a name that was not compiled in.
std::string_view embeddedText(std::string_view name);

} // namespace ridgepoint

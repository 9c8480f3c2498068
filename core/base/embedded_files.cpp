#include "core/base/embedded_files.h"

#include <stdexcept>
#include <string>

namespace ridgepoint {

std::string_view embeddedText(std::string_view name) {
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.name == name) {
            return file.text;
        }
    }
    throw std::out_of_range("no embedded file " + std::string(name));
}

} // namespace ridgepoint

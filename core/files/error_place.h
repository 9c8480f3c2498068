#pragma once

#include "core/base/system.h"
#include "core/import/hf_config.h"
#include "core/text/names.h"

#include <filesystem>
#include <string>

namespace ridgepoint {

/// Runs `read`, and puts what `place` gives before the message of an InputError, which keeps its type.
template <typename Place, typename Read>
auto placingErrors(Place place, Read read) {
    try {
        return read();
    } catch (const UnsupportedModelType& error) {
        throw UnsupportedModelType(place() + ": " + error.what(), error.type(), error.roughSize());
    } catch (const InputError& error) {
        throw InputError(place() + ": " + error.what());
    }
}

/// Likewise with the name of a file. Standard input has none.
template <typename Read>
auto placingErrorsIn(const std::filesystem::path& file, Read read) {
    return file.empty() ? read() : placingErrors([&file] { return inQuotes(textOfPath(file)); }, read);
}

} // namespace ridgepoint

#pragma once

#include "core/import/hf_config.h"

#include <string>

namespace ridgepoint {

/// Runs `read`, and puts what `place` gives before the message of an InputError, which keeps its type.
template <typename Place, typename Read>
auto placingErrors(Place place, Read read) {
    try {
        return read();
    } catch (const UnsupportedModelType& error) {
        throw UnsupportedModelType(place() + ": " + error.what(), error.type());
    } catch (const InputError& error) {
        throw InputError(place() + ": " + error.what());
    }
}

} // namespace ridgepoint

#pragma once

#include <stdexcept>

namespace ridgepoint {

/// Something the user gave cannot be used. The message names the place, the value and what is allowed.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace ridgepoint

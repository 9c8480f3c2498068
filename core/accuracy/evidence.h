#pragma once

#include <optional>
#include <string_view>

namespace ridgepoint {

/// What the published runs on one device cover.
struct Evidence {
    double largestModel = 0; // parameters
    bool lora = false;
    bool offloading = false;
    bool oneDevice = false;
    bool severalDevices = false;
};

/// For a hardware preset's id; unset if no run used it.
std::optional<Evidence> evidenceOn(std::string_view preset);

} // namespace ridgepoint

#pragma once

#include <atomic>
#include <cstddef>

namespace ridgepoint {

/// Shared between long work and the thread that waits for it.
struct Progress {
    std::atomic<std::size_t> done{0};
    std::atomic<std::size_t> total{0};
    std::atomic<bool> cancelled{false};
};

} // namespace ridgepoint

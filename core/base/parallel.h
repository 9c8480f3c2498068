#pragma once

#include <cstddef>
#include <functional>

namespace ridgepoint {

std::size_t coreCount();

/// Calls `work` with each index below `count`, on every core, and waits. It rethrows what `work` threw.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace ridgepoint

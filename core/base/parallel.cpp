#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace ridgepoint {

std::size_t coreCount() {
    static const std::size_t count = std::max(1U, std::thread::hardware_concurrency());
    return count;
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next{0};
    const auto takeWork = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::future<void>> others;
    for (std::size_t thread = 1; thread < std::min(count, coreCount()); ++thread) {
        others.push_back(std::async(std::launch::async, takeWork));
    }
    takeWork();
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace ridgepoint

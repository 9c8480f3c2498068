#pragma once

#include "core/base/quantities.h"
#include "core/measure/kernels.h"

#include <chrono>
#include <functional>

namespace ridgepoint {

/// Two loads and a store, as STREAM and likwid-bench count: the read that a cache makes before a write is left out.
inline constexpr Bytes bytesPerElement{3 * sizeof(float)};

/// Runs a kernel on one pinned thread per processor, each with arrays of its own. Threads work until a deadline rather
/// than through equal shares, so fast cores do not wait for slow ones, and a slow computer takes no longer.
class TestRig {
public:
    /// `arrays` is the size of all threads' arrays together.
    TestRig(Kernel kernel, const std::vector<int>& processors, Bytes arrays);

    /// Through the whole arrays, which no cache holds.
    FlopRate runFromMemory(std::size_t multiplyAdds, Seconds duration);

    /// On one block, which stays in registers.
    FlopRate runFromRegisters(Seconds duration);

private:
    using Clock = std::chrono::steady_clock;

    struct Worker {
        int processor = 0;
        std::vector<float> storage{};
        std::size_t position = 0; // carries on from run to run, so that none starts on cached data
    };

    void onEveryWorker(const std::function<void(Worker&)>& work);
    FlopRate run(std::size_t multiplyAdds, std::size_t blocksPerCall, Seconds duration);
    KernelArguments nextCall(Worker& worker, std::size_t multiplyAdds, std::size_t blocks) const;

    Kernel m_kernel;
    std::size_t m_length; // of each of a worker's three arrays
    std::vector<Worker> m_workers;
};

} // namespace ridgepoint

#include "core/measure/test_rig.h"

#include "core/base/system.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <memory>
#include <thread>

namespace ridgepoint {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t cacheLine = 64;
constexpr std::size_t multiplyAddsPerCall = 4096; // per element of a block: some tens of µs between looks at the clock
constexpr std::size_t mostBlocksPerCall = 256;
constexpr std::size_t longestCall = mostBlocksPerCall * kernelBlock;
constexpr std::size_t arrayGap = 2 * kernelBlock; // keeps the three arrays out of each other's cache sets
constexpr float factor = 1e-9F;                   // values neither overflow nor become denormal, which is slow

std::size_t arrayLength(Bytes share) {
    return std::max<std::size_t>(1, static_cast<std::size_t>(share / bytesPerElement) / longestCall) * longestCall;
}

} // namespace

TestRig::TestRig(Kernel kernel, const std::vector<int>& processors, Bytes arrays)
    : m_kernel(kernel), m_length(arrayLength(arrays / static_cast<double>(processors.size()))) {
    for (const int processor : processors) {
        m_workers.push_back({.processor = processor});
    }
    // Each thread fills its own arrays, which puts them in the memory nearest to it.
    onEveryWorker([this](Worker& worker) { worker.storage.assign(3 * (m_length + arrayGap), 1.0F); });
}

FlopRate TestRig::runFromMemory(std::size_t multiplyAdds, Seconds duration) {
    const std::size_t blocks = std::clamp<std::size_t>(multiplyAddsPerCall / multiplyAdds, 1, mostBlocksPerCall);
    return run(multiplyAdds, blocks, duration);
}

FlopRate TestRig::runFromRegisters(Seconds duration) {
    return run(8 * multiplyAddsPerCall, 1, duration);
}

void TestRig::onEveryWorker(const std::function<void(Worker&)>& work) {
    std::vector<std::future<void>> threads;
    threads.reserve(m_workers.size());
    for (Worker& worker : m_workers) {
        threads.push_back(std::async(std::launch::async, [&work, &worker] {
            pinThisThread(worker.processor);
            work(worker);
        }));
    }
    for (std::future<void>& thread : threads) {
        thread.get();
    }
}

FlopRate TestRig::run(std::size_t multiplyAdds, std::size_t blocksPerCall, Seconds duration) {
    const Clock::time_point start = Clock::now() + 2ms + 50us * std::ssize(m_workers); // all threads are up by then
    const auto deadline = start + std::chrono::duration<double>(duration.value);
    std::atomic<std::size_t> elements{0};
    onEveryWorker([&](Worker& worker) {
        std::this_thread::sleep_until(start);
        std::size_t done = 0;
        do {
            const KernelArguments call = nextCall(worker, multiplyAdds, blocksPerCall);
            m_kernel.run(call);
            done += call.length;
        } while (Clock::now() < deadline);
        elements += done;
    });
    const Seconds elapsed{std::chrono::duration<double>(Clock::now() - start).count()};
    return Flops{2.0 * static_cast<double>(multiplyAdds) * static_cast<double>(elements)} / elapsed;
}

KernelArguments TestRig::nextCall(Worker& worker, std::size_t multiplyAdds, std::size_t blocks) const {
    void* aligned = worker.storage.data();
    std::size_t room = arrayGap * sizeof(float);
    std::align(cacheLine, 0, aligned, room);

    float* a = static_cast<float*>(aligned) + worker.position;
    const std::size_t stride = m_length + arrayGap;
    const std::size_t length = std::min(blocks * kernelBlock, m_length - worker.position);
    worker.position = (worker.position + length) % m_length;
    return {a, a + stride, a + 2 * stride, length, multiplyAdds, factor};
}

} // namespace ridgepoint

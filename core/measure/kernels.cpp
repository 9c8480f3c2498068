#include "core/measure/kernels.h"

#include <array>
#include <cstring>

// CMake compiles this file optimized and with fused multiply-adds, whatever the build type.
namespace ridgepoint {
namespace {

using Floats4 [[gnu::vector_size(16)]] = float;

/// `Chains` independent vectors must cover the latency of every multiply-add unit, and still fit in registers.
/// It is inlined so that it takes on the instruction set of its caller.
template <typename Vector, std::size_t Chains>
[[gnu::always_inline]] inline void runChains(const KernelArguments& arguments) {
    constexpr std::size_t lanes = sizeof(Vector) / sizeof(float);
    static_assert(kernelBlock % (Chains * lanes) == 0);
    const auto [a, b, c, length, multiplyAdds, factor] = arguments;

    for (std::size_t start = 0; start < length; start += Chains * lanes) {
        std::array<Vector, Chains> chains;
#pragma GCC unroll 24
        for (std::size_t i = 0; i < Chains; ++i) {
            Vector fromB;
            Vector fromC;
            std::memcpy(&fromB, b + start + i * lanes, sizeof(Vector));
            std::memcpy(&fromC, c + start + i * lanes, sizeof(Vector));
            chains[i] = fromB + factor * fromC;
        }
        for (std::size_t step = 1; step < multiplyAdds; ++step) {
#pragma GCC unroll 24
            for (Vector& chain : chains) {
                chain += factor * chain;
            }
        }
#pragma GCC unroll 24
        for (std::size_t i = 0; i < Chains; ++i) {
            const Vector result = chains[i];
            std::memcpy(a + start + i * lanes, &result, sizeof(Vector));
        }
    }
}

#if defined(__x86_64__)

using Floats8 [[gnu::vector_size(32)]] = float;
using Floats16 [[gnu::vector_size(64)]] = float;

[[gnu::target("avx512f")]] void runAvx512(const KernelArguments& arguments) {
    runChains<Floats16, 12>(arguments);
}

[[gnu::target("avx2,fma")]] void runAvx2(const KernelArguments& arguments) {
    runChains<Floats8, 12>(arguments);
}

[[gnu::target("avx")]] void runAvx(const KernelArguments& arguments) {
    runChains<Floats8, 12>(arguments);
}

constexpr const char* baselineInstructions = "SSE2";
constexpr std::size_t baselineChains = 12;

#elif defined(__aarch64__)

constexpr const char* baselineInstructions = "NEON";
constexpr std::size_t baselineChains = 24; // the Spark's Cortex-X925 has six units, of four cycles each

#else

constexpr const char* baselineInstructions = "C++";
constexpr std::size_t baselineChains = 12;

#endif

void runBaseline(const KernelArguments& arguments) {
    runChains<Floats4, baselineChains>(arguments);
}

} // namespace

std::vector<Kernel> availableKernels() {
    std::vector<Kernel> kernels;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512f")) {
        kernels.push_back({"AVX-512", runAvx512});
    }
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        kernels.push_back({"AVX2", runAvx2});
    }
    if (__builtin_cpu_supports("avx")) {
        kernels.push_back({"AVX", runAvx});
    }
#endif
    kernels.push_back({baselineInstructions, runBaseline});
    return kernels;
}

} // namespace ridgepoint

#pragma once

#include <cstddef>
#include <vector>

namespace ridgepoint {

/// Kernels take arrays whose length is a multiple of this many floats.
inline constexpr std::size_t kernelBlock = 192;

struct KernelArguments {
    float* a = nullptr;
    const float* b = nullptr;
    const float* c = nullptr;
    std::size_t length = 0;
    std::size_t multiplyAdds = 1; // per element
    float factor = 0;
};

/// STREAM's triad, a = b + factor * c, in which each element takes `multiplyAdds - 1` more steps of a += factor * a
/// before it is stored. One multiply-add is bound by memory, and thousands are bound by arithmetic.
struct Kernel {
    const char* instructions; // "AVX2"
    void (*run)(const KernelArguments&);
};

/// Those that this processor can run, the widest first.
std::vector<Kernel> availableKernels();

} // namespace ridgepoint

#pragma once

#include "core/measure/kernels.h"

#include <numeric>

namespace ridgepoint::test {

/// Whether the kernel does all the arithmetic that is counted, and writes nothing past its array.
inline bool computesTheRightValues(const Kernel& kernel) {
    constexpr std::size_t length = 3 * kernelBlock;
    std::vector<float> a(length + 1, -1.0F);
    std::vector<float> b(length);
    const std::vector<float> c(length, 0.5F);
    std::iota(b.begin(), b.end(), 0.0F);

    std::vector<float> expected = a;
    for (std::size_t i = 0; i < length; ++i) {
        expected[i] = (b[i] + 1) * 27; // b + 2 c, then tripled three times
    }
    kernel.run({.a = a.data(), .b = b.data(), .c = c.data(), .length = length, .multiplyAdds = 4, .factor = 2});
    return a == expected;
}

} // namespace ridgepoint::test

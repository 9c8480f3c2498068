#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

namespace ridgepoint {

/// What a function or a member gives for each item, in their order. C++20 has no std::ranges::to.
template <typename Range, typename Function>
auto mapped(const Range& items, const Function& function) {
    std::vector<std::remove_cvref_t<std::invoke_result_t<Function, decltype(*std::begin(items))>>> results;
    std::ranges::transform(items, std::back_inserter(results), function);
    return results;
}

} // namespace ridgepoint

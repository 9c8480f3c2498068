#pragma once

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <string>
#include <string_view>

namespace ridgepoint {

inline constexpr std::size_t maxInputBytes = std::size_t{64} << 20U;
inline constexpr std::size_t maxJsonDepth = 64;
inline constexpr std::size_t maxJsonItems = 100'000; // of one list

/// Throws InputError beyond maxInputBytes.
void requireReadableSize(std::size_t bytes);

/// By index, what is wrong with items of a top-level list.
using ItemErrors = std::map<std::size_t, std::string>;

/// Reads JSON with comments and trailing commas. Bare NaN and Infinity become strings.
/// Throws InputError, with the line and column, for broken JSON, a duplicate key, or input beyond the limits.
/// With `itemErrors`, a duplicate key within an item of a top-level list is noted there instead.
nlohmann::json parseJson(std::string_view text, ItemErrors* itemErrors = nullptr);

} // namespace ridgepoint

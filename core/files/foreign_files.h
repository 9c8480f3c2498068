#pragma once

#include <filesystem>
#include <string_view>

// Files that people have beside their job, and open by mistake.
namespace ridgepoint {

/// How much of a file tells its kind.
inline constexpr std::size_t tellingBytes = 1 << 16;

/// By its name alone.
bool isNamedLikeWeights(const std::filesystem::path& file);

/// By its first tellingBytes, and its name if it has one.
bool isLog(std::string_view start, const std::filesystem::path& file);

/// Throws an InputError that says what the file is and what to give instead, for weights, a data set or any binary but
/// a PNG. It looks at the first tellingBytes, and at the name if there is one.
void refuseForeignFile(std::string_view bytes, const std::filesystem::path& file = {});

} // namespace ridgepoint

#pragma once

#include <nlohmann/json.hpp>

namespace ridgepoint {

/// The place of a dotted key. It makes the objects on the way.
nlohmann::ordered_json& fieldAt(nlohmann::ordered_json& root, std::string_view key);

/// A whole number is written without a fraction, as far as doubles count exactly.
nlohmann::ordered_json numberJson(double number);

/// JSON can hold no other text.
bool isUtf8(const std::string& text);

/// Indented, and ending in a newline.
std::string jsonText(const nlohmann::ordered_json& document);

} // namespace ridgepoint

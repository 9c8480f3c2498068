#include "core/json/writing.h"

#include "core/text/names.h"

#include <cmath>

namespace ridgepoint {

using OrderedJson = nlohmann::ordered_json;

OrderedJson& fieldAt(OrderedJson& root, std::string_view key) {
    OrderedJson* place = &root;
    for (const std::string_view part : splitAt(key, ".")) {
        place = &(*place)[std::string(part)];
    }
    return *place;
}

OrderedJson numberJson(double number) {
    constexpr double largestExactWhole = 9e15;
    const bool isWhole = number == std::trunc(number) && std::abs(number) < largestExactWhole;
    return isWhole ? OrderedJson(static_cast<std::int64_t>(number)) : OrderedJson(number);
}

bool isUtf8(const std::string& text) try {
    return !OrderedJson(text).dump().empty();
} catch (const OrderedJson::type_error&) {
    return false;
}

std::string jsonText(const OrderedJson& document) {
    return document.dump(2, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

} // namespace ridgepoint

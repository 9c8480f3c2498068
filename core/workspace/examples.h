#pragma once

#include "core/text/phrase.h"

#include <string_view>
#include <vector>

namespace ridgepoint {

/// A workspace of resources/examples.
struct Example {
    Phrase title;
    std::string_view json;
};

const std::vector<Example>& examples();

} // namespace ridgepoint

#pragma once

#include <string>
#include <string_view>

namespace ridgepoint::test {

/// Gives any bytes to the readers of scenarios, configs, recipes, logs, --set and quantities. What they accept must
/// survive saving and give a finite estimate. Says what went wrong, or nothing. Only an InputError is caught.
std::string exerciseReaders(std::string_view bytes);

} // namespace ridgepoint::test

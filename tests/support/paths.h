#pragma once

#include <string>

namespace ridgepoint::test {

/// The absolute path of a file of the checkout, such as "tests/fixtures/workspace-v1.ridgepoint".
std::string sourcePath(const std::string& relative);

/// The built `ridgepoint` program.
std::string programPath();

} // namespace ridgepoint::test

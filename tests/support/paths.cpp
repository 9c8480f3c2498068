#include "tests/support/paths.h"

namespace ridgepoint::test {

std::string sourcePath(const std::string& relative) {
    return SOURCE_DIR "/" + relative;
}

std::string programPath() {
    return PROGRAM;
}

} // namespace ridgepoint::test

#include "tests/support/core/exercise_readers.h"

#include <cstdint>
#include <stdexcept>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string fault = ridgepoint::test::exerciseReaders({reinterpret_cast<const char*>(data), size});
    if (!fault.empty()) {
        throw std::logic_error(fault);
    }
    return 0;
}

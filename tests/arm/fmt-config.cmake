# The installed library is built for this machine, but its headers hold all of its code.
file(CONFIGURE OUTPUT fmt.cpp CONTENT "#include <fmt/format.h>\n")
add_library(fmt STATIC ${CMAKE_CURRENT_BINARY_DIR}/fmt.cpp)
target_compile_options(fmt PRIVATE -DFMT_HEADER_ONLY -O0 -fkeep-inline-functions)
add_library(fmt::fmt ALIAS fmt)

# Debian has none of these libraries for MinGW, but their headers do. Links to those keep the rest of
# /usr/include out of sight.
set(headers ${PROJECT_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${headers})
function(use_headers package folder)
    file(CREATE_LINK /usr/include/${folder} ${headers}/${folder} SYMBOLIC)
    add_library(${package}::${package} INTERFACE IMPORTED)
    target_include_directories(${package}::${package} INTERFACE ${headers})
    file(TOUCH ${headers}/${package}-config.cmake)
    set(${package}_DIR ${headers} PARENT_SCOPE)
endfunction()

use_headers(nlohmann_json nlohmann)
use_headers(fmt fmt)
use_headers(yaml-cpp yaml-cpp) # enough to compile the recipes, which no program here links
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

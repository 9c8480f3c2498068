set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${resources}/data/* ${resources}/examples/* ${resources}/lessons/*)
add_custom_command(
    OUTPUT embedded_table.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${resources} "-DFILES=${embedded}" -DOUTPUT=embedded_table.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/base/embed_files.cmake
    DEPENDS ${embedded} base/embed_files.cmake
    VERBATIM)

# All that estimate() calls is one unit, which takes a third off its time by inlining.
file(GLOB_RECURSE cost_model CONFIGURE_DEPENDS cost/*.cpp hardware/*.cpp model/network.cpp)
list(FILTER cost_model EXCLUDE REGEX "/(constants|engine_traits)\\.cpp$") # they read JSON, once
add_library(ridgepoint_cost_model OBJECT ${cost_model})
set_target_properties(ridgepoint_cost_model PROPERTIES UNITY_BUILD ${RIDGEPOINT_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(ridgepoint_cost_model PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(ridgepoint_cost_model PRIVATE fmt::fmt)
target_compile_options(ridgepoint_cost_model PRIVATE ${cost_model_flags})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${cost_model})
add_library(ridgepoint_core STATIC ${sources} embedded_table.cpp $<TARGET_OBJECTS:ridgepoint_cost_model>)
compile_by_folder(ridgepoint_core ${sources})
target_include_directories(ridgepoint_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(ridgepoint_core PUBLIC RIDGEPOINT_VERSION="${PROJECT_VERSION}")
target_compile_options(ridgepoint_core PRIVATE ${core_flags})
target_link_libraries(ridgepoint_core PUBLIC fmt::fmt Threads::Threads
                      PRIVATE nlohmann_json::nlohmann_json ${YAML_CPP_LIBRARIES})
target_precompile_headers(ridgepoint_core PRIVATE
    <algorithm> <array> <cmath> <functional> <map> <optional> <span> <string> <variant> <vector> <fmt/format.h>)

set_source_files_properties(measure/kernels.cpp PROPERTIES COMPILE_OPTIONS "${kernel_flags}" SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(base/system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # windows.h has many macros

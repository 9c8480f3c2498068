add_executable(same_figures same_figures.cpp)
target_link_libraries(same_figures PRIVATE ridgepoint_core nlohmann_json::nlohmann_json)

if(RIDGEPOINT_CORE_ONLY)
    add_subdirectory(without_qt)
endif()

add_executable(arm_check arm_check.cpp)
target_link_libraries(arm_check PRIVATE ridgepoint_core nlohmann_json::nlohmann_json)

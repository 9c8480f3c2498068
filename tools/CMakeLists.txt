add_executable(fit_constants EXCLUDE_FROM_ALL fit_constants.cpp)
target_link_libraries(fit_constants PRIVATE ridgepoint_core)
add_custom_target(fit COMMAND fit_constants ${PROJECT_SOURCE_DIR}/resources/data VERBATIM)

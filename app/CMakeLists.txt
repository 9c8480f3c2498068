find_package(CLI11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(main|fit_constants)\\.cpp$")
add_library(ridgepoint_commands STATIC ${sources}) # the man page is written from them too
compile_by_folder(ridgepoint_commands ${sources})
target_link_libraries(ridgepoint_commands PUBLIC ridgepoint_ui PRIVATE CLI11::CLI11)

add_executable(ridgepoint main.cpp)
target_link_libraries(ridgepoint PRIVATE ridgepoint_commands)
install(TARGETS ridgepoint)

add_executable(fit_constants EXCLUDE_FROM_ALL fit_constants.cpp)
target_link_libraries(fit_constants PRIVATE ridgepoint_core)
add_custom_target(fit COMMAND fit_constants ${PROJECT_SOURCE_DIR}/resources/data VERBATIM)

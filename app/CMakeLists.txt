file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
add_executable(ridgepoint ${sources})
target_link_libraries(ridgepoint PRIVATE ridgepoint_ui)
install(TARGETS ridgepoint)

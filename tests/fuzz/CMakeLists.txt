add_executable(readers_fuzzer readers_fuzzer.cpp ../support/core/exercise_readers.cpp)
target_link_libraries(readers_fuzzer PRIVATE ridgepoint_core)
target_link_options(readers_fuzzer PRIVATE -fsanitize=fuzzer)
target_compile_options(ridgepoint_core PUBLIC -fsanitize=fuzzer-no-link)

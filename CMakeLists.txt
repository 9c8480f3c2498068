cmake_minimum_required(VERSION 3.22)
project(Ridgepoint VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "What-if visualizer for neural-network training")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(RIDGEPOINT_BENCHMARKS "Build the benchmarks" OFF)
option(RIDGEPOINT_WERROR "Treat warnings as errors" OFF)
option(RIDGEPOINT_SANITIZE "Build with ASan and UBSan" OFF)

include(GNUInstallDirs)

# Fused multiply-adds round differently; without them x86 and Arm give the same estimates.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
if(RIDGEPOINT_WERROR)
    add_compile_options(-Werror)
endif()
if(RIDGEPOINT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined,float-cast-overflow)
endif()

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
add_subdirectory(core)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport Concurrent DBus)
find_package(QCustomPlotQt6 CONFIG REQUIRED)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

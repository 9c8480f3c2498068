find_package(Qt6 REQUIRED COMPONENTS Test)

# Each *_test.cpp is one program, named after its file. Those under core/ link no widgets.
function(add_test_suite suite)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES;HEADERS")
    set(support ${suite}_test_support)
    file(GLOB support_sources CONFIGURE_DEPENDS support/${suite}/*.cpp)
    add_library(${support} STATIC ${support_sources})
    compile_by_folder(${support} ${support_sources})
    target_link_libraries(${support} PUBLIC Qt6::Test nlohmann_json::nlohmann_json ${arg_LIBRARIES})
    target_precompile_headers(${support} PRIVATE <QtTest> <span> <fmt/format.h> ${arg_HEADERS})

    list(TRANSFORM arg_FOLDERS APPEND /*_test.cpp)
    file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${arg_FOLDERS})
    foreach(source IN LISTS tests)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_link_libraries(${name} PRIVATE ${support})
        target_precompile_headers(${name} REUSE_FROM ${support})
        if(source MATCHES "/tests/(app|ui/files)/")
            add_dependencies(${name} ridgepoint)
        endif()
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${suite} ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

# One flag for libraries and programs alike, so that they can share a precompiled header.
set(CMAKE_CXX_COMPILE_OPTIONS_PIE -fPIC)

add_test_suite(core FOLDERS core app LIBRARIES ridgepoint_core test_paths)
add_test_suite(ui FOLDERS ui LIBRARIES ridgepoint_ui Qt6::Network core_test_support HEADERS <QtWidgets>)

add_library(test_paths STATIC support/paths.cpp)
target_include_directories(test_paths PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_paths PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:ridgepoint>")

set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
add_test(NAME install COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix})
add_test(NAME installed_program COMMAND ${PROJECT_SOURCE_DIR}/packaging/try-program ${prefix}/bin/ridgepoint --no-window)
set_tests_properties(install PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(installed_program PROPERTIES FIXTURES_REQUIRED installed)

add_library(readers_fuzzer OBJECT fuzz/readers_fuzzer.cpp) # only Clang can link it: see fuzz/run
target_link_libraries(readers_fuzzer PRIVATE ridgepoint_core)

add_library(scheme_hint OBJECT ../ui/theme/scheme_hint.cpp) # for systems without D-Bus, but it must keep up
target_link_libraries(scheme_hint PRIVATE ridgepoint_core Qt6::Gui)

add_subdirectory(platforms) # built natively too, so that it keeps up with core
if(RIDGEPOINT_BENCHMARKS)
    add_subdirectory(benchmarks)
endif()

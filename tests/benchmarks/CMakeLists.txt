find_package(benchmark REQUIRED)

file(GLOB benchmarks CONFIGURE_DEPENDS *_benchmark.cpp)
foreach(source IN LISTS benchmarks)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ui_test_support benchmark::benchmark)
endforeach()

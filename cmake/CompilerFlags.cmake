# Every compiler flag of the project. GCC and Clang are supported, on any system; MSVC is not.
if(MSVC)
    message(FATAL_ERROR "Ridgepoint needs GCC or Clang. On Windows, use MSYS2: see docs/installing.md.")
endif()

# Fused multiply-adds round differently; without them x86 and Arm give the same estimates.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options($<$<CONFIG:Release>:-Wno-restrict>) # GCC 12 wrongly reports it inside std::string
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_compile_options(-Wno-deprecated-declarations) # it reports GCC 12's own stable_sort()
endif()
if(RIDGEPOINT_WERROR)
    add_compile_options(-Werror)
endif()
if(RIDGEPOINT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined,float-cast-overflow)
endif()

set(core_flags -fno-math-errno)
if(freedesktop)
    list(APPEND core_flags -fno-semantic-interposition) # only ELF has it
endif()
set(cost_model_flags ${core_flags} $<$<CONFIG:Release>:-O3>)
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-mstringop-strategy=libcall RIDGEPOINT_STRING_CALLS) # GCC on x86; clang-tidy rejects it
if(RIDGEPOINT_STRING_CALLS) # `rep stos` starts slowly, and costs an estimate 12%
    list(APPEND cost_model_flags -mstringop-strategy=libcall)
endif()

# The kernels measure the processor, so they must run at full speed in every build type.
set(kernel_flags -O2 -ffp-contract=fast -fno-sanitize=all)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    list(APPEND kernel_flags -Wa,-muse-unaligned-vector-move) # GCC cannot align a Windows stack for AVX
endif()

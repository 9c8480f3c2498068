# shellcheck shell=bash disable=SC2119,SC2120
# Sourced by the scripts that build Ridgepoint.
set -euo pipefail

source_dir=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
build_dir=$(realpath --canonicalize-missing "${RIDGEPOINT_BUILD_DIR:-$source_dir/build}")

# Installs what a build needs, and the packages given.
install_packages() {
    "$source_dir/packaging/install-packages" cmake ninja-build g++ libcli11-dev libfmt-dev nlohmann-json3-dev \
        libyaml-cpp-dev libqcustomplot-dev qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins "$@"
}

# Takes CMake arguments. A build folder that exists keeps its generator.
configure() {
    CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake -S "$source_dir" -B "$build_dir" --log-level=WARNING "$@"
}

# Builds the targets given, or all.
build() {
    cmake --build "$build_dir" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "${@:-all}"
}

# Usage: compare_figures FOLDER COMMAND...
# COMMAND starts same_figures on another platform, where FOLDER must be the working directory.
compare_figures() {
    local estimates="추정 estimates.json" # a name that a narrow Windows path could not hold
    local program
    program=$(built_program)
    # The status is 2 because some layouts do not suit some models. Both machines must refuse the same ones.
    "${@:2}" | "$program" estimate - --json --language en >"$1/$estimates" 2>/dev/null || (($? == 2))
    "${@:2}" "$estimates"
}

# Prints the path of an up-to-date program, and touches standard input and output in no other way.
built_program() {
    {
        install_packages && { [[ -x $build_dir/bin/ridgepoint ]] || configure; } && build ridgepoint
    } </dev/null >&2 && echo "$build_dir/bin/ridgepoint"
}

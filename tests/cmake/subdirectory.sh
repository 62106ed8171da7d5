#!/usr/bin/env bash
# add_subdirectory builds the generator and both runtimes, and uses them.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
source "$tests/linking_checks.sh"

copy_project linking
copy_checkout "third pärty"
# With precompiled headers, Clang builds this much sooner than GCC does.
CXX=$(command -v clang++-19 || echo "$CXX")
succeeds configure -G Ninja -DWITH_TOOLS=ON "-DREFLGEN_FOLDER=third pärty" \
    "-DCMAKE_PROJECT_ReflGen_INCLUDE=$checkout/tests/support/quick_build.cmake"
check_is_subproject
succeeds build
check_static_linking
check_shared_linking
check_tools
builds_nothing

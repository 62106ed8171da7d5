#!/usr/bin/env bash
# Registration survives the linker, with the installed package and LTO.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
source "$tests/linking_checks.sh"

copy_project linking
succeeds configure_with_package -G Ninja -DWITH_LTO=ON -DWITH_TOOLS=ON -DCMAKE_CXX_FLAGS=-O1
succeeds build
check_static_linking
check_shared_linking
check_tools

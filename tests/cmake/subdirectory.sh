#!/usr/bin/env bash
# add_subdirectory builds the generator and both runtimes, and uses them.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
source "$tests/linking_checks.sh"

copy_project linking
copy_checkout "third pärty"
succeeds configure -G Ninja "-DREFLGEN_FOLDER=third pärty"
check_is_subproject
succeeds build
check_static_linking
check_shared_linking
builds_nothing

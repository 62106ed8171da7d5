#!/usr/bin/env bash
# FetchContent from a git URL, with a ready generator as in a cross build. Argument: REFLGEN
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
source "$tests/linking_checks.sh"

# A repository of its own, since the checkout may have changes, or no history.
unset "${!GIT_@}"
export GIT_CONFIG_GLOBAL=/dev/null
copy_checkout "$work/repository"
cd "$work/repository" || exit
succeeds git init --initial-branch main
succeeds git add .
succeeds git -c user.name=test -c user.email=test@example.com commit --message "Add reflgen"

copy_project linking
succeeds configure -G Ninja "-DREFLGEN_URL=file://$work/repository" "-DREFLGEN_EXECUTABLE=$1" \
    "-DCMAKE_PROJECT_ReflGen_INCLUDE=$checkout/tests/support/quick_build.cmake"
check_is_subproject
succeeds build --target static_game
check_static_linking
fails build --target reflgen
said "unknown target"

step "a project with no data tool does not build its library"
succeeds build -- -t commands all
said reflgen_runtime_objects.dir
did_not_say reflgen_tool.dir

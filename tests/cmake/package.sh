#!/usr/bin/env bash
# The installed package builds the quick start, and checks its version. Argument: VERSION
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

cp -R "$checkout/examples/quickstart" "$source_dir"
succeeds configure_with_package -G Ninja
succeeds build
prints quickstart '{"name":"Ada","team":"Red","health":70,"items":["torch"]}'

step "an older version is accepted, and a newer one is not"
replace CMakeLists.txt "ReflGen REQUIRED" "ReflGen 0.0.1 REQUIRED"
succeeds configure_with_package
replace CMakeLists.txt 0.0.1 "$1 EXACT"
succeeds configure_with_package
replace CMakeLists.txt "$1 EXACT" 999
fails configure_with_package
said 'compatible with requested version "999"'
said "version: $1"

#!/usr/bin/env bash
# The rules for Xcode, which refuses sources that differ by configuration. Ninja runs them here.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

cp -R "$checkout/examples/quickstart" "$source_dir"
replace player.h 'std::string name;' $'std::string name;\n#ifndef NDEBUG\nint traced = 0;\n#endif'
replace CMakeLists.txt 'reflgen_add(quickstart)' 'reflgen_add(quickstart BATCH_SIZE 2)
file(GENERATE OUTPUT sources_$<CONFIG> CONTENT "$<GENEX_EVAL:$<TARGET_PROPERTY:quickstart,SOURCES>>")'
succeeds configure_with_package -G "Ninja Multi-Config" -D_REFLGEN_GENERATOR=Xcode
holds "$build_dir/sources_Debug" batch_0.cpp
cmp "$build_dir/sources_Debug" "$build_dir/sources_Release" || fail "the sources differ"

succeeds build --config Debug
prints Debug/quickstart '{"name":"Ada","traced":0,"team":"Red","health":70,"items":["torch"]}'
succeeds build --config Release
prints Release/quickstart '{"name":"Ada","team":"Red","health":70,"items":["torch"]}'
succeeds build --config Debug
prints Debug/quickstart '{"name":"Ada","traced":0,"team":"Red","health":70,"items":["torch"]}'

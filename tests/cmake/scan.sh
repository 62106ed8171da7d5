#!/usr/bin/env bash
# Each class has the fields that the compiler gives it. Arguments: COMPILER GENERATOR
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

job="Job: tag id wp response forced avx2 openmp own"
if [[ $1 == g++ ]]; then
    job="Job: tag lane id wp response forced avx2 openmp own asan"
fi

copy_project scan
CXX=$1 succeeds configure_with_package -G "$2"
succeeds build --target game_update_schema_lock
holds game.lock '"narrow": {"type": "f32"}'
holds game.lock '"wide": {"type": "f64"}'
succeeds build
did_not_say warning
prints game "Actor: id" "$job" "Music: tempo" "Sound: volume" "Special: wide" "Tools: gizmos" \
    "WithStorage: narrow"
builds_nothing

step "a macro in another header becomes a wrapper"
replace plain.hpp "#pragma once" $'#pragma once\n#include "later.h"\nLATER(Later) { int id; };'
echo "#define LATER(name) struct name" >later.h
succeeds build
printf '#include <reflgen/annotations.hpp>\n#define LATER(name) STRUCT(name)\n' >later.h
succeeds build
succeeds "$build_dir/game"
said "Later: id"

step "where the compiler disagrees with the scan, the build fails"
fails build --target disagrees
said "'Hidden' has the member 'lane' that the scan did not see"

step "a module that holds an annotation"
succeeds configure -DMODULE=game.cppm
fails build
said "game.cppm:1:1: error: the scan cannot read C++20 modules"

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
prints checked "deleted 3"
builds_nothing

step "a macro in another header becomes a wrapper"
replace plain.hpp "#pragma once" $'#pragma once\n#include "later.h"\nLATER(Later) { int id; };'
echo "#define LATER(name) struct name" >later.h
succeeds build
printf '#include <reflgen/annotations.hpp>\n#define LATER(name) STRUCT(name)\n' >later.h
succeeds build
succeeds "$build_dir/game"
said "Later: id"
replace plain.hpp '#include "later.h"' $'#define LATER_FILE "later.h"\n#include LATER_FILE'
succeeds build
succeeds "$build_dir/game"
said "Later: id"

step "the .gen.hpp of such a header is an output too"
printf '#include "wrapped/sound.gen.hpp"\nstatic_assert(std::get<0>(reflgen::Operator<Sound>::fields).name == "volume");\n' >uses.cpp
echo 'strip_prefixes: []' >reflgen.yaml
succeeds configure -DMORE=uses.cpp
succeeds build
echo 'strip_prefixes: [vol]' >reflgen.yaml
rm game.lock
succeeds build --target game_update_schema_lock
fails build
said "uses.cpp:2:"
rm reflgen.yaml

step "where the compiler disagrees with the scan, the build fails"
fails build --target disagrees
said "'Hidden' has the member 'lane' that the scan did not see"

step "a module that holds an annotation"
echo 'export module other; DECLARE_CLASS(Widget) // STRUCT(Old)' >other.cppm
succeeds configure -DMORE=other.cppm
succeeds build --target game_update_schema_lock
succeeds configure -DMORE=game.cppm
fails build
said "game.cppm:1:1: error: the scan cannot read C++20 modules"

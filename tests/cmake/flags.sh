#!/usr/bin/env bash
# The scanner sees what the compiler sees, wherever a flag comes from.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

copy_project flags
succeeds configure_with_package -G Ninja -DFLAGS_ASK_FOR_23=0 -DCMAKE_CXX_FLAGS=-DFROM_VARIABLE \
    -DCMAKE_BUILD_TYPE=Custom -DCMAKE_CXX_FLAGS_CUSTOM=-DFROM_CONFIG
succeeds build
prints game "Save: size cloud folder linked sdk option property variable config precompiled"
builds_nothing

step "a changed flag is scanned again"
replace CMakeLists.txt WITH_CLOUD=1 WITH_CLOUD=0
succeeds build --target game
prints game "Save: size folder linked sdk option property variable config precompiled"

step "so is a changed precompiled header"
replace precompiled.h FROM_PRECOMPILED OTHER
succeeds build --target game
prints game "Save: size folder linked sdk option property variable config"

step "from the target's properties, as for Visual Studio and Xcode"
succeeds configure_with_package --fresh -G Ninja "-D_REFLGEN_GENERATOR=Visual Studio" -DFLAGS_ASK_FOR_23=0 \
    -DCMAKE_CXX_FLAGS=-DFROM_VARIABLE -DCMAKE_BUILD_TYPE=Custom -DCMAKE_CXX_FLAGS_CUSTOM=-DFROM_CONFIG
holds "$build_dir/CMakeFiles/game.reflgen/options" -DFROM_CONFIG
succeeds build
prints game "Save: size folder linked sdk option property variable config"

step "a standard that only CMAKE_CXX_FLAGS names"
succeeds configure_with_package --fresh -G Ninja -DFLAGS_ASK_FOR_23=1 -DCMAKE_CXX_FLAGS=-std=c++2b
succeeds build --target by_default

if command -v clang++-19 >/dev/null; then
    step "a standard library that only one target chooses"
    succeeds configure_with_package --fresh -G Ninja -DFLAGS_ASK_FOR_23=0 -DCMAKE_CXX_COMPILER=clang++-19
    succeeds build --target with_libcxx
fi

#!/usr/bin/env bash
# Walks through reflgen as a new user meets it: annotate, generate, compile, load, change and save.
# BUILD_DIR is a build of reflgen. Everything is written under it.
set -euo pipefail

if (($# != 1)) || [[ ! -f $1/CMakeCache.txt ]]; then
    echo "usage: $0 BUILD_DIR (a build of reflgen; ./dev demo makes one)" >&2
    exit 2
fi
build=$(cd "$1" && pwd)
demo=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$build/demo

heading() { printf '\n==== %s\n\n' "$1"; }

run() {
    echo "\$ $*"
    "$@"
}

# Prints the command's output only if it fails.
quietly() {
    local output
    if ! output=$("$@" 2>&1); then
        echo "$output" >&2
        return 1
    fi
}

cached() { sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"; }

# The demo is an outside project, which sees only an installed reflgen.
rm -rf "$work"
mkdir -p "$work/project"
quietly cmake --build "$build" --target reflgen_runtime reflgen_runtime_shared
quietly cmake --install "$build" --component toolchain --prefix "$work/installed"
tool=$(cached REFLGEN_EXECUTABLE)
PATH=$work/installed/bin:${tool:+$(dirname "$tool"):}$PATH
cp "$demo"/{CMakeLists.txt,level.h,main.cpp,level.json,bad_level.json} "$work/project"
cd "$work/project"

heading "1. Annotate a header"
run cat level.h

heading "2. Generate (the build does this for you; here it is by itself)"
run reflgen generate level.h -o generated
run ls generated
echo "Each type gets a constant table, and the runtime holds the logic. For game::Light:"
sed -n '/struct Tables<game_Light_key>/,/^};/p' generated/level.gen.cpp | grep .

heading "3. Compile: reflgen_add is all the set-up"
run cat CMakeLists.txt
quietly cmake -S . -B build -G "$(cached CMAKE_GENERATOR)" \
    -DCMAKE_CXX_COMPILER="$(cached CMAKE_CXX_COMPILER)" \
    -DCMAKE_PREFIX_PATH="$work/installed" -DREFLGEN_EXECUTABLE="$tool"
run cmake --build build

heading "4. A level, as a person types it"
run cat level.json

heading "5. Load it, change it and save it"
echo "The calls in main.cpp:"
grep -E 'json::|as<|make_ptr' main.cpp | sed 's/^ */    /'
run build/level_demo level.json saved.json

heading "6. The saved level: the door is open, the torch is new, and the fog has survived"
run cat saved.json
diff -u "$demo/expected_level.json" saved.json

heading "7. A bad file gives its place, its field and the cause"
run cat bad_level.json
status=0
run build/level_demo bad_level.json never_saved.json || status=$?
if ((status != 1)); then
    echo "$0: the bad file gave exit status $status, not 1" >&2
    exit 1
fi

printf '\nDone. The project is in %s, for you to change and rebuild.\n' "$PWD"

#!/usr/bin/env bash
# The quick start with pkg-config and another build tool, which rebuilds just what an edit needs.
# Argument: make or meson
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
tool=$1

# Make cannot have spaces in the path of a program or in flags.
cp -R "$(readlink "$REFLGEN_PREFIX_LINK")" "$work/prefix"
PKG_CONFIG_PATH=$(dirname "$(find "$work/prefix" -name reflgen.pc)")
export PKG_CONFIG_PATH
cp -R "$checkout/examples/quickstart" "$source_dir"
cd "$source_dir"
build_dir=$source_dir/build

echo '#define ITEM_FIELDS int weight = 0;' >fields.h
printf '#include <reflgen/annotations.hpp>\n#include "fields.h"\nSTRUCT(Item) { ITEM_FIELDS };\n' >item.h
replace Makefile "HEADERS := player.h" "HEADERS := player.h item.h"
replace meson.build "files('player.h')" "files('player.h', 'item.h')"

# rebuilds OBJECT...: and then has nothing more to do.
rebuilds() {
    local before found
    before=$(products .o)
    if [[ $tool == make ]]; then
        succeeds make -j2 CXXFLAGS=-O0
        make --question || fail "Make has more to do"
    else
        succeeds ninja -C build
        succeeds ninja -C build -n
        said "no work to do"
    fi
    sleep 0.02
    found=$(comm -13 <(echo "$before") <(products .o) | grep -oE 'main|player|item' | sort | xargs || true)
    [[ $found == "$*" ]] || fail "it compiled '$found', and not '$*'"
}

mkdir build
if [[ $tool == meson ]]; then
    succeeds meson setup build
fi
rebuilds item main player
prints quickstart '{"name":"Ada","team":"Red","health":70,"items":["torch"]}'

step "a source"
touch main.cpp
rebuilds main

step "a field, in a header that an annotated one includes"
replace fields.h weight mass
rebuilds item
holds build/item.gen.cpp '"mass"'

step "an edit that changes no output"
echo '// A comment.' >>fields.h
rebuilds item

step "an include that is deleted"
replace item.h '#include "fields.h"' '#define ITEM_FIELDS'
rm fields.h
rebuilds item

step "a mistake fails until it is mended"
replace player.h 'Alias:' 'Alais:'
for _ in 1 2; do
    if [[ $tool == make ]]; then fails make; else fails ninja -C build; fi
    said "player.h:"
done
replace player.h 'Alais:' 'Alias:'
rebuilds main player

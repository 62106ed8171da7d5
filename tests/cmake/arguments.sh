#!/usr/bin/env bash
# HEADERS, EXCLUDE, DEPENDS, CONFIG, TEMPLATES and GOLDEN.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

generated=$build_dir/reflgen_generated/game

golden_test() {
    "$CTEST" --test-dir "$build_dir" -R '^game_golden$' --no-tests=error --output-on-failure
}

copy_project arguments
succeeds configure_with_package -G Ninja
succeeds build
prints game "Chosen: low" "Item: weight" "Made: id"
holds "$generated/item.gen.hpp" "Our own, for item.h"
holds "$generated/item.txt" "type Item"
holds "$generated/game.txt" "header item.h;"
builds_nothing

step "edits to a generated header's source, the settings and a template"
replace limits.h.in the_low the_high
succeeds build
prints game "Chosen: high" "Item: weight" "Made: id"
replace settings/names.yaml the_ th
replace templates/header.txt.mustache "type " "kind "
succeeds build
prints game "Chosen: e_high" "Item: weight" "Made: id"
holds "$generated/item.txt" "kind Item"

step "the golden test fails until its folder is written"
fails golden_test
succeeds build --target game_update_golden
succeeds golden_test
succeeds diff -r --exclude "plain.gen.*" expected "$generated"
[[ ! -e expected/plain.gen.cpp ]] || fail "a header with no annotation has a golden file"

step "it shows what an edit changed, and writes nothing"
replace item.h weight mass
fails golden_test
said '- { .metadata = {"weight"'
said '+ { .metadata = {"mass"'
said game_update_golden
holds expected/item.gen.cpp weight

step "the refreshed folder does not depend on when CMake last ran"
replace plain.h "struct Plain" "STRUCT(Plain)"
succeeds build --target game_update_golden
did_not_say Configuring
holds expected/plain.gen.cpp m_size
succeeds configure
succeeds golden_test

step "a new template's source is compiled, also for a header that is annotated later"
replace plain.h "STRUCT(Plain)" "struct Plain"
mv header.hello.cpp.mustache templates
succeeds build
prints game "hello Item" "Chosen: e_high" "Item: mass" "Made: id"
replace plain.h "struct Plain" "STRUCT(Plain)"
succeeds build
succeeds "$build_dir/game"
said "hello Plain"

#!/usr/bin/env bash
# Each kind of edit rebuilds what it must, and no more. Argument: GENERATOR
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

generator=$1
config=""
if [[ $generator == *Multi-Config ]]; then
    config=Debug/
fi
generated=$build_dir/reflgen_generated/game/$config

builds_game_with() {
    succeeds build
    prints "${config}game" "$@"
    builds_nothing
}

copy_project rebuild
succeeds configure_with_package -G "$generator"
builds_game_with "Door: width" "Player: health"

if [[ -n $config ]]; then
    step "each configuration is scanned with its own flags"
    succeeds build --config Release
    prints Release/game "Door: width" "Player: health optimized"
    builds_nothing
fi

step "configuring again compiles nothing"
before=$(products .cpp)
succeeds configure
succeeds build
[[ $(products .cpp) == "$before" ]] || fail "sources or objects were touched"
builds_nothing

step "an edit leaves the other header's outputs and object alone"
before=$(products door.gen)
[[ $before == *door.gen.cpp.o* ]] || fail "there is no object for door.h"
replace player.h m_health m_life
builds_game_with "Door: width" "Player: life"
[[ $(products door.gen) == "$before" ]] || fail "door.h's files were touched"

step "an edit to a header that is only included, with and without a configure run"
replace unlisted.h "WITH_MANA 0" "WITH_MANA 1"
builds_game_with "Door: width" "Player: life mana"
replace unlisted.h "WITH_MANA 1" "WITH_MANA 0"
succeeds configure
builds_game_with "Door: width" "Player: life"
replace unlisted.h "WITH_MANA 0" "WITH_MANA 1"
builds_game_with "Door: width" "Player: life mana"

step "that header is deleted"
replace player.h '#include "unlisted.h"' ""
rm unlisted.h
builds_game_with "Door: width" "Player: life"

step "deleted outputs come back"
rm "$generated/player.gen.cpp"
builds_game_with "Door: width" "Player: life"
rm "$generated/player.gen.hpp"
succeeds build
holds "$generated/player.gen.hpp" m_life

step "a bad header fails every build until it is mended"
replace player.h "int m_life" "META(Requierd) int m_life"
for _ in first second; do
    fails build
    said "player.h:6:"
    said Requierd
done
replace player.h Requierd Required
builds_game_with "Door: width" "Player: life"

step "a header gains its first annotation and another loses its last, with no configure run"
replace plain.h "struct Plain" "STRUCT(Plain)"
replace "døor parts/door.h" "STRUCT(Door)" "struct Door"
succeeds build
did_not_say Configuring
builds_game_with "Plain: size" "Player: life"

step "that header's tables follow an edit to a template alone"
replace templates/_after_tables.mustache "// Nothing." '#error "Edited."'
fails build
said "Edited."
replace templates/_after_tables.mustache '#error "Edited."' "// Nothing."

step "CMake catches up with them, finds a new reflgen.yaml, and compiles in batches"
echo "strip_prefixes: []" >reflgen.yaml
succeeds configure -DBATCH_SIZE=2
builds_game_with "Plain: m_size" "Player: m_life"
holds "$generated/døor parts/door.gen.hpp" "Its header is not annotated."
[[ -n $(products batch_0.cpp) ]] || fail "there is no batch"

step "reflgen.yaml is edited, and then deleted"
replace reflgen.yaml "[]" "[m_l]"
builds_game_with "Plain: m_size" "Player: ife"
rm reflgen.yaml
builds_game_with "Plain: size" "Player: life"

#!/usr/bin/env bash
# The generator as a Windows program, on Microsoft's C runtime, in folders whose names are not ASCII.
# It must write what the one for Linux does.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

libraries=$checkout/build/cross-libraries
home="$work/Users/José 日本"
mkdir -p "$home/reflgen/bin" "$home/gäme/sdk"
cp "$checkout/build/wine/bin/reflgen.exe" "$libraries/wine/bin/libclang.dll" \
    "$libraries/wine-ucrt/ucrtbase.dll" "$home/reflgen/bin"
cp -R "$checkout/runtime/include" "$home/reflgen"
cp "$inputs/stored.h" "$checkout/examples/quickstart/player.h" "$home/gäme"
cd "$home/gäme"
echo 'not_a_type broken;' >sdk/brökén.h
printf '#include "sdk/brökén.h"\n#include "player.h"\nSTRUCT(Door) { Player key; };\n' >dör.h
headers=(stored.h player.h dör.h)
target=(--target=x86_64-w64-mingw32 -nostdlibinc "${mingw_folders[@]/#/-isystem}")

on_windows() {
    WINEDLLOVERRIDES=ucrtbase=n,b "$checkout/tests/portability/machines/toolchains/wine.sh" \
        "$home/reflgen/bin/reflgen.exe" "$@"
}
windows_path() {
    echo "Z:${1//\//\\}"
}

step "it starts, with Microsoft's C runtime"
WINEDEBUG=+loaddll succeeds on_windows --version
grep -q 'reflgen.*ucrtbase.dll.*native' "$log" || fail "Wine's own C runtime was used"

step "an error names its file"
fails on_windows generate dör.h -o out -- "${target[@]}"
said "sdk/brökén.h:1:1: error: unknown type name"

step "the same outputs, from paths with backslashes"
echo 'tolerate_errors_in: [sdk]' >reflgen.yaml
succeeds "$release/bin/reflgen" generate "${headers[@]}" -o from_linux --target game -- "${target[@]}"
printf '%s\r\n' "tolerate_errors_in: ['.\\sdk']" >reflgen.yaml
printf '%s\r\n' "${headers[@]/#/$(windows_path "$PWD/")}" >héaders
for run in cold cached; do
    succeeds on_windows generate @héaders -o "$(windows_path "$PWD/öut")" --target game \
        --state stäte --depfile "$run.d" -- "${target[@]}" "-I$(windows_path "$PWD/sdk")"
    diff -r from_linux öut || fail "the $run outputs differ"
done
holds cached.d 'Z:/'
holds cached.d 'sdk/brökén.h:'

step "the same lock"
on_windows model stored.h --lock -- "${target[@]}" >windows.lock
rm reflgen.yaml
"$release/bin/reflgen" model stored.h --lock | cmp - windows.lock

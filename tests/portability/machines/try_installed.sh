#!/usr/bin/env bash
# Uses an installed reflgen as a new user would. It needs nothing from the checkout.
# Arguments: PREFIX VERSION [SCREENSHOT], the last for one that has the sandbox
set -euo pipefail
prefix=$1 version=$2 screenshot=${3:-}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_CACHE_HOME=$work/cache

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# configure VERSION
configure() {
    sed "s/ReflGen REQUIRED/ReflGen $1 REQUIRED/" \
        "$prefix/share/doc/reflgen/examples/quickstart/CMakeLists.txt" >quickstart/CMakeLists.txt
    cmake -S quickstart -B build "-DCMAKE_PREFIX_PATH=$prefix"
}

echo "-- the version"
[[ $("$prefix/bin/reflgen" --version) == *"$version"* ]] || fail "reflgen has another version"

echo "-- the quick start, for which an older version will do and a newer one will not"
cp -R "$prefix/share/doc/reflgen/examples/quickstart" .
if configure 999 >refusal 2>&1 || ! grep -qF "version: $version" refusal; then
    fail "version 999 was not refused"
fi
configure 0.0.1
grep -qF "ReflGen_DIR:PATH=$prefix/" build/CMakeCache.txt || fail "CMake found another reflgen"
cmake --build build
[[ $(build/quickstart) == '{"name":"Ada","team":"Red","health":70,"items":["torch"]}' ]] ||
    fail "the quick start printed something else"

if [[ -z $screenshot ]]; then
    echo "-- the quick start with Make"
    cp -R "$prefix" unspaced
    PKG_CONFIG_PATH=$PWD/unspaced/lib/pkgconfig make -C quickstart
    [[ $(quickstart/build/quickstart) == "$(build/quickstart)" ]] || fail "it printed something else"
    exit
fi

echo "-- the sandbox draws its own world"
"$prefix/bin/reflgen-sandbox" --headless --frames 30 --screenshot "$screenshot" --report drawn.json
grep -q '"draw_calls": [1-9]' drawn.json || fail "nothing was drawn"

echo "-- the sandbox builds and loads a new script"
mkdir game
cp -R "$prefix/share/reflgen/sandbox/asset" game
"$prefix/bin/reflgen-sandbox" --root game --new-script Spin
"$prefix/bin/reflgen-sandbox" --root game --no-render --frames 2 --report scripted.json
[[ $(tr -d ' \n' <scripted.json) == *'{"name":"Spin","loads":1,"failed_builds":0}'* ]] ||
    fail "the script was not loaded"

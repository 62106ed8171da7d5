# shellcheck shell=bash
# What the project in inputs/linking must do, however it got reflgen.

check_static_linking() {
    step "types that nobody names are found, through a private dependency"
    prints static_game "Deep: id" "Loose: id"
}

check_shared_linking() {
    step "static and shared libraries have one registry"
    prints shared_game "the program finds Body: 1" "the library finds Deep: 1"
    prints unnamed_game "Deep: id" "Loose: id" "Unnamed: id"

    # A second copy of the runtime can go unnoticed while the dynamic linker merges the two.
    local program
    for program in shared_game unnamed_game bare_host host; do
        succeeds nm --demangle --defined-only "${build_dir:?}/$program"
        said main
        did_not_say "reflgen::Registry::global"
    done

    step "a library that holds no types is still dropped if nothing needs it"
    succeeds readelf --dynamic "$build_dir/unnamed_game"
    said libunnamed.so
    did_not_say libunused.so
    prints mocking_game mock

    step "a plug-in's types come and go"
    prints host "before: 2" "loaded: 3" "unloaded: 2"
}

check_tools() {
    step "a data tool knows the types of static and shared libraries"
    succeeds "${build_dir:?}/static_tool" types
    diff -u <(printf '%s\n' Deep Loose) "${log:?}" || fail "static_tool has other types"
    echo '{"id": 7}' >in.json
    succeeds "$build_dir/shared_tool" convert --type Unnamed in.json data.bin
    succeeds "$build_dir/shared_tool" convert --type Unnamed data.bin out.json
    holds out.json '"id": 7'
    succeeds "$build_dir/shared_tool" schema --type Deep
    said '"default": 0'
    succeeds nm --demangle --defined-only "$build_dir/shared_tool"
    said main
    did_not_say "reflgen::Registry::global"
}

check_is_subproject() {
    local part
    for part in TESTS SANDBOX BENCHMARKS; do
        holds "$build_dir/CMakeCache.txt" "REFLGEN_BUILD_$part:BOOL=OFF"
    done
    grep -qx "CMAKE_BUILD_TYPE:STRING=" "$build_dir/CMakeCache.txt" || fail "the build type was set"
}

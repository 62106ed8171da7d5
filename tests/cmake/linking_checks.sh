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

    step "a plug-in's types come and go"
    prints host "before: 2" "loaded: 3" "unloaded: 2"
}

check_is_subproject() {
    local part
    for part in TESTS SANDBOX BENCHMARKS; do
        holds "$build_dir/CMakeCache.txt" "REFLGEN_BUILD_$part:BOOL=OFF"
    done
    grep -qx "CMAKE_BUILD_TYPE:STRING=" "$build_dir/CMakeCache.txt" || fail "the build type was set"
}

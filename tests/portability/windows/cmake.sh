#!/usr/bin/env bash
# reflgen_add under CMake's MSVC branches. clang-cl compiles the generated code, whose member check
# fails if the scan missed a field. Nothing is linked.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

succeeds cmake --install "$release" --component toolchain --prefix "$work/prefix"
echo 'add_library(simdjson::simdjson INTERFACE IMPORTED)' >"$work/prefix/simdjsonConfig.cmake"
echo 'set(PACKAGE_VERSION_COMPATIBLE TRUE)' >"$work/prefix/simdjsonConfigVersion.cmake"
cp -R "$inputs" "$source_dir"
ln -s "$(command -v clang++-19)" "$work/clang-cl"
flags="/EHsc /D__STRICT_ANSI__ ${as_mingw[*]/#/-clang:} ${mingw_folders[*]/#/-imsvc}"

configure_for_windows() {
    rm -rf "$build_dir"
    succeeds cmake -S "$source_dir" -B "$build_dir" -DCMAKE_SYSTEM_NAME=Windows \
        "-DCMAKE_CXX_COMPILER=$work/clang-cl" "-DCMAKE_CXX_FLAGS=$flags" -DCMAKE_AR=/usr/bin/llvm-lib-19 \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
        "-DCMAKE_PREFIX_PATH=$work/prefix" "$@"
}

# has_fields FOLDER NAME...
has_fields() {
    local found
    found=$(grep -o '{"in_[a-z0-9]*' "$build_dir/reflgen_generated/types/$1/save.gen.cpp" |
        cut -d_ -f2 | xargs)
    [[ $found == "${*:2}" ]] || fail "the fields are: $found"
}

step "Ninja"
configure_for_windows -G Ninja -DCMAKE_BUILD_TYPE=Debug
succeeds build
did_not_say "the scan uses Clang's macros"
has_fields . debug dll avx2 includes
succeeds build -- -t commands game
said -INCLUDE:reflgen_target_types

for generator in "Ninja Multi-Config" "Visual Studio"; do
    step "Ninja Multi-Config, with the flags found as for $generator"
    configure_for_windows -G "Ninja Multi-Config" "-D_REFLGEN_GENERATOR=$generator"
    succeeds build --config Debug
    has_fields Debug debug dll avx2 includes
    succeeds build --config Release
    has_fields Release dll avx2 includes
done

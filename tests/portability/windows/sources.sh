#!/usr/bin/env bash
# The generator's and the runtime's sources compile with iterators that are classes, as Microsoft's
# are, and under Microsoft's ABI.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
source "$checkout/tests/portability/machines/libraries.sh"

copy_header_libraries "$work/libraries" libfast-float-dev libdragonbox-dev libxxhash-dev libfmt-dev \
    libcli11-dev libkainjow-mustache-dev libyaml-cpp-dev libsimdjson-dev
ln -s /usr/lib/llvm-19/include/clang-c "$work/libraries/include"
cd "$checkout"
flags=(-fsyntax-only -Iruntime/include -Iruntime/src -Iruntime/tool/include -Iruntime/tool/src -Ireflgen
    -isystem "$work/libraries/include"
    -isystem "$work/libraries/include"/dragonbox-*
    '-DREFLGEN_INCLUDE_FROM_BIN=""' '-DREFLGEN_CLANG_RESOURCE_DIR=""')

# compile_all LEFT_OUT FLAG...: each folder as one unit, as the build has them.
compile_all() {
    local folder
    for folder in reflgen/*/ runtime/src/*/ runtime/tool/src/*/; do
        find "$folder" -name '*.cpp' -regextype egrep ! -regex ".*(wide_checksum|$1).cpp" \
            -printf "#include \"$checkout/%p\"\n" >"$work/${folder//\//_}.cpp"
    done
    succeeds xargs -0 -n 1 -P "$(nproc)" clang++-19 "${flags[@]}" "${@:2}" \
        < <(printf '%s\0' "$work"/*_.cpp)
}

step "iterators that are classes"
compile_all _windows -std=c++20 -stdlib=libc++ -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES \
    -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW

step "Microsoft's ABI"
# Clang's <intrin.h> clashes with MinGW's <setjmp.h> and <windows.h>. The Wine part builds those files.
mkdir "$work/first"
printf '#include <setjmp.h>\n#undef _setjmp\n#undef _setjmpex\n#define _setjmpex unused\n#include_next <intrin.h>\n' \
    >"$work/first/intrin.h"
compile_all '_posix|_windows' "-I$work/first" "${microsoft_abi[@]}"

step "one lock for Linux's two libraries, MinGW and Microsoft's ABI"
lock_for() {
    succeeds "$release/bin/reflgen" model "$inputs/stored.h" --lock -- "$@"
}
lock_for
cp "$log" "$work/linux.lock"
holds "$work/linux.lock" 'Box<i64>'
for target in -stdlib=libc++ --target=x86_64-w64-mingw32 "${microsoft_abi[*]}"; do
    # shellcheck disable=SC2086
    lock_for $target
    diff "$work/linux.lock" "$log" || fail "the lock differs with $target"
done

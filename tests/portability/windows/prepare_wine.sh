#!/usr/bin/env bash
# Puts what the generator needs as a Windows program into build/cross-libraries/wine: its libraries,
# Microsoft's C runtime, and a libclang.dll that passes each call on to Linux's libclang.
# Argument: the generator for Linux, which tells the calls
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source-path=SCRIPTDIR
source "$here/../machines/libraries.sh"
prefix=$(cd "$here/../../.." && pwd)/build/cross-libraries/wine
llvm=/usr/lib/llvm-19

copy_header_libraries "$prefix" \
    libfast-float-dev libdragonbox-dev libxxhash-dev libcli11-dev libkainjow-mustache-dev
# Debian's MinGW links the old msvcrt unless it is told otherwise.
x86_64-w64-mingw32-g++-posix -dumpspecs | sed 's/-lmsvcrt/-lucrt/g' >"$prefix/ucrt.specs"
# This release of GCC's library reads a narrow path in the C locale. Later ones take it as UTF-8, as
# Microsoft's does under our manifest.
mkdir -p "$prefix/utf8/bits"
library=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")/include/c++
sed 's/_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>/_UCvt : std::codecvt_utf8_utf16<wchar_t>/' \
    "$library/bits/fs_path.h" >"$prefix/fs_path.h"
cmake -E copy_if_different "$prefix/fs_path.h" "$prefix/utf8/bits"
toolchain=(--toolchain "$here/../machines/toolchains/wine.cmake" -DCMAKE_CXX_FLAGS_RELEASE=-O1)
build_source_package simdjson "$prefix" "${toolchain[@]}" -DSIMDJSON_DEVELOPER_MODE=OFF
build_source_package fmtlib "$prefix" "${toolchain[@]}" -DFMT_TEST=OFF -DFMT_DOC=OFF
build_source_package yaml-cpp "$prefix" "${toolchain[@]}" -DYAML_CPP_BUILD_TESTS=OFF \
    -DYAML_CPP_BUILD_TOOLS=OFF

if [[ ! -f $prefix-ucrt/ucrtbase.dll ]]; then
    CONDA_OVERRIDE_WIN=10 micromamba create --yes --quiet --prefix "$prefix-ucrt" --platform win-64 \
        --override-channels -c conda-forge ucrt
fi

mkdir -p "$prefix/lib/clang" "$prefix/bin"
ln -sfn "$llvm/include/clang-c" "$prefix/include/clang-c"
ln -sfn "$llvm/lib/clang/19" "$prefix/lib/clang/19"
cd "$prefix/bin"
nm --dynamic --undefined-only "$1" | grep -o 'clang_[A-Za-z0-9_]*' >calls
sed 's/.*/FORWARD(&)/' calls >calls.inc
sed 's/.*/@ cdecl &() windows_&/' calls >libclang.spec
{ echo EXPORTS && cat calls; } >libclang.def
x86_64-w64-mingw32-dlltool -d libclang.def -D libclang.dll -l ../lib/libclang.dll.a
g++ -std=c++20 -fPIC -I. "-I$llvm/include" -c "$here/libclang_bridge.cpp"
wineg++ -shared libclang.spec libclang_bridge.o "-L$llvm/lib" -lclang -o libclang.dll.so
mv libclang.dll.so libclang.dll

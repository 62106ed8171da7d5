#!/usr/bin/env bash
# The scan sees the compiler's flags, macros and folders. Arguments: REFLGEN COMPILER
# shellcheck source-path=SCRIPTDIR disable=SC2317
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"
compiler=$2

# agrees CONDITION FLAGS...: the scan takes the branch that the compiler does.
agrees() {
    local condition=$1 branch
    shift
    printf '#include "before.h"\nSTRUCT(A) {\n#if %s\nint taken;\n#else\nint passed;\n#endif\n};\n' "$condition" >a.h
    [[ -e before.h ]] || touch before.h
    branch=$("$compiler" -std=c++20 -E -xc++ a.h "$@" | grep -oE 'taken|passed;' | tail -1)
    run 0 model a.h --compiler "$compiler" -- -include reflgen/annotations.hpp "$@"
    has said "\"name\": \"${branch%;}\""
    lacks said warning
}

holds() {
    agrees "$@"
    has said '"name": "taken"'
}

test_every_way_to_define_a_macro() {
    echo '#define TRACE' >trace.h
    printf -- '-Wall "-DTRACE=a b"\r\n' >inner.rsp
    echo '-O2 @inner.rsp' >flags.rsp
    for flag in -Wp,-DTRACE -Wp,-D,TRACE,-UOTHER @flags.rsp --include=trace.h --define-macro=TRACE; do
        holds 'defined(TRACE)' "$flag"
    done
    holds 'defined(TRACE)' -Xpreprocessor -DTRACE
    holds '__cplusplus > 202002' --std=c++2b
    holds 'defined(__AVX2__)' -mavx2
    holds 'defined(_OPENMP)' -fopenmp
    holds '!defined(__cpp_exceptions)' -fno-exceptions
    agrees 'defined(__SANITIZE_ADDRESS__)' -fsanitize=address
}

test_the_compilers_own_macros_count_and_its_library_still_parses() {
    printf '#include <immintrin.h>\n#include <omp.h>\n#include <string>\n' >before.h
    agrees '__GNUC__ >= 10'
    printf '#define CONFIG "config.h"\n#include CONFIG\n' >before.h
    printf '#if defined(__clang__)\n#define IS_CLANG 1\n#endif\n' >config.h
    agrees IS_CLANG
    agrees 'defined(__GNUG__) && !defined(__llvm__)'
}

test_a_branch_that_clang_cannot_parse_is_passed_over() {
    printf '#ifndef __clang__\nconstexpr bool is = __builtin_has_attribute(int, packed);\n#endif\n' >before.h
    holds 1

    [[ $compiler == g++ ]] || return 0
    for lost in 'STRUCT(B) {};' 'enum class META() E { First, Second };'; do
        printf '#include "before.h"\n#ifndef __clang__\n%s\n#else\nenum class META() E { First };\n#endif\n' "$lost" | header b.h
        run 1 model b.h --compiler g++
        has said 'before.h:2:'
    done
}

test_the_compilers_macros_count_outside_directives() {
    local size
    size=$("$compiler" -E -P -xc++ - <<<__GNUC__)
    header a.h <<<'STRUCT(A) { int digits[__GNUC__]; };'
    run 0 model a.h --lock --compiler "$compiler"
    has said "[\"array\", \"i32\", $size]"
}

test_system_folders_come_after_the_others() {
    mkdir first second
    echo '#define FOUND 1' >first/config.h
    echo '#define FOUND 2' >second/config.h
    printf '#include <config.h>\n#include <cstdlib>\n' >before.h
    holds 'FOUND == 2' -isystem first -Isecond -I/usr/include
}

test_a_flag_that_only_the_compiler_knows_stops_nothing() {
    set -- -mfpmath=both -mtune=intel -fno-gnu-unique -fsanitize=bounds-strict --param inline-unit-growth=9
    [[ $compiler == g++ ]] || set -- -Xclang -fno-pch-timestamp -mllvm -inline-threshold=9
    holds 'defined(BEFORE) && defined(AFTER)' -DBEFORE "$@" -DAFTER
}

test_the_scan_writes_none_of_the_compilers_files() {
    header a.h <<<'STRUCT(A) {};'
    run 0 generate a.h -o out --compiler "$compiler" -- -c -o a.o -MD -MF a.d -Wp,-MD,b.d -save-temps -gsplit-dwarf
    [[ $(echo *) == "a.h out said" ]] || fail "it wrote: $(echo *)"
}

test_the_compiler_comes_from_a_database_or_the_environment() {
    mkdir "it's a \$(touch run) folder"
    printf '#!/bin/sh\nexec %s -DWRAPPED "$@"\n' "$compiler" >"it's a \$(touch run) folder/cxx"
    chmod +x ./it*/cxx
    header a.h <<<$'#ifdef WRAPPED\nSTRUCT(Wrapped) {};\n#endif'
    # shellcheck disable=SC2016
    run 0 model a.h --compiler ./it*/cxx -- '-DTEXT=`touch run`; touch run'
    has said Wrapped
    [[ ! -e run ]] || fail "a shell ran our text"

    cp ./it*/cxx x86_64-linux-gnu-g++
    CXX="env ./x86_64-linux-gnu-g++" run 0 model a.h
    has said Wrapped
    echo "[{\"directory\": \"$PWD\", \"file\": \"a.cpp\", \"command\": \"$PWD/x86_64-linux-gnu-g++ -c a.cpp\"}]" >compile_commands.json
    run 0 model a.h -p .
    has said Wrapped

    run 0 model a.h --compiler ./missing
    has said "warning: the scan uses Clang's macros and folders, since './missing' did not tell its own"
}

test_a_response_file_that_is_missing_or_endless() {
    header a.h <<<'STRUCT(A) {};'
    run 1 model a.h -- @missing.rsp
    has said 'missing.rsp: error:'
    echo '@loop.rsp @loop.rsp' >loop.rsp
    run 1 model a.h -- @loop.rsp
    has said 'loop.rsp: error: this response file includes itself'
}

run_tests

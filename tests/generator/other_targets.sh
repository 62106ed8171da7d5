#!/usr/bin/env bash
# The scan for Windows and macOS targets, and with Microsoft's command line. Argument: REFLGEN
# shellcheck source-path=SCRIPTDIR disable=SC2317
source "$(dirname "$0")/harness.sh"

# Clang takes its manner from its name.
make_clang_cl() {
    ln -s "$(command -v clang++-19)" clang-cl
}

# make_cl MACRO...: prints what cl does under /PD, by Microsoft's manual, and keeps its arguments.
make_cl() {
    printf '#define %s\r\n' "$@" '__cplusplus 199711L' "_MSVC_LANG ${language:-202002L}" '_MSC_VER 1944' \
        '_WIN32 1' >macros
    cat >CL.EXE <<'END'
#!/usr/bin/env bash
echo "$*" >>asked
[[ $* == *-Zc:preprocessor*-PD* ]] && cat macros
END
    chmod +x CL.EXE
}

# fields_are "NAME..." ARGUMENT...
fields_are() {
    local wanted=$1 found
    shift
    run 0 model a.h "$@"
    lacks said warning
    found=$(grep -o '"name": "f_[a-z0-9]*' said | cut -d_ -f2 | awk '!seen[$0]++' | xargs)
    [[ $found == "$wanted" ]] || fail "the fields are '$found', not '$wanted', with: $*"
}

# conditional NAME CONDITION...
conditional() {
    {
        echo 'STRUCT(A) {'
        while (($# > 0)); do
            printf '#if %s\nint f_%s;\n#endif\n' "$2" "$1"
            shift 2
        done
        echo '};'
    } | header a.h
}

test_clang_cl_flags() {
    make_clang_cl
    mkdir 'an sdk'
    echo '#define IN_SDK 1' >'an sdk/sdk.h'
    echo '#include <sdk.h>' >forced.h
    conditional debug 'defined(_DEBUG)' dll 'defined(_DLL)' avx2 'defined(__AVX2__)' sdk IN_SDK \
        rtti 'defined(_CPPRTTI)' given 'GIVEN == 2' latest '_MSVC_LANG > 202002L'
    fields_are rtti --compiler ./clang-cl -- /O2 /MT
    fields_are "debug dll avx2 sdk given latest" --compiler ./clang-cl -- -MDd /arch:AVX2 \
        -FIforced.h /external:I 'an sdk' -external:W0 /GR- /D GIVEN=2 /std:c++latest -Od -Ob2 -Oi \
        /W4 /WX /Zi /Yuforced.h /Fpforced.pch /Fo: a.obj /showIncludes /MP /RTC1 /NoSuchFlag /c a.cpp
    [[ -z $(find . -name '*.obj' -o -name '*.pdb' -o -name '*.pch') ]] || fail "a file was written"
}

test_response_file_keeps_backslashes() {
    make_clang_cl
    printf '%s\r\n' '/DQUOTED="\"a b\"" /DSLASH='"'\\n'" >flags.rsp
    header a.h <<<"static_assert(sizeof(QUOTED) == 4 && SLASH == 10); STRUCT(A) { int f_a; };"
    fields_are a --compiler ./clang-cl -- @flags.rsp
    { printf '\xEF\xBB\xBF' && cat flags.rsp; } >marked.rsp
    fields_are a --compiler ./clang-cl -- @marked.rsp
    iconv -t UTF-16 flags.rsp >wide.rsp
    run 1 model a.h --compiler ./clang-cl -- @wide.rsp
    has said "wide.rsp: error: the text is UTF-16"
}

test_precompiled_includes() {
    make_clang_cl
    header common.h <<<'using Box = int;'
    for name in a b; do
        header "$name.h" <<<"#include \"common.h\"
            STRUCT(Type_$name) { Box f_$name; };"
    done
    run 0 generate a.h b.h -o out --state state --compiler ./clang-cl -- /MDd /FIcommon.h
    [[ -s state/forced.pch ]] || fail "nothing was precompiled"
    has out/b.gen.cpp f_b
}

test_targets() {
    make_clang_cl
    conditional x86 'defined(_M_IX86)' arm 'defined(_M_ARM64)' clang 'defined(__clang__)'
    # This is the scan's own size, whatever the macros say.
    echo 'static_assert(sizeof(void*) == POINTER);' >>a.h
    fields_are "x86 clang" --compiler ./clang-cl -- -m32 /DPOINTER=4
    fields_are "arm clang" --compiler ./clang-cl -- --target=arm64-pc-windows-msvc /DPOINTER=8
    make_cl '_M_IX86 600' 'POINTER 4'
    fields_are x86 --compiler ./CL.EXE -- /DPOINTER=4 /external:Isdk /W4
    has asked "-D POINTER=4 -external:I $PWD/sdk -nologo"
    make_cl '_M_ARM64 1' 'POINTER 8'
    fields_are arm --compiler ./CL.EXE -- /DPOINTER=8
}

test_latest_standard() {
    language=202004L make_cl '_M_X64 100'
    header a.h <<<'static_assert(auto(1uz) == 1); STRUCT(A) { int f_a; };'
    fields_are a --compiler ./CL.EXE -- /std:c++latest
}

test_library_newer_than_libclang() {
    make_cl '_M_X64 100'
    mkdir stl
    cat >stl/yvals_core.h <<'END'
#if __clang_major__ < 999 && !defined(_ALLOW_COMPILER_AND_STL_VERSION_MISMATCH)
#include <refused>
#endif
constexpr bool uses_a_new_builtin = __builtin_of_the_future();
END
    header a.h <<<'#include <yvals_core.h>
        STRUCT(A) { int f_a; };'
    INCLUDE=$PWD/stl fields_are a --compiler ./CL.EXE
}

test_one_lock_and_one_code() {
    header a.h <<'END'
#include <stdint.h>
enum Side { Left, Right };
enum Sign { Minus = -1, Plus = 1 };
enum class Small : char { One = 1 };
STRUCT(A) {
    Side side;
    Sign sign;
    Small small;
    Side packed : 2;
    int64_t wide;
    uint64_t sizes[2];
    char letter;
};
END
    local target
    for target in x86_64-linux-gnu aarch64-linux-gnu x86_64-pc-windows-msvc i686-pc-windows-msvc \
        x86_64-w64-mingw32 arm64-apple-macos; do
        run 0 model a.h --lock -o "$target.lock" -- "--target=$target" -ffreestanding
        cmp x86_64-linux-gnu.lock "$target.lock"
        run 0 generate a.h -o "$target" --schema-lock x86_64-linux-gnu.lock -- "--target=$target" \
            -ffreestanding
        diff <(grep -o '{"[^"]*"' x86_64-linux-gnu/a.gen.cpp) <(grep -o '{"[^"]*"' "$target/a.gen.cpp")
    done
    has x86_64-linux-gnu.lock u32
}

run_tests

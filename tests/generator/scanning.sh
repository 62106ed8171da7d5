#!/usr/bin/env bash
# What the scan sees.
# shellcheck source-path=SCRIPTDIR disable=SC2317
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

test_a_bom_and_crlf_change_nothing() {
    printf '%s\n' '/// First.' '/// Second.' 'STRUCT(A) {' '/** One' ' * two. */' 'META(Min:0,' 'Max:1) int a;' \
        'int b; ///< After.' '};' >a.h
    run 0 generate a.h -o clean -- -include reflgen/annotations.hpp
    has clean/a.gen.cpp '"First.\nSecond."'
    has clean/a.gen.cpp '"One\ntwo."'
    sed -i -e 's/$/\r/' -e '1s/^/\xEF\xBB\xBF/' a.h
    run 0 generate a.h -o clean --check -- -include reflgen/annotations.hpp
}

test_doc_comments_attach_only_to_their_own_declaration() {
    header a.h <<'END'
STRUCT(A) {
    /// Nested.
    STRUCT(B) {};
    int a; ///< Of a.
    int b;
    // Not a doc comment.
    int c;
    /// Of d.
    [[maybe_unused]] int d;
    META(Min:0)
    /// Of e.
    int e;
    /** Matches *.h and dir/*.h */
    int f;
};
END
    run 0 generate a.h -o out
    for expected in '"A::B", "Nested."' '"a", "Of a."' '"b", ""' '"c", ""' '"d", "Of d."' '"e", "Of e."' \
        '"f", "Matches *.h and dir/*.h"'; do
        has out/a.gen.cpp "$expected"
    done
}

test_a_comment_that_is_not_utf8_keeps_its_bytes() {
    printf '/// caf\xE9\nSTRUCT(A) {};\n' | header a.h
    for _ in cold cached; do
        run 0 generate a.h -o out --state state
        has out/a.gen.cpp '"caf\351"'
    done
}

test_types_are_classified_behind_aliases() {
    header a.h <<'END'
#include <cstdint>
#include <immintrin.h>
#include <string>
#include <vector>
template <class T> using Many = std::vector<T>;
typedef enum { Off } Switch;
STRUCT(A) { Many<Many<std::int64_t>> grid; decltype(std::string()) text; Switch on; };
END
    run 0 model a.h
    has said '"type": "list<list<i64>>"'
    has said '"type": "string"'
    has said '"type": "Switch"'
}

test_words_are_not_macro_expanded_and_short_macros_can_be_turned_off() {
    header a.h <<<$'#define Min oops\n#define CLASS(x) int x;\nCLASS(mine)\nREFLGEN_STRUCT(A) { REFLGEN_META(Min:1) int a; };'
    run 0 model a.h -- -DREFLGEN_NO_SHORT_MACROS
    has said '"name": "Min"'
}

test_a_header_needs_no_guard() {
    echo 'STRUCT(A) {};' >a.h
    header b.h <<<$'#include "a.h"\nSTRUCT(B) : A {};'
    run 0 generate b.h a.h -o out -- -include reflgen/annotations.hpp
    has out/a.gen.cpp 'using Self = ::A;'
    lacks out/b.gen.cpp 'using Self = ::A;'
}

test_one_header_never_changes_what_another_means() {
    header a.h <<<$'#define LITE\nSTRUCT(A) {};'
    header b.h <<<$'STRUCT(B) {\n#ifndef LITE\nint full;\n#endif\n};'
    run 0 generate a.h b.h -o out
    has out/b.gen.cpp '"full"'

    header undefines.h <<<$'#undef FULL\nSTRUCT(U) {};'
    header tests.h <<<$'STRUCT(T) {\n#ifdef FULL\nint full;\n#endif\n};'
    run 0 generate undefines.h tests.h -o out -- -DFULL
    has out/tests.gen.cpp '"full"'

    header c.h <<<'STRUCT(C) { A a; };'
    run 1 generate a.h c.h -o out
    has said "c.h:3:13: error: unknown type name 'A'"
}

test_an_undef_never_reaches_a_later_header() {
    header b.h <<<$'#define IS_ON (EXTRA + 0)\nSTRUCT(B) {\n#if IS_ON\nint extra;\n#endif\n};'
    header c.h <<<'STRUCT(C) { int sized[EXTRA]; };'
    header d.h <<<$'STRUCT(D) {\n#ifdef EXTRA\nint extra;\n#endif\n};\n#undef EXTRA'
    echo '#define EXTRA 1' >forced.h
    for removal in '#undef EXTRA' $'#ifndef EXTRA\n#define EXTRA 0\n#endif\n#undef EXTRA'; do
        header a.h <<<"$removal"
        for flag in -DEXTRA=1 -includeforced.h; do
            rm -rf state
            run 0 generate a.h b.h c.h d.h -o out --state state -- "$flag"
            has out/b.gen.cpp '"extra"'
            has out/c.gen.cpp '"sized"'
            has out/d.gen.cpp '"extra"'
        done
    done
}

test_a_header_must_include_the_aliases_and_constants_that_it_uses() {
    header a.h <<'END'
using Id = double;
template <class T> using Pair = T[2];
constexpr int count = 3;
constexpr int twice(int n) { return 2 * n; }
enum { Slots = 4 };
struct Block { using Cell = int; char bytes[8]; };
END
    for field in 'Id x' 'Pair<int> x' 'int x[count]' 'int x[twice(1)]' 'int x[Slots]' \
        'Block::Cell x' 'int x[sizeof(Block)]' 'decltype(Block::bytes) x'; do
        header b.h <<<"namespace game { STRUCT(B) { $field; }; }"
        run 1 generate a.h b.h -o out
        has said 'b.h:3:'
        sed -i '2a #include "a.h"' b.h
        run 0 generate a.h b.h -o out
    done
}

test_an_error_in_a_common_include_is_reported_once_and_stops_the_scan() {
    header common.h <<<'int broken = ;'
    for number in {100..139}; do
        header "h$number.h" <<<$'#include "common.h"\n'"STRUCT(S$number) {};"
    done
    run 1 generate h*.h -o out
    [[ $(grep -c 'common.h:3:.* error' said) == 1 ]] || fail "$(cat said)"
    has said 'the scan stopped after 20 headers that do not compile'
}

test_headers_that_never_meet_may_define_one_name() {
    header a.h <<<'enum { Off }; STRUCT(A) { int a; };'
    header b.h <<<'enum { Off }; STRUCT(B) { int b; };'
    run 0 generate a.h b.h -o out
    has out/b.gen.cpp '{"b"'
}

test_includes_are_shared_only_where_that_changes_nothing() {
    # Each of these includes would mean something else, if it were read before its includer.
    printf '#pragma once\n#ifdef A_H\nusing Id = short;\n#else\nusing Id = long;\n#endif\n' >sees_guard.h
    printf '#pragma once\n#include "c.h"\n#define AFTER_C\n' >circle.h
    printf '#ifdef ONCE\n#define TWICE\n#endif\n#define ONCE\n' >unguarded.h
    printf '#ifndef A_H\n#define A_H\n#include "sees_guard.h"\nSTRUCT(A) { Id id; };\n#endif\n' >a.h
    printf '#pragma once\n#include "sees_guard.h"\nSTRUCT(B) { Id id; };\n' >b.h
    printf '#pragma once\n#include "circle.h"\nSTRUCT(C) {\n#ifdef AFTER_C\nint c;\n#endif\n};\n' >c.h
    printf '#pragma once\n#include "circle.h"\nSTRUCT(D) { C d; };\n' >d.h
    for name in E F; do
        printf '#include "unguarded.h"\nSTRUCT(%s) {\n#ifndef TWICE\nint once;\n#endif\n};\n' "$name" >"$name.h"
    done
    run 0 generate a.h b.h c.h d.h E.h F.h -o out -- -include reflgen/annotations.hpp
    has out/c.gen.cpp '{"c"'
    has out/F.gen.cpp '{"once"'
    for name in a b c d E F; do
        run 0 generate "$name.h" -o out --check -- -include reflgen/annotations.hpp
    done
}

test_shared_includes_leave_the_preprocessor_as_it_would_be() {
    header undefines.h <<<$'#undef GONE\nenum { First = __COUNTER__ };'
    header pushes.h <<<$'#pragma push_macro("BACK")\n#undef BACK'
    for name in A B; do
        printf '#include "undefines.h"\nSTRUCT(%s) {\n#ifndef GONE\nint a[__COUNTER__];\n#endif\n};' "$name" >"$name.h"
    done
    for name in C D; do
        printf '#include "pushes.h"\n#pragma pop_macro("BACK")\nSTRUCT(%s) { int c[BACK]; };' "$name" >"$name.h"
    done
    run 0 model A.h B.h C.h D.h -- -DGONE -DBACK=7
    has said 'array<i32,1>'
    has said 'array<i32,7>'
}

test_modules_and_cpp26_annotations_get_one_error_each() {
    printf 'module;\n#include <reflgen/annotations.hpp>\nexport module game;\nexport STRUCT(A) { int a; };\n' >game.cppm
    run 1 model game.cppm
    has said 'game.cppm:1:1: error: the scan cannot read C++20 modules; move the annotated types to a header'
    lacks said errors
    for import in std '<vector>'; do
        header a.h <<<"import $import;"$'\nSTRUCT(A) { std::vector<int> a; };'
        run 1 model a.h
        has said 'a.h:3:8: error: the scan cannot read C++20 modules; in an annotated header'
        lacks said errors
    done
    header a.h <<<$'STRUCT(A) {\n[[=42]] int a;\n[[ = Range{0, 1}]] int b;\n};'
    run 1 model a.h
    has said 'a.h:4:3: error: the scan cannot read C++26 annotations; give reflgen its words in META'
    lacks said errors
    header a.h <<<$'#define ASSET(name) STRUCT(name)\nASSET(A) { [[=42]] int a; };'
    run 1 model --watch a.h
    has said 'the scan cannot read C++26 annotations'
}

test_headers_that_branch_at_many_depths() {
    local level includes=''
    for level in cstddef limits utility array ratio bit compare concepts new cstdint; do
        includes+="#include <$level>"$'\n'
        printf '#pragma once\n%s#include <reflgen/annotations.hpp>\nSTRUCT(In_%s) { std::size_t a; };\n' \
            "$includes" "$level" >"$level.h"
    done
    run 0 generate ./*.h -o out
    [[ ! -s said ]] || fail "$(cut -c1-200 said)"
}

test_traits_must_be_included() {
    echo 'struct Id { int value; };' >id.h
    cat >traits.h <<'END'
#pragma once
#include <reflgen/traits.hpp>
template <> struct reflgen::AdapterTraits<Id> { using Saved = int; };
END
    sed -i '1i #pragma once' id.h
    sed -i '2i #include "id.h"' traits.h
    header a.h <<<$'#include "traits.h"\nSTRUCT(A) { Id id; };'
    header b.h <<<$'#include "id.h"\nSTRUCT(B) { Id id; };'
    run 1 generate a.h b.h -o out
    has said "b.h: error: 'Id' has traits in a.h, which this header does not see"
    echo 'includes: [traits.h]' >reflgen.yaml
    run 0 generate b.h -o out
    has out/b.gen.cpp '#include "traits.h"'
}

test_errors_in_third_party_code_can_be_tolerated_unless_they_matter() {
    mkdir third
    printf '%s\n' '#include <missing_sdk.h>' 'Unknown broken();' 'typedef Unknown Guessed;' 'using Alias = Guessed;' \
        'enum Half { Good, Bad = unknown };' 'typedef int Fine;' >third/lib.h
    header a.h <<<$'#include "third/lib.h"\nSTRUCT(A) { Fine fine; };'
    run 1 model a.h
    echo 'tolerate_errors_in: [third]' >reflgen.yaml
    run 0 model a.h
    for type in Alias 'std::vector<Alias>' Half; do
        header a.h <<<$'#include <vector>\n#include "third/lib.h"\n'"STRUCT(A) { $type field; };"
        run 1 model a.h
        has said 'a reflected declaration depends on it'
    done
}

test_what_only_clang_takes_for_an_error_is_none() {
    header a.h <<<'inline int wide = 1; STRUCT(A) { char narrow{wide}; };'
    run 0 model a.h
}

test_errors_that_we_can_explain_get_advice() {
    printf '#include "a.gen.hpp"\n#include <stddef.h>\nSTRUCT(A) {};\n' >a.h
    run 1 model a.h -- -nostdinc
    has said 'cannot include generated code'
    has said "Clang's built-in headers should be in"
    has said 'include <reflgen/annotations.hpp>'
}

test_traits_that_lack_a_member_are_reported_at_the_field() {
    header a.h <<'END'
#include <reflgen/traits.hpp>
struct Id {};
struct Point {};
template <> struct reflgen::AdapterTraits<Id> {};
template <> struct reflgen::StructTraits<Point> { static constexpr auto name = "Point"; };
STRUCT(A) { Id id; Point point; };
END
    run 1 model a.h
    has said "field 'id': 'Id' has traits that lack a member"
    has said "field 'point': 'Point' has traits that lack a member"
    lacks said probe.hpp
}

test_microsoft_targets_can_be_scanned() {
    header a.h <<<'STRUCT(A) { long number; };'
    run 0 model a.h -- --target=x86_64-pc-windows-msvc
    has said '"type": "i32"'
}

run_tests

#!/usr/bin/env bash
# Generated code does not compile if the compiler sees a member that the scan did not.
# Arguments: REFLGEN COMPILER
# shellcheck source-path=SCRIPTDIR disable=SC2317
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"
compiler=$2
include=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../runtime/include")

compile() {
    "$compiler" -std=c++20 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -I"$include" -I. \
        out/a.gen.cpp "$@" >said 2>&1
}

# A header that builds as it was scanned, and with -DTRACE gives the class Job one more member.
is_caught() {
    header a.h
    run 0 generate a.h -o out
    compile || fail "$(cat a.h said)"
    ! compile -DTRACE || fail "this compiles:"$'\n'"$(cat a.h)"
    has said "reflgen: '${1:-Job}' has"
    has said 'Are the flags or the macros not the same for both?'
}

traced() { printf '\n#ifdef TRACE\n%s\n#endif\n ' "$1"; }

# macro NAME BODY: the body is there only with -DTRACE.
macro() { printf '#ifdef TRACE\n#define %s %s\n#else\n#define %s\n#endif\n ' "$1" "$2" "$1"; }

base='STRUCT(Base) { virtual ~Base() = default; int id; };'

test_a_member_that_fits_in_padding() {
    for member in 'char lane;' 'char lane : 2;' 'char lane[2] = {};'; do
        is_caught <<<"STRUCT(Job) { char tag; $(traced "$member") int id; };"
        has said "the member 'lane'"
        is_caught <<<"$base CLASS(Job final) : public Base { REFLECTION_BODY(Job); char tag; $(traced "$member") int n; };"
        has said "the member 'lane'"
    done
    is_caught <<<"STRUCT(Job) { char tag; int id; char end; $(traced 'private: [[maybe_unused]] char lane;') };"
    is_caught <<<"STRUCT(Job) { $(traced 'char lane;') };"
    is_caught <<<"STRUCT(Job, WhiteListFields) { char tag; $(traced 'META(Enable) char lane;') int id; };"
    is_caught 'Job<int>' <<<"template <class T> STRUCT(Job) { char tag; $(traced 'char lane;') T id; }; using J META() = Job<int>;"
}

test_a_member_beside_an_attribute_or_a_parameter_of_its_name() {
    for member in 'char lane GUARDED_BY(lock);' 'char lane __attribute__((aligned(1)));'; do
        is_caught <<<$'#define GUARDED_BY(x)\n'"$base STRUCT(Job) : Base { char tag; $(traced "$member") int n; };"
    done
    is_caught <<<"STRUCT(Job, WhiteListFields) { $(traced 'META(Enable) int time; void set(int time);') };"
}

test_a_member_from_a_macro_or_an_include() {
    local derived="$base STRUCT(Job) : Base { char tag;"
    is_caught <<<"$(macro 'TRACED(x)' x) $derived TRACED(char lane;) int n; };"
    is_caught <<<"$(macro INNER 'char lane;')"$'\n#define OUTER INNER\n'"$derived OUTER int n; };"
    traced 'char lane;' >members.inc
    is_caught <<<"$derived"$'\n#include "members.inc"\nint n; };'

    header a.h <<<"$derived $(traced '#include "members.inc"') int n; };"
    run 0 generate a.h -o out --state state
    has state/inputs.d members.inc
    echo 'char other;' >members.inc
    run 0 generate a.h -o out --state state
    run 0 generate a.h -o out --check
}

test_a_member_whose_name_is_nowhere_in_the_text() {
    local pasted
    pasted=$(macro 'STAT(type, x)' 'type x##_count;')
    is_caught <<<"$pasted CLASS(Job) { REFLECTION_BODY(Job); char tag; STAT(char, hit) int id; };"
    is_caught <<<"$pasted STRUCT(Base) { int id; }; STRUCT(Job) : Base { char tag; STAT(char, hit) int n; };"
    is_caught <<<"$pasted $base STRUCT(Job) : Base { double a; STAT(double, hit) double b; };"
    is_caught <<<"$pasted $base STRUCT(Job) : Base { double a; STAT(double, hit) };"
}

test_another_definition_or_another_base() {
    is_caught <<<$'#ifdef TRACE\nSTRUCT(Job) { char tag, lane; int id; };\n#else\nSTRUCT(Job) { char tag; int id; };\n#endif'
    is_caught <<<"STRUCT(Base) { int id; }; STRUCT(Job) $(traced ': Base') { int n; };"
}

test_a_member_that_is_hidden_from_the_scan() {
    header a.h <<<$'STRUCT(Job) { int id;\n#ifndef __REFLECTION_PARSER__\nint lane;\n#endif\n};'
    run 0 generate a.h -o out
    ! compile || fail "it compiles"
    has said "'Job' has the member 'lane'"
    sed -i 's/int lane/META(Disable) &/' a.h
    run 0 generate a.h -o out
    compile || fail "$(cat said)"
}

test_right_builds_pass_and_have_the_same_output() {
    cp "$include/../../tests/generator/inputs/right_builds.h" a.h
    run 0 generate a.h -o out
    run 0 generate a.h -o out --check --compiler "$compiler" -- -DTRACE
    compile || fail "$(cat said)"
    compile -DTRACE || fail "$(cat said)"
}

run_tests

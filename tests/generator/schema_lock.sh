#!/usr/bin/env bash
# `model --lock` and `conform`. tests/evolution holds their verdicts against the readers.
# shellcheck source-path=SCRIPTDIR disable=SC2317
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"
inputs=$(cd "$(dirname "${BASH_SOURCE[0]}")/inputs/lock" && pwd)

# lock NAME: writes NAME.lock for the header on standard input.
lock() {
    header "$1.h"
    run 0 model --lock "$1.h" -o "$1.lock"
}

test_the_lock_sees_through_aliases_traits_and_other_headers() {
    run 0 model --lock "$inputs/world.h" "$inputs/item.h"
    diff -u "$inputs/format1.lock" said
}

test_a_lock_of_format_1_opens() {
    run 0 conform "$inputs/format1.lock" "$inputs/format1.lock"
    [[ ! -s said ]]
}

test_what_is_not_stored_is_not_in_the_lock() {
    lock one <<<'enum class E { A }; STRUCT(S) { int a; E b; };'
    lock other <<'END'
enum class E { A };
enum class OnlyPassed { X };
using Count = int;
/// A comment.
CLASS(S, All, ui.Icon:"s") {
public:
    E m_b;
    META(Name:"a", Min:0, net.Replicated) Count renamed = 3;
    META(Transient) float cache;
    virtual void method(OnlyPassed);
};
END
    cmp one.lock other.lock
}

test_a_link_may_become_one_to_a_base() {
    local types=$'#include <memory>\nSTRUCT(Base) { int n; }; STRUCT(Node) : Base {};\n'
    lock node <<<"$types STRUCT(S) { META(Link) Node* to; };"
    lock base <<<"$types STRUCT(S) { META(Link) Base* to; };"
    lock owner <<<"$types STRUCT(S) { std::shared_ptr<Node> to; };"
    has node.lock '"to": {"type": ["link", "Node"]}'
    run 0 conform node.lock base.lock
    run 1 conform base.lock node.lock
    run 1 conform node.lock owner.lock
}

test_an_adapter_that_comes_or_goes_is_a_change() {
    local types=$'#include <memory>\n#include <reflgen/traits.hpp>\nenum class E { A }; STRUCT(C) { int n; };\n'
    for type in E C 'std::shared_ptr<C>'; do
        lock plain <<<"$types STRUCT(S) { $type field; };"
        lock adapted <<<"$types template <> struct reflgen::AdapterTraits<$type> { using Saved = std::string; }; STRUCT(S) { $type field; };"
        has adapted.lock '"field": {"type": "string"}'
        run 1 conform plain.lock adapted.lock
        run 1 conform adapted.lock plain.lock
    done
    lock plain <<<"$types"
    lock adapted <<<"$types template <> struct reflgen::AdapterTraits<C> { using Saved = std::string; };"
    has adapted.lock '"saved_as": "string"'
    run 0 conform adapted.lock adapted.lock
    run 1 conform plain.lock adapted.lock
    run 1 conform adapted.lock plain.lock
}

test_a_field_that_is_renamed_and_widened_is_offered_an_alias() {
    lock old <<<'STRUCT(S) { int gold; };'
    lock new <<<'STRUCT(S) { long long coins; };'
    run 1 conform old.lock new.lock
    has said "if it is now called 'coins', give that META(Alias:\"gold\")"
}

test_each_breaking_change_is_named_with_its_remedy_in_one_run() {
    cp "$inputs"/{old,new}.h .
    run 0 model --lock old.h -o old.lock
    run 0 model --lock new.h -o new.lock
    run 1 conform old.lock new.lock
    diff -u "$inputs/old_to_new.expected" said
}

test_a_version_with_migrate_excuses_only_its_own_class() {
    local migrate='META(Migrate) static void up(reflgen::Value&, int);'
    lock old <<<'STRUCT(Base) { int a; }; STRUCT(S) : Base { int b; };'
    lock new <<<"namespace reflgen { class Value; } STRUCT(Base, Version:1) { $migrate }; STRUCT(S) : Base {};"
    run 1 conform old.lock new.lock
    has said "'S' no longer saves field 'b'"
    lacks said "field 'a'"
}

test_what_harms_only_older_data_is_a_warning() {
    lock old <<<'STRUCT(S, Alias:"R") { META(Alias:"hp") int health; };'
    lock new <<<'STRUCT(S) { int health; };'
    run 0 conform old.lock new.lock
    has said "warning: field 'health' of 'S' no longer answers to 'hp'"
    has said "warning: 'S' no longer answers to 'R'"
}

test_types_of_other_headers_count_only_where_they_are_used() {
    header engine.h <<<'STRUCT(Actor) { int id; }; STRUCT(Color) { int r; }; STRUCT(Tint) { long r; };'
    lock old <<<$'#include "engine.h"\nSTRUCT(S) : Actor { Color c; };'
    lock new <<<$'#include "engine.h"\nSTRUCT(S) : Actor { Tint c; };'
    run 0 conform old.lock new.lock
    sed -i 's/int id/short id/' engine.h
    run 1 generate new.h -o out --schema-lock old.lock
    has said "engine.h:3:23: error: field 'id' of 'Actor' was i32 and is now i16"
    [[ ! -e out ]]
}

test_an_abstract_base_can_go() {
    lock old <<<'STRUCT(Base) { int a; virtual void f() = 0; }; STRUCT(S) : Base { void f() override; };'
    lock new <<<'STRUCT(S) { int a; };'
    run 0 conform old.lock new.lock
}

test_a_lock_reads_the_same_however_it_was_saved() {
    lock new <<<'STRUCT(S) { short a; };'
    printf '\xEF\xBB\xBF// Ours.\r\n{"types": {"S": {\r\n"fields": {"a": {"type": "i16"},}, "kind": "class"}},\r\n"reflgen_lock": 1}' >old.lock
    run 0 generate new.h -o out --schema-lock old.lock
    [[ ! -s said ]]
    sed -i s/i16/i32/ old.lock
    run 1 conform old.lock new.lock
}

test_a_bad_lock_gets_its_cause() {
    lock good <<<'STRUCT(S) { int a; };'
    refused() {
        run 1 conform bad.lock good.lock
        has said "$1"
    }
    refused 'bad.lock: error: cannot'
    sed '6i<<<<<<< HEAD' good.lock >bad.lock
    refused 'bad.lock:6:1: error: the lock holds a merge conflict'
    sed 's/"reflgen_lock": 1/"reflgen_lock": 2, "new": 0/' good.lock >bad.lock
    refused 'use a newer reflgen'
    head -n 5 good.lock >bad.lock
    refused 'cannot read this as a schema lock'
    sed 's/"i32"/"Gone"/' good.lock >bad.lock
    refused 'bad.lock:7:9: error: the lock is damaged: there is no "Gone"'
    sed 's/"i32"/["map", "i32"]/' good.lock >bad.lock
    refused 'these are not the arguments of a "map"'
    sed 's/"fields"/"feilds"/' good.lock >bad.lock
    refused 'did you mean "fields"'
    run 0 model good.h -o bad.lock
    refused 'this is no schema lock'
    run 2 conform good.lock
}

run_tests

#!/usr/bin/env bash
# The words that reflgen.yaml gives, and how the schema lock guards the words that shape files.
# shellcheck source-path=SCRIPTDIR disable=SC2317
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

includes=$(printf '#include <%s>\n' bitset chrono optional string variant vector)

# changes STATUS OLD NEW [MESSAGE]: conform's verdict on two headers.
changes() {
    header old.h <<<"$includes"$'\n'"$2"
    header new.h <<<"$includes"$'\n'"$3"
    run 0 model --lock old.h -o old.lock
    run 0 model --lock new.h -o new.lock
    run "$1" conform old.lock new.lock
    [[ -z ${4:-} ]] || has said "$4"
}

test_a_word_may_be_added() {
    local types='STRUCT(A) { int x; }; STRUCT(B) { META(Required) int y; }; enum E { One };'
    changes 0 "$types STRUCT(S) { std::variant<A, B> t, u; A a; E e; std::string s; int n; }; STRUCT(V) { int x; }; STRUCT(T) {};" \
        "$types STRUCT(S) { META(Tag:\"t\") std::variant<A, B> t; META(Untagged) std::variant<A, B> u; META(AsArray) A a;
            META(AsNumber) E e; META(OmitEmpty) std::string s; META(OmitDefault) int n; };
        STRUCT(V, AsArray) { int x; }; STRUCT(T, Tag:\"t\") {};"
    [[ ! -s said ]]
}

test_a_tag_is_guarded() {
    changes 1 'STRUCT(A, Tag:"type") {};' 'STRUCT(A, Tag:"kind") {};' 'files hold it with Tag:"type" and no Content'
    changes 1 'STRUCT(A, Tag:"type") {};' 'STRUCT(A, Tag:"type", TagValue:"a") {};' 'give it Alias:"A"'
    local field='using V META(Tag:"type") = std::variant<A>; STRUCT(S) { V v; };'
    changes 1 "STRUCT(A, TagValue:\"a\") {}; $field" "STRUCT(A) {}; $field" 'as "a", which no longer names it'
    changes 0 "STRUCT(A, TagValue:\"a\") {}; $field" "STRUCT(A, Alias:\"a\") {}; $field"
    changes 1 "STRUCT(A) {}; $field" 'STRUCT(A) {}; STRUCT(S) { std::variant<A> v; };' 'tagged<variant<A>,type> does not load as'
}

test_an_array_keeps_its_order() {
    changes 1 'STRUCT(V, AsArray) { int x, y; };' 'STRUCT(V, AsArray) { int y, x; };' '[x,y], which would be read as [y,x]'
    changes 1 'STRUCT(V, AsArray) { int x, y; };' 'STRUCT(V) { int x, y; };' 'is read only with AsArray'
    changes 0 'STRUCT(V, AsArray) { int x, y; };' 'STRUCT(V, AsArray) { int x; META(Alias:"y") long long z; };'
    changes 1 'struct V { int x, y; }; STRUCT(S) { META(AsArray) V v; };' 'struct V { int y, x; }; STRUCT(S) { META(AsArray) V v; };' \
        'would be read as [y,x]'
}

test_an_enum_that_is_a_number_keeps_its_values() {
    changes 1 'enum class META(AsNumber) E { A, B };' 'enum class META(AsNumber) E { B, A };' "files hold 'A' as the number 0"
    local field='STRUCT(S) { META(AsNumber) E e; };'
    changes 1 "enum E { A, B }; $field" "enum E { C, A, B }; $field" 'give it the value 0 again'
    changes 0 "enum E { A, B }; $field" "enum E { A, Renamed, C }; $field"
}

test_a_default_that_files_leave_out_is_guarded() {
    local field='STRUCT(S, OmitDefault) { float speed = top * 2; };'
    changes 1 "constexpr int top = 1; $field" "constexpr int top = 2; $field" 'which was 2 and is now 4'
    field='STRUCT(S, OmitDefault) { V v; };'
    changes 1 "struct V { int x; }; $field" "struct V { int x = 1; }; $field" "was zero or empty and is now 1 for 'x'"
    changes 0 "struct V { int x; }; $field" "struct V { int x = 0; int y = 1; }; $field"
    changes 1 'STRUCT(S, OmitEmpty) { std::string s; };' 'STRUCT(S, OmitEmpty) { std::string s = "a"; };' 'is now "a"'
    changes 0 'STRUCT(S, OmitEmpty) { std::string s = "a"; };' 'STRUCT(S, OmitEmpty) { std::string s = "b"; };'
    changes 1 'STRUCT(S, OmitDefault) { int n; };' 'STRUCT(S) { META(Required) int n; };' 'older files leave it out'
    changes 0 'STRUCT(S, OmitDefault) { int n; };' 'STRUCT(S) { int n; };' 'the lock no longer guards that'
}

test_the_lock_holds_what_files_hold() {
    local same
    for same in 'struct P { int max_hp; }; STRUCT(S) { META(Flatten) P p; };' \
        'STRUCT(S, Naming:"snake_case") { const int maxHp; };' \
        'STRUCT(S) { META(Get:"max_hp") int get() const; META(Set:"max_hp") void set(int); META(Get:"more") int more() const; };' \
        'struct A { using Saved = int; }; STRUCT(S) { META(Adapter:"A") std::string max_hp; };'; do
        changes 0 'STRUCT(S) { int max_hp; };' "$same"
        cmp old.lock new.lock
    done
    changes 1 'STRUCT(S) { std::bitset<9> b; };' 'STRUCT(S) { std::bitset<8> b; };' 'bitset<9> does not load as bitset<8>'
    changes 1 'STRUCT(S) { std::chrono::sys_seconds t; };' 'STRUCT(S) { std::chrono::sys_days t; };' 'time<1/1> does not load as'
    changes 0 'STRUCT(S) { std::bitset<8> b; std::wstring w; };' 'STRUCT(S) { std::bitset<9> b; std::string w; };'
}

test_settings_name_members_and_give_them_words() {
    header a.h <<<'namespace lib { struct BodyDef { int max_hp; void* data; }; enum Kind { TopLeft }; } STRUCT(S, Naming:"PascalCase") { lib::BodyDef the_body; lib::Kind kind; };'
    cat >reflgen.yaml <<'END'
naming: kebab-case
reflect:
  "*Def": {data: Disable, max_hp: 'Alias:"a", Name:"first"'}
  ::lib::BodyDef:
    max_hp: [Required, 'Name:"hp"']
END
    run 0 model --lock a.h --state state
    has said '"hp": {"type": "i32", "aliases": ["a"], "required": true}'
    has said '"TheBody"'
    has said '"top-left"'
    sed -i s/hp\"/life\"/ reflgen.yaml
    run 0 model --lock a.h --state state
    has said '"life"'
}

test_mistakes_in_settings_are_named_at_their_line() {
    header a.h <<<'struct P { int user_data; }; STRUCT(S) { P p; META(Tag:"mine") int n; };'
    refused() {
        echo "$1" >reflgen.yaml
        run 1 model a.h
        has said "$2"
    }
    refused 'naming: camel' "reflgen.yaml:1:9: error: 'naming' takes one of camelCase"
    refused 'reflect: [P]' "reflgen.yaml:1:10: error: 'reflect' takes types"
    refused 'reflect: {P: {userdata: Disable}}' "reflgen.yaml:1:15: error: 'P' declares no 'userdata'; did you mean \"user_data\"?"
    refused 'reflect: {P: {user_data: Disabel}}' "reflgen.yaml:1:26: error: unknown word 'Disabel'; did you mean 'Disable'?"
    refused 'reflect: {P: {user_data: Required, Transient}}' 'put words that hold a comma or a colon in single quotes'
    refused 'words: [Tag]' "'Tag' is one of reflgen's words"
}

test_an_entry_that_names_nothing_draws_a_warning_if_it_looks_like_a_slip() {
    header a.h <<<'struct BodyDef { int user_data; ~BodyDef(); }; STRUCT(S) { BodyDef body; };'
    cat >reflgen.yaml <<'END'
reflect:
  BodyDef: {class: Fields}
  BodyDfe: {user_data: Disable}
  "*Def": {userdata: Disable}
  OfAnotherTarget: {user_data: Disable}
END
    run 0 model a.h -o model.json
    has said "reflgen.yaml:3:13: warning: 'BodyDfe' names nothing that this target reflects; did you mean \"BodyDef\"?"
    has said "reflgen.yaml:4:12: warning: 'userdata' names nothing"
    lacks said OfAnotherTarget
}

run_tests

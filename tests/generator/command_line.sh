#!/usr/bin/env bash
# The commands, their options and their outputs.
# shellcheck source-path=SCRIPTDIR disable=SC2317
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

test_wrong_usage_exits_with_2() {
    run 2
    run 2 generate a.h
    run 2 generate -o out
    run 2 model a.h --nope
    run 2 genrate a.h
    has said "there is no command 'genrate'; there are generate, model, conform, dump"
    run 2 model @missing
    has said 'cannot read the arguments in missing'
    run 0 --help
    run 1 generate a.h -o out
    has said 'a.h: error: no such file'
}

test_outputs_mirror_the_headers_and_hold_no_absolute_path() {
    header "one/ä b/x.h" <<<'STRUCT(A) { int a; };'
    header outside.h <<<'STRUCT(B) { int b; };'
    cp -r one two
    (cd one && run 0 generate "$PWD/ä b/x.h" ../outside.h -o out)
    (cd two && run 0 generate "./ä b/x.h" ../outside.h -o out)
    has "one/out/ä b/x.gen.cpp" '#include "ä b/x.h"'
    has one/out/__/outside.gen.hpp '#include "../outside.h"'
    lacks one/out "$PWD"
    diff -r one/out two/out
}

test_two_headers_cannot_share_an_output() {
    header x.h <<<'STRUCT(A) {};'
    header x.hpp <<<'STRUCT(B) {};'
    run 1 generate x.h x.hpp -o out
    has said 'would both become x.gen.cpp'
}

test_only_what_changed_is_rewritten_and_a_failed_run_changes_nothing() {
    header a.h <<<'STRUCT(A) { int a; };'
    header b.h <<<'STRUCT(B) { int b; };'
    run 0 generate a.h b.h -o out
    touch -d 2001-01-01 out/* earlier
    header a.h <<<'STRUCT(A) { int changed; };'
    header c.h <<<'STRUCT(C) { int* c; };'
    run 1 generate a.h b.h c.h -o out
    [[ -z $(find out -type f -newer earlier) ]]
    run 0 generate a.h b.h -o out
    [[ $(find out -type f -newer earlier | sort | xargs) == "out/a.gen.cpp out/a.gen.hpp" ]]
}

test_check_prints_a_diff_that_applies() {
    header a.h <<<'STRUCT(A) { int a; };'
    run 1 generate a.h -o out --check
    [[ ! -e out ]]
    run 0 generate a.h -o out
    run 0 generate a.h -o out --check
    header a.h <<<'STRUCT(A) { int a; float b; };'
    run 1 generate a.h -o out --check
    has said '+        { .metadata = {"b"'
    git apply -p0 said
    run 0 generate a.h -o out --check
}

test_prune_removes_only_our_own_leftovers() {
    header a.h <<<'STRUCT(A) {};'
    header b.h <<<'STRUCT(B) {};'
    run 0 generate a.h b.h -o out
    echo mine >out/notes.txt
    run 1 generate a.h -o out --prune --check
    run 0 generate a.h -o out --prune
    [[ $(echo out/*) == "out/a.gen.cpp out/a.gen.hpp out/notes.txt" ]]
}

test_flags_come_from_the_command_line_or_a_database() {
    header inc/size.h <<<'using Size = short;'
    header src/a.h <<<$'#include "size.h"\nSTRUCT(A) {\n#if WITH_CLOUD\nSize cloud;\n#endif\n};'
    run 0 model src/a.h -- -I inc -DWITH_CLOUD -Wall -Werror -fno-gnu-unique -mno-such-flag
    has said '"type": "i16"'
    run 0 model src/a.h -- "SHELL:-I inc -DWITH_CLOUD='0 + 1'"
    has said '"name": "cloud"'
    run 0 model src/a.h -- -Iinc
    lacks said cloud
    run 1 model src/a.h -p build
    has said CMAKE_EXPORT_COMPILE_COMMANDS
    mkdir build
    cat >build/compile_commands.json <<END
[{"directory": "$PWD/build", "file": "../other/z.cpp", "command": "g++ -c ../other/z.cpp"},
 {"directory": "$PWD/build", "file": "../src/m.cpp",
  "command": "g++ -I../inc -DWITH_CLOUD=1 -MD -MF m.d -o m.o -c ../src/m.cpp"}]
END
    run 0 model src/a.h -p build -o model.json
    has model.json '"name": "cloud"'
}

test_settings_change_names() {
    header a.h <<<'namespace game::net { STRUCT(A, Pooled) { int m_a; int _b; }; }'
    printf '\xEF\xBB\xBF# typed\r\nwords: Pooled\r\nstrip_prefixes:\r\n  - _\r\nstrip_namespaces: ["game::"]\r\n' >x.yaml
    run 0 model a.h --config x.yaml
    has said '"name": "net::A"'
    has said '"name": "m_a"'
    has said '"name": "b"'
    printf '# typed on an old Mac\rwords: Pooled\r' >x.yaml
    run 0 model a.h --config x.yaml
}

test_mistakes_in_settings_are_reported_at_their_lines() {
    header a.h <<<'STRUCT(A) {};'
    printf 'strip_prefix: [m_]\nwords: [[a]]\nwords: []\ntolerate_errors_in: nowhere\n' >reflgen.yaml
    run 1 model a.h
    has said "reflgen.yaml:1:1: error: unknown setting 'strip_prefix'; did you mean 'strip_prefixes'?"
    has said "reflgen.yaml:2:9: error: 'words' takes a list of texts"
    has said "reflgen.yaml:3:1: error: 'words' is given twice"
    has said "reflgen.yaml:4:21: error: there is no file or folder 'nowhere'"
    echo 'words: [a' >reflgen.yaml
    run 1 model a.h
    has said 'this is not YAML'
}

test_templates_replace_and_join_ours_and_text_stays_text() {
    header dir/a.h <<'END'
/// <b> & "{{name}}" \
   
STRUCT(A) { int x; int y; };
END
    mkdir templates
    echo 'mine: {{path}}' >templates/header.gen.hpp.mustache
    printf '\xEF\xBB\xBF{{#classes}}\r\n{{doc}}\r\n{{>_fields}}\r\n{{/classes}}\r\n' >templates/header.md.mustache
    echo '{{#fields}}{{name}}{{^last}}, {{/last}}{{/fields}}' >templates/_fields.mustache
    echo '{{#headers}}{{#classes}}"{{doc}}"{{/classes}}{{/headers}}' >templates/docs.json.mustache
    run 0 generate dir/a.h -o out --templates templates
    [[ $(cat out/dir/a.gen.hpp) == 'mine: dir/a.h' ]]
    [[ $(cat out/dir/a.md) == $'<b> & "{{name}}" \\\nx, y' ]]
    [[ $(cat out/docs.json) == '"<b> & \"{{name}}\" \\"' ]]
    has out/dir/a.gen.cpp '"<b> & \"{{name}}\" \\"'

    printf 'one\n{{#classes}}' >templates/_fields.mustache
    run 1 generate dir/a.h -o out --templates templates
    has said 'templates/_fields.mustache:2:1: error: Unclosed section "classes"'
}

test_partials_may_recurse_and_change_the_delimiters() {
    header a.h <<<'STRUCT(A) { STRUCT(B) { STRUCT(C) {}; }; };'
    mkdir templates
    printf '{{#classes}}{{^is_nested}}{{>_tree}} {{> _other }} {{>_brace}}{{name}}{{! {{>_tree}}{{/is_nested}}{{/classes}}' \
        >templates/header.txt.mustache
    printf '{{short_name}}({{#nested_classes}}{{>_tree}}{{/nested_classes}})' >templates/_tree.mustache
    printf '{{=< >=}}{{<name>}}' >templates/_other.mustache
    printf '{' >templates/_brace.mustache
    run 0 generate a.h -o out --templates templates
    has out/a.txt 'A(B(C())) {{A}} {A'

    printf '{{=< >=}}\n{{#text}}\n' >templates/header.txt.mustache
    run 0 generate a.h -o out --templates templates
    lacks out/a.txt standalone
}

test_a_partial_is_missing_or_has_no_end() {
    header a.h <<<'STRUCT(A) {};'
    mkdir templates
    for name in _feilds name; do
        printf 'one\n{{#classes}}{{>%s}}{{/classes}}' "$name" >templates/header.txt.mustache
        run 1 generate a.h -o out --templates templates
        has said "templates/header.txt.mustache:2:15: error: there is no partial '$name'"
    done

    echo '{{>_loop}}' >templates/header.txt.mustache
    echo '{{#classes}}{{>_loop}}{{>_loop}}{{/classes}}' >templates/_loop.mustache
    run 1 generate a.h -o out --templates templates
    has said "templates/_loop.mustache:1:15: error: the partial '_loop' nests more than 256 deep"
    [[ ! -e out ]]
}

test_templates_are_told_where_a_type_is_declared() {
    header other.h <<<'enum Far { X };'
    header a.h <<'END'
#include "other.h"
namespace one::two {
template <class T> STRUCT(Box) { T held; };
STRUCT(Outer) {
    enum class Kind { A };
    STRUCT(Inner) { STRUCT(Deep) { int x; }; };
    Kind kind; Far far; Box<int> box;
};
}
END
    mkdir templates
    local place='{{short_name}} in [{{cpp_namespace}}]{{#is_declared_here}} here{{/is_declared_here}}{{#is_nested}} nested{{/is_nested}}'
    cat >templates/header.txt.mustache <<END
{{#enums}}
$place{{#is_scoped}} scoped{{/is_scoped}};
{{/enums}}
{{#classes}}
$place:{{#nested_enums}} enum {{short_name}}{{/nested_enums}}{{#nested_classes}} class {{short_name}}{{/nested_classes}};
{{/classes}}
END
    run 0 generate a.h -o out --templates templates
    has out/a.txt 'Far in [];'
    has out/a.txt 'Kind in [one::two] here nested scoped;'
    has out/a.txt 'Box in [one::two]:;'
    has out/a.txt 'Outer in [one::two] here: enum Kind class Inner;'
    has out/a.txt 'Inner in [one::two] here nested: class Deep;'
    has out/a.txt 'Deep in [one::two] here nested:;'
}

test_an_outline_needs_no_header_that_compiles() {
    header a.h <<'END'
#include "not_yet_generated.h"
namespace one::two {
enum class Side : unsigned char { Left = 2, Right };
STRUCT(Hero) : Missing { Unknown field; struct Inner {}; };
template <class T> struct Box {};
struct Declared;
}
END
    mkdir t
    echo '{{#enums}}{{short_name}}:{{underlying}}{{#enumerators}} {{name}}={{value}}{{/enumerators}};{{/enums}}' \
        '{{#classes}}{{short_name}} in {{cpp_namespace}};{{/classes}}.' >t/header.txt.mustache
    run 1 generate a.h -o out --templates t
    run 0 generate a.h -o out --templates t --outline
    has out/a.txt 'Side:u8 Left=2 Right=3; Hero in one::two;.'
}

test_depfile_names_each_output() {
    header 'sub dir/a.h' <<<'STRUCT(A) { int x; };'
    header b.h <<<'STRUCT(B) { int x; };'
    echo 'strip_prefixes: []' >reflgen.yaml
    generate_all() { run 0 generate 'sub dir/a.h' b.h -o out --target all --depfile deps/all.d; }
    printf '%s\n' 'out/%:;@echo $@' 'include deps/all.d' >Makefile
    stale() { make -s 'out/sub dir/a.gen.cpp' out/b.gen.hpp out/all.reflgen.cpp | xargs; }
    generate_all
    [[ -z $(stale) ]] || fail "after the first run: $(stale)"
    sleep 0.02
    touch 'sub dir/a.h'
    [[ $(stale) == 'out/sub dir/a.gen.cpp out/all.reflgen.cpp' ]] || fail "after an edit: $(stale)"
    local before
    before=$(stat -c %y out/b.gen.hpp)
    generate_all
    [[ -z $(stale) && $(stat -c %y out/b.gen.hpp) == "$before" ]] || fail "the times are wrong"
    has deps/all.d "$(realpath "$reflgen"):"
    echo 'out/b.gen.hpp: Makefile' >>Makefile
    generate_all
    [[ -z $(stale) ]] || fail "after an input that only Make knows: $(stale)"
    sleep 0.02
    touch reflgen.yaml
    [[ $(stale) == *b.gen.hpp* ]] || fail "the settings are no input"
}

run_tests

#!/usr/bin/env bash
# A run with --state writes what a run without it would, and does no more work than it must.
# shellcheck source-path=SCRIPTDIR disable=SC2317
source "$(dirname "${BASH_SOURCE[0]}")/harness.sh"

# gives TEXT ARGS...: a run with the cache puts the text in a.gen.cpp, and one without agrees.
gives() {
    local text=$1
    shift
    run 0 generate -o out --state state "$@"
    has out/a.gen.cpp "$text"
    run 0 generate -o out --check "$@"
}

# team FILE ENUMERATOR
team() { header "$1" <<<"enum class Team { $2 };"; }

uses_team() { header a.h <<<"$1"$'\nSTRUCT(A) { Team team; };'; }

# Its output tells whether it was scanned again after a touch.
shows_its_time() {
    header "$1" <<'END'
#define NOTED(time) META(a.Time:time)
STRUCT(Timed) { NOTED(__TIMESTAMP__) int field; };
END
}

test_an_edit_rescans_only_the_headers_that_it_affects() {
    team base.h Red
    uses_team '#include "base.h"'
    shows_its_time b.h
    touch -d 2001-01-01 b.h
    run 0 generate a.h b.h -o out --state state
    touch -d 2002-01-01 b.h
    team base.h Tan
    run 0 generate a.h b.h -o out --state state
    has out/a.gen.cpp '"Tan"'
    has out/b.gen.cpp 2001
    has state/inputs.d "$PWD/base.h"

    run 0 generate a.h b.h -o out --state state -- -DANOTHER_FLAG
    has out/b.gen.cpp 2002
}

test_an_edit_that_keeps_the_size_and_the_time() {
    team base.h Red
    uses_team '#include "base.h"'
    touch -d 2001-01-01 base.h
    # Until then the cache would read the file anyway.
    sleep 2.1
    gives '"Red"' a.h
    team base.h Tan
    touch -d 2001-01-01 base.h
    gives '"Tan"' a.h
}

test_a_new_header_hides_another_and_goes_again() {
    team last/team.h Last
    uses_team '#include "team.h"'
    for forced in stddef.h team.h; do
        set -- a.h -- -Ifirst -Ilast -include "$forced"
        gives '"Last"' "$@"
        team first/team.h First
        gives '"First"' "$@"
        team team.h Beside
        gives '"Beside"' "$@"
        rm -r team.h first
    done
    gives '"Last"' "$@"
    rm last/team.h
    run 1 generate -o out --state state "$@"
}

test_a_name_that_macros_make_is_watched_too() {
    team last/made.h Last
    uses_team $'#define TEXT(x) #x\n#include TEXT(made.h)'
    gives '"Last"' a.h -- -Ifirst -Ilast
    team first/made.h First
    gives '"First"' a.h -- -Ifirst -Ilast
}

macros_that_look() {
    header lib/macros.h <<'END'
#define HAS(x) __has_include(x)
#define ALSO_HAS HAS
#define HAS_QUOTED __has_include("beside.h")
#define HAS_HEADER(stem) __has_include(<stem.h>)
#define TEXT(x) #x
#define STEM new
#define OPEN <new
END
}

# follows CONDITION FILE FLAGS...: the output changes when the file comes, and when it goes.
follows() {
    local file=$2
    header asks/asks.h <<<$'#include "../lib/macros.h"\n'"#if $1"$'\n#define IS_THERE\n#endif'
    header a.h <<<$'#include "asks/asks.h"\n#ifdef IS_THERE\nSTRUCT(With) {};\n#else\nSTRUCT(Without) {};\n#endif'
    shift 2
    gives '"Without"' a.h -- "$@"
    touch "$file"
    gives '"With"' a.h -- "$@"
    rm "$file"
    gives '"Without"' a.h -- "$@"
}

test_has_include_turns_true_and_false() {
    mkdir inc
    macros_that_look
    follows '__has_include("new.h")' inc/new.h -Iinc
    follows $'HAS(\\\n<new.h>)' inc/new.h -Iinc
    follows 'HAS(FROM_FLAG)' inc/new.h -Iinc '-DFROM_FLAG=<new.h>'
    # The name is looked for beside the condition, wherever it was written.
    follows HAS_QUOTED asks/beside.h
    follows 'HAS(FROM_FLAG)' asks/new.h '-DFROM_FLAG="new.h"'
}

test_macros_put_the_name_for_has_include_together() {
    mkdir inc
    macros_that_look
    for condition in '__has_include(TEXT(new.h))' 'ALSO_HAS(<STEM.h>)' 'HAS_HEADER(new)' 'HAS(OPEN.h>)'; do
        follows "$condition" inc/new.h -Iinc
    done
    follows 'HAS(<FROM_FLAG.h>)' inc/new.h -Iinc -D FROM_FLAG=new
    follows 'HAS(TEXT(new.h))' inc/new.h -Iinc -include lib/macros.h

    header forced.h <<<$'#include "lib/macros.h"\n#if HAS_HEADER(new)\n#define FOUND 1\n#endif'
    follows FOUND inc/new.h -Iinc -include forced.h
}

test_has_include_of_a_whole_name_keeps_the_cache() {
    header base.h <<<$'#include <string>\n#if __has_include(<new.h>)\n#endif'
    shows_its_time a.h
    echo '#include "base.h"' >>a.h
    for year in 2001 2002; do
        touch -d "$year-01-01" a.h
        run 0 generate a.h -o out --state state
        has out/a.gen.cpp 2001
    done
}

test_another_compiler_behind_the_same_name() {
    header a.h <<<$'#ifdef __clang__\nSTRUCT(Clang) {};\n#else\nSTRUCT(Gcc) {};\n#endif'
    ln -s "$(command -v g++)" c++
    gives '"Gcc"' a.h --compiler ./c++
    ln -sf "$(command -v clang++-19)" c++
    gives '"Clang"' a.h --compiler ./c++
}

test_a_file_comes_to_the_compilers_own_folders() {
    mkdir -p root/usr/include
    header a.h <<<$'#if __has_include(<new.h>)\nSTRUCT(With) {};\n#else\nSTRUCT(Without) {};\n#endif'
    gives '"Without"' a.h -- --sysroot root
    mkdir -p root/usr/local/include
    touch root/usr/local/include/new.h
    gives '"With"' a.h -- --sysroot root
}

test_what_passed_in_a_failed_run_is_not_scanned_again() {
    shows_its_time a.h
    touch -d 2001-01-01 a.h
    header b.h <<<'STRUCT(B) { int* b; };'
    run 1 generate a.h b.h -o out --state state
    touch -d 2002-01-01 a.h
    header b.h <<<'STRUCT(B) { int b; };'
    run 0 generate a.h b.h -o out --state state
    has out/a.gen.cpp 2001
}

test_the_environment_moves_the_include_path() {
    team one/team.h One
    team two/team.h Two
    uses_team '#include <team.h>'
    CPATH=one gives '"One"' a.h
    CPATH=two gives '"Two"' a.h
    CPLUS_INCLUDE_PATH=zero:one gives '"One"' a.h
    team zero/team.h Zero
    CPLUS_INCLUDE_PATH=zero:one gives '"Zero"' a.h
}

test_a_link_is_pointed_elsewhere() {
    team one/team.h One
    team two/team.h Two
    mkdir one/sub two/sub
    ln -s one/sub link
    uses_team '#include "link/../team.h"'
    gives '"One"' a.h
    has state/inputs.d "$PWD/one/team.h"
    ln -sfn two/sub link
    gives '"Two"' a.h
}

test_a_file_is_reached_by_two_hard_links() {
    team team.h Red
    header one.h <<<'#include "team.h"'
    ln one.h two.h
    header first.h <<<'#include "one.h"'
    uses_team '#include "two.h"'
    gives '"Red"' first.h a.h
    team team.h Tan
    gives '"Tan"' first.h a.h
}

test_settings_and_what_their_flags_include() {
    team team.h Red
    header a.h <<<'STRUCT(A) { Team m_team; };'
    echo 'flags: [-include, team.h]' >reflgen.yaml
    gives '{"team", "m_team"' a.h
    team team.h Tan
    gives '"Tan"' a.h
    echo 'strip_prefixes: []' >>reflgen.yaml
    gives '{"m_team", "m_team"' a.h
}

test_templates_and_outputs_are_watched() {
    header a.h <<<'STRUCT(A) { int a; };'
    header b.h <<<'STRUCT(B) { int b; };'
    mkdir templates
    echo '// one' >templates/_after_tables.mustache
    gives '// one' a.h b.h --templates templates
    has state/inputs.d "$PWD/templates/_after_tables.mustache"
    echo '// {{export_macro}}{{#last}}last{{/last}}.' >templates/_after_tables.mustache
    gives '// .' a.h b.h --templates templates
    gives '// last.' b.h a.h --templates templates
    gives '// APIlast.' b.h a.h --templates templates --export-macro API

    echo '// {{#headers}}{{#classes}}{{name}};{{/classes}}{{/headers}}' >templates/_after_tables.mustache
    gives '// A;B;' a.h b.h --templates templates
    header b.h <<<'STRUCT(C) { int b; };'
    gives '// A;C;' a.h b.h --templates templates

    sed -i 's/A;C/A;X/' out/a.gen.cpp
    rm out/b.gen.hpp
    gives '// A;C;' a.h b.h --templates templates
}

test_a_compilation_database_is_watched() {
    header a.h <<<'STRUCT(A) {};'
    echo "[{\"directory\": \"$PWD\", \"file\": \"a.cpp\", \"command\": \"c++ -c a.cpp\"}]" >compile_commands.json
    gives '"A"' a.h -p .
    has state/inputs.d compile_commands.json
}

test_a_check_leaves_no_stamp() {
    header a.h <<<'STRUCT(A) {};'
    run 0 generate a.h -o out
    run 0 generate a.h -o out --state state --check
    [[ ! -e state/stamp ]] || fail "a build would take the check for a run"
}

test_the_state_folder_is_a_file() {
    header a.h <<<'STRUCT(A) {};'
    touch state
    run 1 generate a.h -o out --state state
    has said 'state: error: cannot make the folder for --state'
}

test_another_generator_trusts_nothing() {
    mkdir bin
    cp "$reflgen" bin
    ln -s "$(dirname "$reflgen")/../include" include
    shows_its_time a.h
    touch -d 2001-01-01 a.h
    reflgen=bin/reflgen gives 2001 a.h
    touch -d 2002-01-01 a.h
    cp "$reflgen" bin
    reflgen=bin/reflgen gives 2002 a.h
}

# The generator reads templates after the scan, so one that is a pipe holds it there.
start_and_hold() {
    mkdir -p held
    mkfifo held/_pipe.mustache
    "$reflgen" generate -o out --state state --templates held "$@" &
    exec 3>held/_pipe.mustache
}

test_an_edit_during_a_run_is_left_newer_than_the_stamp() {
    header a.h <<<'STRUCT(A) { int before; };'
    start_and_hold a.h
    header a.h <<<'STRUCT(A) { int after; };'
    exec 3>&-
    wait $!
    [[ a.h -nt state/stamp ]] || fail "a build would miss the edit"
    gives '"after"' a.h
    [[ ! a.h -nt state/stamp ]] || fail "a build would run again"
}

test_a_run_is_killed() {
    team team.h Red
    uses_team ''
    gives '"Red"' a.h -- -include team.h
    team team.h Tan
    start_and_hold a.h -- -include team.h
    kill -KILL $!
    wait $! 2>/dev/null || true
    gives '"Tan"' a.h -- -include team.h
}

test_precompiled_forced_headers_change_nothing() {
    header base.h <<<'enum class Team { Red }; STRUCT(Base) { int id; };'
    printf '#include "base.h"\nstruct Unguarded {};\n' >forced.h
    header a.h <<<$'#include "base.h"\nSTRUCT(A) : Base { Team team; };'
    gives '"Red"' a.h -- -include forced.h
    [[ -s state/forced.pch ]] || fail "nothing was precompiled"
    has state/inputs.d "$PWD/base.h"

    sed -i s/Red/Tan/ base.h
    gives '"Tan"' a.h -- -include forced.h
    touch -d '1 hour ago' base.h
    echo 'STRUCT(B) {};' >>a.h
    gives '"B"' a.h -- -include forced.h

    cp a.h good.h
    echo 'META(Min:0) int stray;' >>a.h
    run 1 generate a.h -o out --state state -- -include forced.h
    has said 'attached to nothing'
    mv good.h a.h
    gives '"B"' a.h base.h -- -include forced.h
    has out/base.gen.cpp '"id"'
}

test_forced_headers_are_precompiled_again_once_mended() {
    header a.h <<<'STRUCT(A) {};'
    echo 'int broken = ;' >forced.h
    run 1 generate a.h -o out --state state -- -include forced.h
    echo 'int mended = 0;' >forced.h
    gives '"A"' a.h -- -include forced.h
    [[ -s state/forced.pch ]] || fail "nothing was precompiled"
}

test_a_damaged_cache_is_only_slower() {
    header a.h <<<'STRUCT(A) { int a; };'
    gives '"a"' a.h -- -include stddef.h
    for file in scans.bin outputs.bin forced.pch; do
        [[ -s state/$file ]] || fail "there is no $file"
        head -c 64 /dev/zero | dd of="state/$file" bs=1 seek=100 conv=notrunc status=none
        echo "STRUCT(In_${file%.*}) {};" >>a.h
        gives "In_${file%.*}" a.h -- -include stddef.h
    done
}

run_tests

# shellcheck shell=bash
# Sourced by a script whose first argument is the generator. run_tests runs each function named
# test_* in an empty folder of its own.
set -euo pipefail
reflgen=$1
unset CXX

fail() {
    echo "$1"
    exit 1
}

# header FILE: writes standard input, after the include of our macros.
header() {
    mkdir -p "$(dirname "$1")"
    {
        echo '#pragma once'
        echo '#include <reflgen/annotations.hpp>'
        cat
    } >"$1"
}

# run STATUS ARGS...: runs the generator, and leaves all that it printed in the file "said".
run() {
    local wanted=$1 status=0
    shift
    "$reflgen" "$@" >said 2>&1 || status=$?
    ((status == wanted)) || fail "exit status $status, not $wanted, from: $*"$'\n'"$(cat said)"
}

has() { grep -qF -- "$2" "$1" || fail "$1 lacks '$2':"$'\n'"$(cat "$1")"; }

lacks() {
    [[ -e $1 ]] || fail "there is no $1"
    ! grep -rqF -- "$2" "$1" || fail "$1 has '$2'"
}

run_tests() {
    local name folder status failed=0
    for name in $(compgen -A function test_); do
        folder=$(mktemp -d)
        set +e
        (
            set -e
            cd "$folder"
            "$name"
        )
        status=$?
        set -e
        rm -rf "$folder"
        if ((status != 0)); then
            echo "FAILED: $name"
            failed=1
        fi
    done
    exit $failed
}

#!/usr/bin/env bash
# exports_test.sh STATIC SHARED: a program may link both runtimes. What its libraries expect from the
# standard library must not be in the static one alone, or a second registry would come with that.
set -euo pipefail

symbols() {
    nm --defined-only --without-symbol-versions "$@" | awk 'NF == 3 {print $3}' | sort -u
}

standard=$(symbols --dynamic "$(ldd "$2" | awk '/lib(std)?c\+\+\.so/ {print $3}')")
exported=$(symbols --dynamic "$2")
missing=$(symbols --extern-only "$1" | comm -12 - <(echo "$standard") | comm -23 - <(echo "$exported"))
if [[ -n $missing ]]; then
    echo "The shared runtime does not export:" >&2
    c++filt <<<"$missing" >&2
    exit 1
fi

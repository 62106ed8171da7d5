# shellcheck shell=bash
# Each test is run as: TEST.sh REFLGEN COMPILER [FLAG...]
set -euo pipefail

reflgen=$1
compiler=("${@:2}")
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if ! "${compiler[@]}" -fsyntax-only -x c++ - <<<'#include <cstddef>'; then
    echo "skipped: cannot compile with ${compiler[*]}"
    exit 77
fi

compile() {
    "${compiler[@]}" -std=c++20 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror \
        -I"$root/runtime/include" "$@"
}

generate() {
    "$reflgen" generate -o "$scratch" "$@"
}

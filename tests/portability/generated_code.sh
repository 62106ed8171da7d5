#!/usr/bin/env bash
# The public headers and the code generated for the runtime tests' types compile without a warning.
# shellcheck source=tests/portability/common.sh
source "$(dirname "$0")/common.sh"

compile -std=c++17 -fsyntax-only "$root/tests/portability/inputs/annotations.cpp"

cd "$root/tests/runtime"
flags=(-I"$PWD" -DWITH_CLOUD=1)
for flag in "${compiler[@]}"; do
    if [[ $flag == -isystem* ]]; then
        flags+=("$flag")
    fi
done
# Scanned with RTTI, so that no header has to be left out for its polymorphic standard pointers.
# The names in these two are aliases in other headers, so no one target can have them all.
GLOBIGNORE=types/before.hpp:types/older.hpp
generate types/*.hpp -- "${flags[@]}"

printf '#include "%s"\n' "$root"/runtime/include/reflgen/*.hpp \
    "$scratch"/types/*.gen.hpp "$scratch"/types/*.gen.cpp >"$scratch/all.cpp"
compile "${flags[@]}" -I"$PWD/types" -c "$scratch/all.cpp" -o "$scratch/all.o"

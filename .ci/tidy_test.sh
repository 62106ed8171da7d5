#!/usr/bin/env bash
# Joining files must hide no fault from clang-tidy, and invent none.
set -euo pipefail
ci=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p build runtime/lenient
cp "$ci/../.clang-tidy" .
printf 'InheritParentConfig: true\nChecks: -modernize-use-nullptr\n' >runtime/lenient/.clang-tidy

# write FILE LINE...
write() {
    printf '%s\n' "${@:2}" >"runtime/$1"
}

# finds UNITS FILE:LINE:CHECK...
finds() {
    local file entries=() status=0
    for file in "$work"/runtime/*.cpp "$work"/runtime/lenient/*.cpp; do
        entries+=("{\"directory\": \"$work\", \"file\": \"$file\",
            \"command\": \"c++ -std=c++20 -Wall -Werror -I$work/runtime -o x.o -c $file\"}")
    done
    (IFS=, && echo "[${entries[*]}]") >build/compile_commands.json
    "$ci/tidy.py" build >log || status=$?
    if ! diff <(printf '%s\n' "${@:2}" | sed '/^$/d' | sort) \
        <(sed -nE 's|.*/runtime/(.*:[0-9]+):[0-9]+: error: .*\[([a-z-]+).*|\1:\2|p' log | sort) ||
        ((status != ($# > 1))) || ! grep -q "as $1 units" log; then
        cat log
        echo "FAILED: expected $1 units, and these findings: ${*:2}"
        exit 1
    fi
}

write api.hpp '#pragma once' 'int* a();' 'int* b();' 'int* c();' 'int* d();' 'using Count = int;'
write a.cpp '#include "api.hpp"' 'namespace { int own; }' 'int* a() { return &own; }'
write b.cpp '#include "api.hpp"' 'int* b() { return nullptr; }'
write c.cpp '#include "api.hpp"' 'namespace { int own; }' 'int* c() { return &own; }'
write d.cpp '#include "api.hpp"' 'int* d() { return nullptr; }'
write lenient/a.cpp '#include <api.hpp>' 'int* a() { return 0; }'
write lenient/b.cpp '#include <api.hpp>' 'int* b() { return 0; }'
finds 3

# Faults in a header and in files that are joined, of which b.cpp's shows only in a main file.
sed -i 's/using Count = int/typedef int Count/' runtime/api.hpp
write b.cpp '#include "api.hpp"' '#include "api.hpp"' 'int* b() { return nullptr; }'
write c.cpp '#include "api.hpp"' 'namespace { int own; }' 'int* c() { return own ? &own : a(); }'
write d.cpp '#include "api.hpp"' '' 'int* d() { return 0; }'
write e.cpp 'namespace far { struct Near; }' 'using far::Near;'
write f.cpp 'namespace far { struct Near; }' 'using far::Near;' 'Near* f() { return nullptr; }'
finds 4 api.hpp:6:modernize-use-using b.cpp:2:readability-duplicate-include \
    c.cpp:3:readability-implicit-bool-conversion d.cpp:3:modernize-use-nullptr \
    e.cpp:2:misc-unused-using-decls f.cpp:3:misc-use-internal-linkage

#!/usr/bin/env bash
# Without RTTI, polymorphic standard pointers are refused at their lines, and no other pointer is.
# shellcheck source=tests/portability/common.sh
source "$(dirname "$0")/common.sh"

cd "$root/tests/portability/inputs"
generate pointers.hpp

status=0
generate pointers.hpp -- -fno-rtti 2>"$scratch/errors" || status=$?
cat "$scratch/errors"
((status == 1))
diff <(sed -n 's/^.*pointers\.hpp:\([0-9]*\):[0-9]*: error: .*without RTTI.*/\1/p' "$scratch/errors") \
    <(grep -n '// refused' pointers.hpp | cut -d: -f1)

grep -v '// refused' pointers.hpp >"$scratch/accepted.hpp"
cd "$scratch"
generate accepted.hpp -- -fno-rtti
compile -fno-exceptions -fno-rtti -fsyntax-only accepted.gen.cpp

#!/usr/bin/env bash
# Each top-level public header compiles on its own.
# shellcheck source=tests/portability/common.sh
source "$(dirname "$0")/common.sh"

cd "$root/runtime/include"
for header in reflgen/*.hpp; do
    compile -fsyntax-only -x c++ - <<<"#include <$header>"
done

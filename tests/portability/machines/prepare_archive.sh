#!/usr/bin/env bash
# Builds the static simdjson of the .tar.gz into build/cross-libraries/archive.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source-path=SCRIPTDIR
source "$here/libraries.sh"
libraries=$(cd "$here/../../.." && pwd)/build/cross-libraries
mkdir -p "$libraries"

# In a namespace of its own, so that a program can also link another release. The preset agrees.
build_source_package simdjson "$libraries/archive" -DSIMDJSON_DEVELOPER_MODE=OFF \
    "-DCMAKE_CXX_FLAGS=-Dsimdjson=reflgen_simdjson -ffile-prefix-map=$libraries=."

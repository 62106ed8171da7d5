#!/usr/bin/env bash
# Puts the libraries that the runtime and its tests need into build/cross-libraries. Argument: MACHINE
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source-path=SCRIPTDIR
source "$here/libraries.sh"
libraries=$(cd "$here/../../.." && pwd)/build/cross-libraries
machine=$1

copy_header_libraries "$libraries/headers" \
    libfast-float-dev libdragonbox-dev libxxhash-dev libfmt-dev libfmt9 libglm-dev catch2

build_source_package simdjson "$libraries/$machine" --toolchain "$here/toolchains/$machine.cmake" \
    -DSIMDJSON_DEVELOPER_MODE=OFF

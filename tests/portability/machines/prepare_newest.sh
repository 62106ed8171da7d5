#!/usr/bin/env bash
# Installs the newest compilers, CMake and libraries of conda-forge into build/newest-tools, and lists
# their versions. Remove that folder to look for newer ones. Arguments: those of ./dev newest
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source-path=SCRIPTDIR
source "$here/libraries.sh"
tools=$(cd "$here/../../.." && pwd)/build/newest-tools

if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, the client of conda-forge. Install it, and put it in PATH." >&2
    exit 1
fi

# install FOLDER PACKAGE...
install() {
    local folder=$tools/$1 names
    shift
    if [[ ! -d $folder/conda-meta ]]; then
        micromamba create --yes --quiet --prefix "$folder" --override-channels -c conda-forge "$@"
    fi
    names=$(IFS='|' && echo "$*")
    micromamba list --prefix "$folder" | awk -v names="^($names)$" '$1 ~ names { print $1, $2 }'
}

if [[ " $* " == *" vulkan "* ]]; then
    # Apart, since the sandbox takes all else from Debian.
    install vulkan libvulkan-headers
fi
if [[ $* != vulkan ]]; then
    install main gxx_linux-64 clangdev cmake simdjson fmt catch2 yaml-cpp cli11 fast_float xxhash \
        glm tomlplusplus msgpack-cxx imgui lua libvulkan-headers
    # Apart, since libclang's package may lag behind the compiler's and would hold it back.
    install clang clangxx
    # conda-forge has neither.
    copy_header_libraries "$tools/debian" libkainjow-mustache-dev libdragonbox-dev
fi

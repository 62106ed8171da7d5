# shellcheck shell=bash
# Sourced by each part of ./dev managers. No registry is asked: Debian's packages stand in for the
# manager's own. It brings the steps and checks of the CMake tests.
export CMAKE=cmake
# shellcheck source-path=SCRIPTDIR
source "$(dirname "${BASH_SOURCE[0]}")/../../cmake/common.sh"

# install_manager NAME, into $manager
install_manager() {
    manager=$checkout/build/managers/$1
    if [[ ! -d $manager ]]; then
        micromamba create --yes --quiet --prefix "$manager" --override-channels -c conda-forge "$1"
    fi
}

# quick_start_works CMAKE_ARGUMENT...
quick_start_works() {
    rm -rf "$source_dir" "$build_dir"
    cp -R "$checkout/examples/quickstart" "$source_dir"
    succeeds cmake -S "$source_dir" -B "$build_dir" -G Ninja "$@"
    succeeds build --verbose
    cp "$log" "$work/commands"
    prints quickstart '{"name":"Ada","team":"Red","health":70,"items":["torch"]}'
}

# shellcheck shell=bash
# Sourced by each test: a temporary folder to work in, and the steps and checks that they share.
set -euo pipefail
unset CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES CXXFLAGS DESTDIR MAKEFLAGS

tests=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
checkout=$(cd "$tests/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
source_dir="$work/søurce dir"
build_dir="$work/büild dir"
log=$work/log
: >"$log"

step() {
    echo "-- $*"
}

fail() {
    cat "$log"
    echo "FAILED: $*"
    exit 1
}

# The last command's output is in $log.
succeeds() {
    "$@" >"$log" 2>&1 || fail "$*"
}

fails() {
    if "$@" >"$log" 2>&1; then
        fail "it should have failed: $*"
    fi
}

# Ignores line breaks, since CMake wraps its messages.
log_has() {
    [[ $(tr -s ' \n' ' ' <"$log") == *"$1"* ]]
}

said() {
    log_has "$1" || fail "the output lacks: $1"
}

did_not_say() {
    if log_has "$1"; then
        fail "the output has: $1"
    fi
}

# holds FILE TEXT
holds() {
    grep -qF -- "$2" "$1" || fail "$1 lacks: $2"
}

# replace FILE OLD NEW, in the project
replace() {
    local file=$source_dir/$1 text
    holds "$file" "$2"
    text=$(<"$file")
    printf '%s\n' "${text/"$2"/"$3"}" >"$file"
}

# Tests edit their project, so they work on a copy.
copy_project() {
    cp -R "$tests/inputs/$1" "$source_dir"
    cp "$tests/inputs/list_types.cpp" "$source_dir"
    cd "$source_dir"
}

copy_checkout() {
    mkdir "$1"
    cp -R "$checkout"/{CMakeLists.txt,LICENSE,cmake,reflgen,runtime,templates} "$1"
}

configure() {
    "$CMAKE" -S "$source_dir" -B "$build_dir" -C "$tests/inputs/initial_cache.cmake" "$@"
}

configure_with_package() {
    configure "-DCMAKE_PREFIX_PATH=$(readlink "$REFLGEN_PREFIX_LINK")" "$@"
}

build() {
    "$CMAKE" --build "$build_dir" "$@" || return
    # File times are coarse, so an edit right after the last output would not look newer.
    sleep 0.02
}

# prints PROGRAM LINE...
prints() {
    local program=$1
    shift
    succeeds "$build_dir/$program"
    diff -u <(printf '%s\n' "$@") "$log" || fail "$program printed something else"
}

# Each file that the build makes and that has PATTERN in its name, with its time.
products() {
    find "$build_dir" -type f -name "*$1*" \
        \( -name '*.o' -o -name '*.gen.*pp' -o -name stamp -o -perm -u+x \) -printf '%P %T@\n' | sort
}

builds_nothing() {
    local before
    before=$(products "")
    [[ -n $before ]] || fail "nothing was built before"
    succeeds build
    did_not_say Reflecting
    did_not_say Configuring
    diff <(echo "$before") <(products "") || fail "a build with nothing to do changed files"
}

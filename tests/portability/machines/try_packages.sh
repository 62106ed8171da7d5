#!/usr/bin/env bash
# Tries each package on a bare system, which proves that it needs no more than it says. It must run
# as root. Argument: the folder that holds the two
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
packages=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
version=$(dpkg-deb --field "$packages"/reflgen_*.deb Version)
# shellcheck disable=SC2016 # This variable is apt's.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | sed -n 1p)
# Its mounts end with its namespace.
isolated=(unshare --mount --pid --fork)

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# make_system RELEASE, in $root
make_system() {
    root=$work/$1
    "${isolated[@]}" debootstrap --variant=minbase "$1" "$root" "$mirror" >/dev/null
    cp "$here/try_installed.sh" "$root"
}

inside() {
    "${isolated[@]}" --root "$root" --mount-proc \
        env -i PATH=/usr/sbin:/usr/bin HOME=/root DEBIAN_FRONTEND=noninteractive "$@"
}

install_inside() {
    inside apt-get install -qq --no-install-recommends -o Dpkg::Options::=--force-unsafe-io "$@" >/dev/null
}

echo "==== the .tar.gz, on Debian 13 with a compiler and no LLVM"
make_system trixie
install_inside g++ cmake make pkgconf
mkdir "$root/unpacked here"
tar -xf "$packages"/reflgen-*.tar.gz -C "$root/unpacked here" --strip-components 1
if grep -rlF -e "$(cd "$here/../../.." && pwd)" -e /usr/lib/llvm "$root/unpacked here" \
    --exclude 'libclang*' --exclude 'libLLVM*'; then
    fail "those files name a folder of this machine"
fi
inside /try_installed.sh "/unpacked here" "$version"

echo "==== the .deb"
make_system bookworm
cp "$packages"/reflgen_*.deb "$root/reflgen.deb"
# Of what is recommended only the Vulkan driver, since others' recommendations could hide a gap.
install_inside /reflgen.deb mesa-vulkan-drivers
inside /try_installed.sh /usr "$version" /from_deb.png
cp "$root/from_deb.png" "$packages"
inside dpkg --purge reflgen
[[ -z $(find "$root/usr" -iname '*reflgen*') ]] || fail "removing the package left files behind"
echo "Both work. The sandbox's screenshot is in $packages."

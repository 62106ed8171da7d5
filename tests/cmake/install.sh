#!/usr/bin/env bash
# Installs the build outside the checkout, and then moves it. Arguments: BUILD_DIR CONFIG
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

"$tests/uninstall.sh"
succeeds "$CMAKE" --install "$1" --config "$2" --component toolchain --prefix "$work/first"
prefix="$(mktemp -d)/moved préfix"
mv "$work/first" "$prefix"
ln -s "$prefix" "$REFLGEN_PREFIX_LINK"

step "the package does not point back to where it came from"
fails grep -rF -e "$checkout" -e "$1" -e "$work/first" --include '*.cmake' "$prefix"

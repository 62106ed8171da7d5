#!/usr/bin/env bash
# Removes what install.sh left.
set -euo pipefail

if prefix=$(readlink "$REFLGEN_PREFIX_LINK"); then
    rm -rf "$prefix" "$REFLGEN_PREFIX_LINK"
    rmdir "$(dirname "$prefix")" || true
fi

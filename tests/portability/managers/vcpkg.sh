#!/usr/bin/env bash
# vcpkg builds the port for a host and for a target, and the quick start uses each.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
install_manager vcpkg
export VCPKG_ROOT=$work/vcpkg VCPKG_FORCE_SYSTEM_BINARIES=1 VCPKG_DISABLE_METRICS=1
export VCPKG_BINARY_SOURCES=clear X_VCPKG_ASSET_SOURCES=x-block-origin
cp -R "$manager/share/vcpkg" "$VCPKG_ROOT"
ln -s "$manager/bin/vcpkg" "$VCPKG_ROOT/vcpkg"

for name in cli11 dragonbox fast-float fmt kainjow-mustache msgpack simdjson tomlplusplus xxhash \
    yaml-cpp; do
    mkdir -p "$work/stand-ins/$name"
    echo "{\"name\": \"$name\", \"version\": \"0\"}" >"$work/stand-ins/$name/vcpkg.json"
    echo 'set(VCPKG_POLICY_EMPTY_PACKAGE enabled)' >"$work/stand-ins/$name/portfile.cmake"
done
# Unoptimized, to be quick.
for triplet in host target; do
    cp "$VCPKG_ROOT/triplets/x64-linux.cmake" "$VCPKG_ROOT/triplets/$triplet.cmake"
    printf '%s\n' 'set(VCPKG_C_FLAGS_RELEASE -O0)' 'set(VCPKG_CXX_FLAGS_RELEASE -O0)' \
        >>"$VCPKG_ROOT/triplets/$triplet.cmake"
done
echo 'set(VCPKG_BUILD_TYPE release)' >>"$VCPKG_ROOT/triplets/host.cmake"

PKG_CONFIG_PATH=$(pkg-config --variable=pcfiledir simdjson) \
    succeeds "$VCPKG_ROOT/vcpkg" install reflgen --triplet target --host-triplet host \
    "--overlay-ports=$work/stand-ins" "--overlay-ports=$checkout/packaging/vcpkg"
said "reflgen_add(main)"
did_not_say "post-build check"

toolchain=(--toolchain "$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake" -DVCPKG_HOST_TRIPLET=host)
step "for the host"
quick_start_works "${toolchain[@]}" -DVCPKG_TARGET_TRIPLET=host -DCMAKE_BUILD_TYPE=Release

step "for a target, with the host's generator"
quick_start_works "${toolchain[@]}" -DVCPKG_TARGET_TRIPLET=target -DCMAKE_BUILD_TYPE=Debug
holds "$work/commands" installed/host/tools/reflgen/reflgen
holds "$work/commands" installed/target/debug/lib/libreflgen_runtime.a

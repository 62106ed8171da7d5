#!/usr/bin/env bash
# The EnTT example builds outside the checkout, against the installed package, and plays its turn.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

cp -r "$checkout/examples/entt_scene" "$source_dir"
succeeds configure_with_package -G Ninja -DEnTT_DIR="$1" -DCMAKE_CXX_FLAGS="-Wall -Wextra -Werror"
succeeds build
for save in game.json game.bin; do
    succeeds "$build_dir/entt_scene" "$source_dir/assets" "$work/$save"
    diff "$source_dir/expected.txt" "$log" || fail "it printed something else with $save"
done

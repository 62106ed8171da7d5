#!/usr/bin/env bash
# Targets, headers and calls of reflgen_add that are spread over folders. Argument: GENERATOR
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

game=game
if [[ $1 == *Multi-Config ]]; then
    game=Debug/game
fi

builds_game_with_far() {
    succeeds build
    prints "$game" "AddedLater: id" "AlsoAddedLater: id" "Body: id" "Far: $1" "Light: glow" \
        "Outsider: id" "Secret: id" "Shown: id"
    builds_nothing
}

copy_project folders
succeeds configure_with_package -G "$1"
did_not_say Warning
builds_game_with_far id

step "an edit reaches a target whose reflgen_add is in another folder"
replace elsewhere/far.h "int id" "int distance"
builds_game_with_far distance

#!/usr/bin/env bash
# A target with Qt's AUTOMOC, where moc reads a generated header. Arguments: GENERATOR COMPILER
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

program=editor
if [[ $1 == *Multi-Config ]]; then
    program=Debug/editor
fi

copy_project automoc
CXX=$2 succeeds configure_with_package -G "$1"
succeeds build
prints $program Panel size

step "an edit, after which the build knows what moc has read"
replace theme.h size scale
succeeds build
prints $program Panel scale
builds_nothing

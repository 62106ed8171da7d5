#!/usr/bin/env bash
# An installed format reaches a program that only calls load and save, with either runtime.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

copy_project formats
succeeds configure_with_package -G Ninja
succeeds build
printf 'title: no\nautosave: 90s\n' >settings.yml
for program in with_static with_shared; do
    prints $program 'title = "no"' 'autosave = "90s"' \
        'settings.msgpack: no format has the extension ".msgpack"; link ReflGen::msgpack'
done

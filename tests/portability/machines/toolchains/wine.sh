#!/usr/bin/env bash
# Runs a program that MinGW built, with its compiler's DLLs and a Wine prefix of its own.
set -euo pipefail
WINEPREFIX=$(cd "$(dirname "$0")/../../../.." && pwd)/build/wine-prefix
WINEPATH=
for library in libstdc++-6.dll libwinpthread-1.dll; do
    WINEPATH+="$(dirname "$(realpath "$(x86_64-w64-mingw32-g++-posix -print-file-name=$library)")");"
done
# Without UTF-8, Wine cannot store a file's name. The overrides stop it from asking to download .NET.
export WINEPREFIX WINEPATH LC_ALL=C.UTF-8 WINEDEBUG=${WINEDEBUG:--all}
export WINEDLLOVERRIDES="mscoree,mshtml=;${WINEDLLOVERRIDES:-}"
exec wine "$@"

#!/usr/bin/env bash
# Each header in inputs/bad must fail with the message beside it, and write nothing.
# usage: bad_headers.sh REFLGEN [--update]
set -euo pipefail
reflgen=$1
output=$(mktemp -d)
trap 'rm -rf "$output"' EXIT
cd "$(dirname "${BASH_SOURCE[0]}")/inputs/bad"

failed=0
for header in *.h; do
    status=0
    message=$("$reflgen" generate "$header" -o "$output" 2>&1) || status=$?
    if [[ ${2:-} == --update ]]; then
        echo "$message" >"${header%.h}.expected"
    fi
    if ((status != 1)) || [[ -n $(ls -A "$output") ]]; then
        echo "$header: exit status $status, and wrote: $(ls -A "$output")"
        failed=1
    fi
    diff -u "${header%.h}.expected" - <<<"$message" || failed=1
done
exit $failed

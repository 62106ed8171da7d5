#!/usr/bin/env bash
# run.sh FOLDER SECONDS [TARGET...]: fuzzes with the programs in FOLDER, which also keeps the inputs
# that were found useful, and those that failed. For SECONDS, "replay" is a short run from the seeds
# alone, with a fixed seed.
set -euo pipefail
folder=$1 seconds=$2
shift 2
if [[ ! $seconds =~ ^([1-9][0-9]*|replay)$ ]]; then
    echo "fuzz: '$seconds' is not a number of seconds" >&2
    exit 2
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$folder/make_fuzz_seeds" "$work/seeds"
mapfile -t known < <(ls "$work/seeds")

for target in "${@:-${known[@]}}"; do
    seeds=$work/seeds/$target
    if [[ ! -d $seeds ]]; then
        echo "fuzz: there is no target '$target'. There are: ${known[*]}" >&2
        exit 2
    fi
    if [[ $seconds == replay ]]; then
        corpus=$work/corpus
        limits=(-seed=1 "-runs=$(($(find "$seeds" -type f | wc -l) + 200))")
    else
        corpus=$folder/corpus/$target
        limits=("-max_total_time=$seconds")
    fi
    mkdir -p "$corpus" "$folder/failures"
    echo "fuzz: $target"
    "$folder/reflgen_fuzz" "--$target" "${limits[@]}" -max_len=16384 -timeout=20 \
        -malloc_limit_mb=64 "-artifact_prefix=$folder/failures/$target-" "$corpus" "$seeds"
done

"""Reads old data with new types and new data with old, in every format, and holds the values that
arrive against expectation.py. `reflgen conform` must pass exactly where all of them arrive whole.

usage: evolution_test.py SEED HEADER_FOLDER REFLGEN BEFORE_PROGRAM AFTER_PROGRAM
"""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from changes import make_cases
from expectation import Expectation

seed, header_folder, reflgen, *programs = sys.argv[1:]
ALL = {"json", "bin", "yaml", "toml", "msgpack"}
SIDES = dict(zip(("before", "after"), programs))


def run_side(side, jobs, folder):
    (folder / "jobs.json").write_text(json.dumps(jobs))
    return json.loads(subprocess.run([SIDES[side], folder / "jobs.json"], check=True, stdout=subprocess.PIPE).stdout)


def write_locks(side, cases, folder):
    """One scan for all cases is much quicker than one for each, so its lock is cut up."""
    header = Path(header_folder, f"{side}.hpp")
    lock = json.loads(subprocess.run([reflgen, "model", "--lock", header], check=True, stdout=subprocess.PIPE).stdout)
    for case in cases:
        scope = case.before.scope
        types = {key: entry for key, entry in lock["types"].items() if key.startswith(scope + "::")}
        (folder / f"{scope}.{side}.lock").write_text(json.dumps({**lock, "types": types}, indent=1))


def fault_in(outcome, expected, extension):
    if expected.is_refused or (expected.is_other_root and extension == "bin"):
        return None if "error" in outcome else "it should have been refused"
    if "error" in outcome:
        return "it should have loaded"
    if expected.value != outcome["value"]:
        return f"expected {expected.value}"
    if expected.is_warned != (outcome["warnings"] > 0):
        return "expected a warning" if expected.is_warned else "expected no warning"
    return None


def load_across(saving, loading, cases, folder):
    """Returns the faults, and the scopes of the cases in which something did not arrive whole."""
    saves, loads, checks, broken = [], [], [], set()
    for case in cases:
        for old in getattr(case, saving).classes():
            new = getattr(case, loading).find(old.role)
            if new is None:
                broken.add(old.scope)
                continue
            for value in old.samples():
                # TOML leaves a null out, and its numbers are i64.
                fits_toml = not re.search(r"null|\d{19}", json.dumps(value))
                for extension in sorted(ALL if fits_toml else ALL - {"toml"}):
                    expected = Expectation(value, old, new, has_untyped_scalars=extension == "yaml")
                    if not expected.is_whole():
                        broken.add(old.scope)
                    file = str(folder / f"{saving}{len(saves)}.{extension}")
                    saves.append({"type": old.name, "file": file, "value": value})
                    loads.append({"type": new.name, "file": file})
                    checks.append((f"{old.name} ({case.title}), {saving} to {loading}, {extension}: {value}",
                                   expected, extension))
    faults = []
    for (title, expected, extension), saved, loaded in zip(
            checks, run_side(saving, saves, folder), run_side(loading, loads, folder), strict=True):
        if "error" in saved:
            faults.append(f"{title}\n  was not saved: {saved['error']}")
        elif fault := fault_in(loaded, expected, extension):
            faults.append(f"{title}\n  {fault}\n  got {loaded}")
    print(f"{saving} to {loading}: {len(checks)} files; {len(broken)} of {len(cases)} changes break data")
    if not 0 < len(broken) < len(cases):
        faults.append("the cases must have both outcomes")
    return faults, broken


def conform_faults(saving, loading, cases, broken, folder):
    for case in cases:
        scope = case.before.scope
        run = subprocess.run([reflgen, "conform", folder / f"{scope}.{saving}.lock", folder / f"{scope}.{loading}.lock"],
                             capture_output=True, text=True, check=False)
        if run.returncode != int(scope in broken):
            yield f"{scope} ({case.title}), {saving} to {loading}: conform exits with {run.returncode}\n{run.stderr}"


def main():
    cases = make_cases(int(seed))
    faults = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for side in SIDES:
            write_locks(side, cases, folder)
        for saving, loading in (("before", "after"), ("after", "before")):
            load_faults, broken = load_across(saving, loading, cases, folder)
            faults += load_faults + list(conform_faults(saving, loading, cases, broken, folder))
    print(*faults, sep="\n")
    return 1 if faults else 0


sys.exit(main())

#!/usr/bin/env python3
"""Runs clang-tidy on every source file of a build, or on those under the given paths.

clang-tidy spends most of its time parsing the standard headers, so files that have the same flags and
the same .clang-tidy are checked as one. So are all targets that have a .clang-tidy of their own,
with all their include paths and definitions. They are joined, not included, since some checks see
only the main file. Files whose private names clash are put in separate units. A file with a finding
is checked again alone, and that verdict counts.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

CLANG = ["clang++-19", "-fsyntax-only", "-ferror-limit=0"]
# Older ones match every check against the system's headers too, which takes five times as long.
CLANG_TIDY = ["clang-tidy-22", "--quiet"]

# A macro directive makes readability-duplicate-include forget the includes before it.
SEPARATOR = "\n#define REFLGEN_NEXT_FILE\n#undef REFLGEN_NEXT_FILE\n"
INCLUDE = re.compile(r'^#include "(.*)"', re.MULTILINE)
MACRO = re.compile(r"^#\s*define", re.MULTILINE)
BORROWED_NAME = re.compile(r"^(?:using [\w:]*::|namespace (?=\w+ =))(\w+)", re.MULTILINE)
COMMENT_OR_STRING = re.compile(r'//.*|"(?:\\.|[^"\\\n])*"')
DIAGNOSTIC_START = re.compile(r"^(?=\S.*: (?:fatal error|error|warning): )", re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    """Files under one .clang-tidy, and how to compile them."""

    files: tuple[Path, ...]
    flags: tuple[str, ...]
    directory: str

    def alone(self, file: Path) -> "Unit":
        return replace(self, files=(file,))

    def run(self, command: list[str]) -> str:
        """Returns what the command printed if it failed, and else nothing."""
        # Each file must still find the headers beside it.
        folders = dict.fromkeys(f"-iquote{file.parent}" for file in self.files)
        done = subprocess.run([*command, *folders, *self.flags], cwd=self.directory, check=False,
                              errors="replace", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if done.returncode == 0:
            return ""
        return done.stdout or f"{command[0]} ended with status {done.returncode}\n"


@dataclass(frozen=True)
class Joined:
    """A unit as one file. An overlay shows it beside its first part, under their .clang-tidy."""

    path: Path
    contents: Path
    overlay: Path
    file_of_line: list[Path]

    def files_named_in(self, diagnostic: str) -> list[Path]:
        lines = re.findall(rf"{re.escape(self.path.name)}:(\d+):\d+", diagnostic)
        return [self.file_of_line[int(line) - 1] for line in lines]


@contextmanager
def join(unit: Unit) -> Iterator[Joined]:
    texts = [file.read_text("utf-8") + SEPARATOR for file in unit.files]
    path = unit.files[0].with_name("joined-sources.cpp")
    with tempfile.TemporaryDirectory() as scratch:
        contents, overlay = Path(scratch, path.name), Path(scratch, "overlay.json")
        contents.write_text("".join(texts), "utf-8")
        root = {"type": "file", "name": str(path), "external-contents": str(contents)}
        overlay.write_text(json.dumps({"version": 0, "use-external-names": False, "roots": [root]}))
        owners = [file for file, text in zip(unit.files, texts) for _ in range(text.count("\n"))]
        yield Joined(path, contents, overlay, owners)


def diagnostics(output: str) -> list[str]:
    """Each with its notes."""
    return DIAGNOSTIC_START.split(output)[1:]


def split_at_clashes(unit: Unit) -> list[Unit]:
    """Parts of the unit that compile when joined, or are single files."""
    if len(unit.files) == 1:
        return [unit]
    with join(unit) as joined:
        errors = unit.run([*CLANG, str(joined.contents)])
    if not errors:
        return [unit]
    named = (joined.files_named_in(error) for error in diagnostics(errors))
    latecomers = {max(files, key=unit.files.index) for files in named if files}
    kept = tuple(file for file in unit.files if file not in latecomers)
    moved = tuple(file for file in unit.files if file in latecomers)
    if not kept or not moved:
        # The errors blame no one file. Folders are the next likeliest to agree within.
        folders = dict.fromkeys(file.parent for file in unit.files)
        if len(folders) == 1:
            return [unit.alone(file) for file in unit.files]
        groups = (tuple(file for file in unit.files if file.parent == folder) for folder in folders)
        return [part for files in groups for part in split_at_clashes(replace(unit, files=files))]
    halves = (replace(unit, files=files) for files in (kept, moved))
    return [part for half in halves for part in split_at_clashes(half)]


def findings(unit: Unit) -> list[str]:
    if len(unit.files) == 1:
        output = unit.run([*CLANG_TIDY, str(unit.files[0]), "--"])
        return diagnostics(output) or ([output] if output else [])
    with join(unit) as joined:
        output = unit.run([*CLANG_TIDY, f"--vfsoverlay={joined.overlay}", str(joined.path), "--"])
    found = diagnostics(output)
    if output and not found:
        return [finding for file in unit.files for finding in findings(unit.alone(file))]
    in_headers = [finding for finding in found if not joined.files_named_in(finding)]
    suspects = sorted({file for finding in found for file in joined.files_named_in(finding)})
    return in_headers + [finding for file in suspects for finding in findings(unit.alone(file))]


def flags_of(command: str) -> tuple[str, ...]:
    """CMake's command is: COMPILER FLAG... -o OBJECT -c SOURCE"""
    words = shlex.split(command)
    flags = [word for word in words[1:words.index("-o")] if not word.startswith("-O")]
    # Clang cannot read GCC's precompiled headers, and reads their text instead. Catch2 2 uses
    # __COUNTER__, which Clang 22 takes for an extension.
    return (*flags, "-Wno-ignored-gch", "-Wno-unknown-warning-option", "-Wno-c2y-extensions")


def must_stay_alone(file: Path) -> bool:
    """A macro would change the files after it. They could also use a name that this file borrows
    with `using` or a namespace alias, and so hide that it does not. From `main`, one check follows
    every path through the functions whose bodies it sees, which can take hours."""
    code = COMMENT_OR_STRING.sub("", file.read_text("utf-8"))
    return file.name == "main.cpp" or MACRO.search(code) is not None or any(
        not re.search(rf"(?<!::)(?<!->)(?<![.\w]){name[1]}\b", code[name.end():])
        for name in BORROWED_NAME.finditer(code))


def nearest_config(file: Path) -> Path:
    return next(folder for folder in file.parents if (folder / ".clang-tidy").exists())


def sources_in(file: Path) -> list[Path]:
    """Those that one of CMake's unity files includes, or else the file itself."""
    if file.parent.name != "Unity":
        return [file]
    return [Path(name) for name in INCLUDE.findall(file.read_text("utf-8"))]


def split_flags(flags: tuple[str, ...]) -> tuple[tuple[str, ...], list[str]]:
    """Those that files must agree on, and the include paths and definitions, which add up."""
    words = re.sub(r"(^|\0)-isystem\0", r"\1-isystem", "\0".join(flags)).split("\0")
    adding = [word for word in words if word.startswith(("-I", "-isystem", "-iquote", "-D"))]
    return tuple(word for word in words if word not in adding), adding


def read_units(build: Path, paths: list[Path]) -> list[Unit]:
    Key = tuple[Path, tuple[str, ...], str]
    groups: dict[Key, dict[Path, None]] = defaultdict(dict)
    added_flags: dict[Key, dict[str, None]] = defaultdict(dict)
    for entry in json.loads((build / "compile_commands.json").read_text("utf-8")):
        for file in sources_in(Path(entry["file"])):
            real = file.resolve()
            if real.is_relative_to(build) or not any(map(real.is_relative_to, paths)):
                continue
            config = nearest_config(file)
            flags = flags_of(entry["command"])
            flags, added = (flags, []) if build.is_relative_to(config) else split_flags(flags)
            key = file if must_stay_alone(file) else config, flags, entry["directory"]
            groups[key][file] = None
            added_flags[key].update(dict.fromkeys(added))
    units = [Unit(tuple(files), (*added_flags[key], *key[1]), key[2]) for key, files in groups.items()]
    # The longest first, so that no core waits at the end.
    return sorted(units, key=lambda unit: -len(unit.files))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with compile_commands.json")
    parser.add_argument("paths", type=Path, nargs="*", default=[Path()], help="files or folders")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()

    units = read_units(arguments.build.resolve(), [path.resolve() for path in arguments.paths])
    if not units:
        parser.error("the build compiles no file there")
    with ThreadPoolExecutor(arguments.jobs) as pool:
        parts = [part for split in pool.map(split_at_clashes, units) for part in split]
        parts.sort(key=lambda part: -len(part.files))
        texts = [text for texts in pool.map(findings, parts) for text in texts]
    # A header's finding comes from each unit that includes it.
    found = {text.partition("\n")[0]: text for text in texts}
    print(*found.values(), sep="", end="")
    files = sum(len(part.files) for part in parts)
    print(f"clang-tidy: {len(found)} findings in {files} files, checked as {len(parts)} units")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())

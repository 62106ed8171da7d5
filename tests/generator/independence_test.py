"""A header's output depends on that header and its includes alone.

Random projects try every way in which one header could reach another. Each is scanned together, in
two orders, and after edits with a cache. Every output must be what the header gives by itself.
Arguments: REFLGEN [FIRST_SEED [COUNT]]
"""
import random
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

REFLGEN = sys.argv[1]
FIRST_SEED, COUNT = map(int, sys.argv[2:] + ["1", "5"][len(sys.argv) - 2:])
SHARED, HEADERS = 5, 7

PRELUDE = """#pragma once
#include <reflgen/annotations.hpp>
using Id = short;
namespace wide { using Id = double; }
namespace game {}
template <class T> struct Storage { using Type = float; };
struct Tag;
"""

# Each changes what the fields below mean, for all that is read after it.
EFFECTS = [
    "#define MODE_{k}",
    "#undef MODE_{k}",
    "#undef FROM_FLAG",
    "#ifdef MODE_{k}\n#define DERIVED_{k}\n#endif",
    "#ifdef GUARD_{guard}\n#define DERIVED_{k}\n#endif",
    "#if __GNUC__ >= 10\n#define DERIVED_{k}\n#endif",
    "#pragma pack({pack})",
    "#pragma push_macro(\"FROM_FLAG\")\n#undef FROM_FLAG",
    "namespace game {{ using wide::Id; }}",
    "#ifndef SPECIAL\n#define SPECIAL\ntemplate <> struct Storage<Tag> {{ using Type = long; }};\n#endif",
    "#include <cstdint>",
    "#include <climits>",
]

FIELDS = [
    "#pragma pop_macro(\"FROM_FLAG\")",
    "#ifdef MODE_{k}\nint mode_{n};\n#endif",
    "#ifdef DERIVED_{k}\nint derived_{n};\n#endif",
    "#ifdef FROM_FLAG\nint flag_{n};\n#endif",
    "#if defined(INT8_MAX) || defined(CHAR_BIT)\nint standard_{n};\n#endif",
    "#ifdef SPECIAL\nStorage<Tag>::Type stored_{n};\n#endif",
    "Id id_{n};",
    "int packed_{n}[sizeof(Probe)];",
    "int counted_{n}[__COUNTER__ + 1];",
]


def fill(template, dice, number=0):
    guard = dice.choice([f"s{dice.randrange(SHARED)}", f"h{dice.randrange(HEADERS)}"])
    return template.format(k=dice.randrange(3), pack=dice.choice([1, 2, 8]), guard=guard, n=number)


def make_file(name, dice):
    number, is_annotated = int(name[1:]), name[0] == "h"
    # Few choices, so that many files begin alike.
    earlier = [f"s{index}" for index in range(SHARED if is_annotated else number)]
    earlier += [f"h{index}" for index in range(number) if is_annotated and dice.random() < 0.3]
    lines = ['#include "prelude.h"'] + [f'#include "{other}.h"' for other in earlier if dice.random() < 0.5]
    for _ in range(dice.randrange(3)):
        lines.insert(dice.randint(1, len(lines)) if dice.random() < 0.3 else len(lines),
                     fill(dice.choice(EFFECTS), dice))
    if is_annotated:
        fields = "\n".join(fill(dice.choice(FIELDS), dice, index) for index in range(6))
        lines.append(f"namespace game {{ STRUCT(T{number}) {{\nstruct Probe {{ char c; double d; }};\n{fields}\n}}; }}")
    text = "\n".join(lines) + "\n"
    guard = dice.choice(["once", "macro"] if is_annotated else ["once", "macro", "none"])
    if guard == "macro":
        return f"#ifndef GUARD_{name}\n#define GUARD_{name}\n{text}#endif\n"
    return "#pragma once\n" + text if guard == "once" else text


class Independence(unittest.TestCase):
    def generate(self, headers, *options):
        """Returns each header's output, with the types of its fields."""
        subprocess.run([REFLGEN, "generate", *headers, "-o", "out", "--templates", ".", *options, *self.flags],
                       cwd=self.folder, check=True)
        return {header: [(self.folder / "out" / header).with_suffix(ending).read_text()
                         for ending in (".txt", ".gen.cpp", ".gen.hpp")] for header in headers}

    def check_project(self, dice):
        headers = [f"h{index}.h" for index in range(HEADERS)]
        names = [f"s{index}" for index in range(SHARED)] + [header[:-2] for header in headers]
        (self.folder / "prelude.h").write_text(PRELUDE)
        (self.folder / "header.txt.mustache").write_text("{{#classes}}{{#fields}}{{name}}:{{type}} {{/fields}}{{/classes}}")
        self.flags = dice.choice([[], ["--compiler", "g++"]]) + ["--", "-DFROM_FLAG"]
        self.flags += dice.choice([[], ["-include", "s1.h"]])
        for edited in (names, dice.sample(names, 2)):
            for name in edited:
                (self.folder / f"{name}.h").write_text(make_file(name, dice))
            alone = {header: self.generate([header])[header] for header in headers}
            self.assertGreater(len({outputs[0] for outputs in alone.values()}), 1)
            for options in ([], ["--state", "state"]):
                for header, outputs in self.generate(dice.sample(headers, HEADERS), *options).items():
                    self.assertEqual(outputs, alone[header], header)

    def test_random_projects(self):
        for seed in range(FIRST_SEED, FIRST_SEED + COUNT):
            with self.subTest(seed=seed), tempfile.TemporaryDirectory() as folder:
                self.folder = Path(folder)
                self.check_project(random.Random(seed))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])

"""usage: make_headers.py SEED FOLDER. Writes before.hpp and after.hpp."""
import sys
from pathlib import Path

from changes import make_cases

INCLUDES = ["reflgen/annotations.hpp", "reflgen/object.hpp", "reflgen/ptr.hpp", "reflgen/value.hpp", "array",
            "chrono", "cstdint", "deque", "filesystem", "map", "memory", "optional", "set", "string", "tuple",
            "variant", "vector"]

cases = make_cases(int(sys.argv[1]))
for side in ("before", "after"):
    text = "#pragma once\n" + "".join(f"#include <{name}>\n" for name in INCLUDES)
    text += "".join(f"\n// {case.title}\n{getattr(case, side).definition()}" for case in cases)
    Path(sys.argv[2], f"{side}.hpp").write_text(text, encoding="utf-8")

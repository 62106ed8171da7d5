"""Piccolo's sample files, through the data tool."""
import collections
import json
import os
import re
import struct
import sys
import unittest
from pathlib import Path

from harness import ToolTest, read

FOLDER = Path(os.environ.get("REFLGEN_PICCOLO_DIR", "")).absolute()
MISSPELT_KEYS = {("floor.object.json", "rotate"): 1, ("stairs.object.json", "rotate"): 8,
                 ("wall.object.json", "rotate"): 1}


def samples():
    return [line.split("\t") for line in (FOLDER / "types.tsv").read_text().splitlines()]


def normalized(value):
    """With numbers as 32-bit floats, Piccolo's empty pointer as null, and no stray keys."""
    if value == {"$typeName": "", "$context": None}:
        return None
    if isinstance(value, dict):
        stray = "transform" if "definition" in value else "rotate"
        return {key: normalized(member) for key, member in value.items() if key != stray}
    if isinstance(value, list):
        return [normalized(element) for element in value]
    return struct.unpack("f", struct.pack("f", value))[0] if isinstance(value, float) else value


def without_unused_fields(members):
    """Binary holds these fields of the sandbox's, which JSON leaves out while they are at their defaults."""
    unused = (("id", ""), ("parent", ""), ("overrides", {}), ("is_trigger", False))
    return {key: value for key, value in members.items() if (key, value) not in unused}


class Samples(ToolTest):
    def test_they_go_to_binary_and_back_with_the_values_that_piccolo_writes(self):
        self.assertEqual(len(samples()), 22)
        kept = collections.Counter()
        for path, type_name in samples():
            with self.subTest(path):
                said = self.convert(type_name, FOLDER / "asset" / path, "a.bin").stderr
                self.assertNotIn("dropped", said)
                said = self.convert(type_name, "a.bin", "back.json").stderr
                kept.update((Path(path).name, key) for key in re.findall(r'unknown key "(\w+)"', said))
                self.convert(type_name, FOLDER / "asset" / path, "direct.json")
                back = read("back.json")
                self.assertTrue(back == read("direct.json"))
                self.assertTrue(back == json.loads(self.dump("a.bin").stdout, object_hook=without_unused_fields))
                expected = read(FOLDER / "written" / path)
                if type_name == "SkeletonData":
                    expected["root_index"] = 0  # Piccolo writes uninitialised memory.
                self.assertTrue(normalized(back) == normalized(expected))
        self.assertEqual(kept, MISSPELT_KEYS)

    def test_they_pass_the_schema_which_lets_their_types_keep_stray_keys(self):
        for path, type_name in samples():
            with self.subTest(path):
                self.validator(type_name).validate(read(FOLDER / "asset" / path))
        self.assertFalse(self.validator("LevelRes").is_valid({"gravity": {"w": 1}}))


if __name__ == "__main__":
    if not os.environ.get("REFLGEN_PICCOLO_DIR"):
        print("Skipped: set REFLGEN_PICCOLO_DIR to the folder of Piccolo's samples.")
        sys.exit(77)
    unittest.main()

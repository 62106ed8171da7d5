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
STRAY_KEYS = {("1-1.level.json", "transform"): 1, ("floor.object.json", "rotate"): 1,
              ("stairs.object.json", "rotate"): 8, ("wall.object.json", "rotate"): 1}


def samples():
    return [line.split("\t") for line in (FOLDER / "types.tsv").read_text().splitlines()]


def normalized(value):
    """With numbers as 32-bit floats, and Piccolo's empty pointer as null."""
    if value == {"$typeName": "", "$context": None}:
        return None
    if isinstance(value, dict):
        return {key: normalized(member) for key, member in value.items()}
    if isinstance(value, list):
        return [normalized(element) for element in value]
    return struct.unpack("f", struct.pack("f", value))[0] if isinstance(value, float) else value


class Samples(ToolTest):
    def test_they_go_to_binary_and_back_with_the_values_that_piccolo_writes(self):
        self.assertEqual(len(samples()), 22)
        dropped = collections.Counter()
        for path, type_name in samples():
            with self.subTest(path):
                said = self.convert(type_name, FOLDER / "asset" / path, "a.bin").stderr
                dropped.update((Path(path).name, key)
                               for key in re.findall(r'unknown key "(\w+)".*\(dropped\)', said))
                self.assertEqual(self.convert(type_name, "a.bin", "back.json").stderr, "")
                self.convert(type_name, FOLDER / "asset" / path, "direct.json")
                back = read("back.json")
                self.assertTrue(back == read("direct.json"))
                self.assertTrue(back == json.loads(self.dump("a.bin").stdout))
                expected = read(FOLDER / "written" / path)
                if type_name == "SkeletonData":
                    expected["root_index"] = 0  # Piccolo writes uninitialised memory.
                self.assertTrue(normalized(back) == normalized(expected))
        self.assertEqual(dropped, STRAY_KEYS)

    def test_only_their_stray_keys_break_the_schema(self):
        stray = collections.Counter()
        for path, type_name in samples():
            for error in self.validator(type_name).iter_errors(read(FOLDER / "asset" / path)):
                self.assertEqual(error.validator, "additionalProperties", f"{path}: {error.message}")
                stray.update((Path(path).name, key)
                             for key in error.instance.keys() - error.schema["properties"].keys())
        self.assertEqual(stray, STRAY_KEYS)


if __name__ == "__main__":
    if not os.environ.get("REFLGEN_PICCOLO_DIR"):
        print("Skipped: set REFLGEN_PICCOLO_DIR to the folder of Piccolo's samples.")
        sys.exit(77)
    unittest.main()

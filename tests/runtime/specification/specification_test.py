"""The samples of the binary format mean what docs/binary-format.md says."""

import json
import unittest
from decimal import Decimal
from pathlib import Path

from format_1 import read_message, split_file

SAMPLES = Path(__file__).parent.parent / "golden" / "format_1"


def exact(value):
    """Makes the order of keys count, and tells true from 1."""
    if isinstance(value, dict):
        return "object", [(key, exact(member)) for key, member in value.items()]
    if isinstance(value, list):
        return [exact(element) for element in value]
    return isinstance(value, bool), value


class Format1(unittest.TestCase):
    maxDiff = None

    def test_files_stand_for_their_json(self):
        expected = json.loads((SAMPLES / "everything.json").read_text("utf-8"), parse_float=Decimal)
        expected["delay"] = "1500ms"  # That release wrote JSON with no unit.
        for name in "everything.bin", "everything_with_masks.bin":
            with self.subTest(name):
                value = read_message(*split_file((SAMPLES / name).read_bytes()))
                self.assertEqual(exact(value), exact(expected))

    def test_a_file_of_version_2_has_further_objects(self):
        chain = SAMPLES.with_name("format_2") / "chain"
        value = read_message(*split_file(chain.with_suffix(".bin").read_bytes()))
        self.assertEqual(exact(value), exact(json.loads(chain.with_suffix(".json").read_text("utf-8"))))
        self.assertIn("$objects", value["head"])

    def test_a_message_is_read_by_its_schema(self):
        no_message, types = split_file((SAMPLES / "points.schema").read_bytes())
        self.assertEqual(no_message, b"")
        value = read_message((SAMPLES / "points.message").read_bytes(), types)
        self.assertEqual(value, [{"x": 1.5, "y": -2}])


if __name__ == "__main__":
    unittest.main()

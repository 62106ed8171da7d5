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
        for name in "everything.bin", "everything_with_masks.bin":
            with self.subTest(name):
                value = read_message(*split_file((SAMPLES / name).read_bytes()))
                self.assertEqual(exact(value), exact(expected))

    def test_a_message_is_read_by_its_schema(self):
        no_message, types = split_file((SAMPLES / "points.schema").read_bytes())
        self.assertEqual(no_message, b"")
        value = read_message((SAMPLES / "points.message").read_bytes(), types)
        self.assertEqual(value, [{"x": 1.5, "y": -2}])


if __name__ == "__main__":
    unittest.main()

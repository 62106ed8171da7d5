"""The JSON Schema of types that have words, compared with our own reader."""
import unittest

from harness import ToolTest, read, write

TILES = {"type": "tilelayer", "data": [1]}

# For each type: documents that load with no warning, and documents that do not.
CASES = {
    "unions::Drawing": (
        [{"shapes": [{"radius": 1, "type": "Circle"}, {"type": "box", "more": 1}, {"type": "Round"}], "id": 7},
         {"id": "seven", "shapes": [{"$typeName": "unions::Box", "$context": {}}]}],
        [{"id": True}, {"shapes": [{}]}, {"shapes": [{"type": "Star"}]}, {"shapes": [{"type": "Circle", "side": 1}]}]),
    "unions::Event": (
        [{"items": [{"$type": "i32", "data": 1}, {"$type": "monostate"}]}],
        [{"items": [{"$type": "i32"}]}, {"items": [{"$type": "i32", "data": "x"}]}]),
    "unions::Loose": ([{"items": [True, 1.5, "Low", [1], {"index": 1}]}], [{"items": [{}]}, {"items": [None]}]),
    "unions::Group": (
        [{"type": "group", "layers": [TILES, None, {"type": "group", "layers": [TILES]}]}],
        [TILES, {"layers": [{"data": []}]}, {"layers": [{"type": "group", "data": []}]}]),
    "unions::Layer": ([TILES, {"name": "a"}, {"type": "Note", "$id": "a", "$version": "1.0"}],
                      [{"type": "Star"}, {"type": "group", "data": []}, {"type": "Note", "$id": 1}]),
    "unions::Schema": ([{"$ref": "#", "$defs": {"a": {"$ref": "#"}}}], [{"$ref": 1}]),
    "unions::Shared": (
        [{"active": {"$ref": 1}, "layers": [{"$id": 1, "$context": TILES}]}],
        [{"layers": [{"$id": 1, "$context": {"type": "group", "data": []}}]}]),
    "unions::Ping": ([{"kind": "Ping", "body": {"$version": 1}}], [{"kind": "Pong", "body": {"$version": 1}}]),
    "spelled::Vec": ([[1, 2, 3], [1, 2], {"x": 1}], [[1], [1, 2, 3, 4], [1, "two"]]),
    "spelled::Numbers": ([{"mode": 4, "sides": {"1": [0]}}, {"mode": "Points"}], [{"mode": -1}, {"mode": "Lines"}]),
    "spelled::Pin": ([{"x": 1, "name": "a", "other": []}], [{}, {"x": "one"}]),
    "spelled::Theme": ([{"text": "12", "secret": 1}], [{"text": {"r": 1}}]),
    "spelled::Camera": ([{"fov": 30, "at": {"x": 1}}], [{"fov": "wide"}, {"half": 1}]),
    "built::Ticket": ([{"number": 1, "seat": {"row": 2}}], [{"seat": {"row": "two"}}]),
    "foreign::Standard": ([{"wide": "é", "born": "2000-01-01T00:00:00Z", "phase": [1, 2]}], [{"born": 1}, {"phase": [1]}]),
}


class Words(ToolTest):
    def test_the_schema_and_the_reader_accept_good_data_and_reject_bad(self):
        for name, (good, bad) in CASES.items():
            validator = self.validator(name)
            for index, document in enumerate(good + bad):
                with self.subTest(type=name, document=document):
                    write("in.json", document)
                    self.tool("validate", "--type", name, "in.json", status=0 if index < len(good) else 1)
                    self.assertEqual(validator.is_valid(document), index < len(good))

    def test_the_schema_accepts_what_comes_back_from_binary(self):
        for name, (good, _) in CASES.items():
            with self.subTest(type=name):
                write("in.json", good[0])
                self.convert(name, "in.json", "between.bin")
                self.convert(name, "between.bin", "out.json")
                self.validator(name).validate(read("out.json"))


if __name__ == "__main__":
    unittest.main()

"""The JSON Schema, judged by python3-jsonschema and compared with our own reader."""
import copy
import random
import re
import unittest

import jsonschema

from harness import ToolTest, read, write


def typed(name, content):
    return {"$typeName": name, "$context": content}


EMPTY = typed("", None)
POLYMORPHIC = ["game::Level", "Drawing"]

# For each type: documents that load with no warning, and documents that do not.
CASES = {
    "Scalars": (
        [{"flag": True, "letter": -128, "i8": 3.0, "u8": 255, "i64": -2**63, "u64": 2**64 - 1,
          "f32": 3.4028235e38, "f64": "-Infinity", "layer": "World|Ui", "weapon": "long sword"},
         {"f32": "NaN", "layer": " Sky | 8 ", "weapon": "Blade", "unfixed": -2},
         {"layer": "", "weapon": "7", "$schema": "x.json", "$version": 0}, {"layer": 7}],
        [[], None, {"flag": 1}, {"u8": 256}, {"u8": -1}, {"i8": 1.5}, {"u64": 2**64}, {"i8": "1"},
         {"f32": 3.5e38}, {"f32": "nan"}, {"f64": None}, {"layer": "World|"}, {"layer": "Ground"},
         {"weapon": "Sword"}, {"weapon": "Fist|Blade"}, {"unfixed": 4}, {"stray": 1},
         {"$version": 1}, typed("Scalars", {})]),
    "Standard": (
        [{"deque": [1], "list": ["a"], "bits": [True], "bytes": "AQI=", "grid": [[1, 2], [3, 4]],
          "label": "abc", "pair": [1, "a"], "tuple": [True, "Red", []], "set": [1, 2],
          "by_name": {"$$a": [1], "$schema": "x"}, "by_number": {"-1": None, "2": 0.5},
          "by_team": {"Red": {"x": 1}, "7": None}, "by_cell": [[[1, 2], True]],
          "repeats": [["a", 1], ["a", 2]], "choice": typed("list<game::Team>", ["Blue"]),
          "path": "a/b", "delay": 5},
         {"delay": "2 s", "by_cell": {}, "repeats": {"a": 1}, "by_number": [[1, None]]},
         {"choice": typed("Vector3", {"x": 1}), "by_number": {"1": EMPTY}},
         {"choice": {"$typeName": "i32"}, "by_team": {"Blue": typed("Vector3", {"y": 1})}}],
        [{"bytes": [1]}, {"bytes": "a b"}, {"grid": [[1, 2]]}, {"label": "abcd"}, {"pair": [1]},
         {"pair": ["a", 1]}, {"tuple": [True, "Red", [1]]}, {"by_number": {"one": 1}},
         {"by_team": {"Green": None}}, {"by_team": {"Red": {"$ref": 1}}}, {"by_cell": {"a": True}},
         {"set": [1, 1]}, {"delay": "2 weeks"}, {"choice": 1}, {"choice": {}}, {"choice": typed("f32", 1)},
         {"choice": typed("i32", "one")}, {"delay": 0.5}]),
    "game::Level": (
        [{"objects": [{"components": [typed("game::Light", {"power": 2}), None, EMPTY,
                                      typed("Group", {"parts": [typed("TrapDoor", {"width": 1})]})]}],
          "sky": typed("water::Source", {"flow": 1}), "settings": typed("game::Team", "Red")},
         {"sky": typed("Light", {})}, {"sky": typed("Lamp", {})}, {"sky": typed("game::Lamp", {})},
         {"sky": {"enabled": False}}, {"settings": typed("audio::Light", {"decibels": 1})}],
        [{"sky": 1}, {"sky": {"power": 1}}, {"sky": typed("Source", {})},
         {"sky": typed("Abstract", {})}, {"sky": typed("Vector3", {})}, {"sky": typed("Sun", {})},
         {"sky": typed("Door", {"power": 1})}, {"sky": typed("", {})}, {"sky": {"$context": {}}},
         {"settings": typed("Light", {})},
         {"settings": {"x": 1}}]),
    "Drawing": (
        [{"selected": {"$ref": 1}, "frame": typed("Shape", {"layer": 1}),
          "shapes": [{"$id": 1, **typed("Circle", {"radius": 2})}, {"$ref": 1}]}],
        [{"frame": {"$ref": 1}}, {"shapes": [{"$ref": "one"}]},
         {"shapes": [{"$id": 1, **typed("Circle", {"radius": "big"})}]}]),
    "Node": (
        [{"children": [{"$id": 1, "$context": {"children": [{"parent": {"$ref": 1}}]}}]}],
        [{"children": [{"children": [{"value": "x"}]}]}]),
    "NewSave": ([{"hp": 1}, {"life": 1}], [{"hp": 1, "health": 1}, {"hp": 1, "life": 1}]),
    "Account": ([{'user "id"': 1}], [{}, {'user "id"': 1, "cached": 1}]),
    "game::Keeper": ([{"anything": {"a": [None]}}], [{"known": "x"}, {"$typeName": "Keeper"}]),
    "Packed": ([{"level": 7, "offset": -8}, {"offset": 7}],
               [{"level": 8}, {"offset": -9}, {"offset": 8}]),
    "Rings": ([{"floats": [{"slots": [{"value": 1}, {}], "mode": "Stop"}], "sided": {"x": 1}}],
              [{"floats": [{"slots": [{}]}]}, {"sided": {"w": 1}}]),
    "Sprite": ([{"label": "a", "corners": [{"x": 1}], "passes": ["Additive"],
                 "shadow": {"shadow": None}}], [{"passes": ["Multiply"]}]),
    "Material": ([{"warp": [{}, {}, {"z": 1}], "slots": {"a": {"tint": {"x": 0}}}}],
                 [{"warp": []}]),
    "Giver": (
        [{"name": "a", "tags": "c++ (fast)|Loud", "odd": {"odd": 1}, "reward": typed("i32", 1)},
         {"name": "a", "reward": typed("", None)},
         {"title": "a", "tags": "Swift", "reward": {"$id": 1, "$context": typed("Vector3", {})}}],
        [{}, {"name": "a", "tags": "cc fast"}, {"name": "a", "odd": {"odd": "x"}},
         {"name": "a", "reward": 1}, {"name": "a", "prices": {"-1": 1}}]),
    "Turn": ([{"degrees": 90}, {"$version": 1, "degrees": 90}, {"$version": 2, "radians": 1}],
             [{"$version": 3}, {"$version": 2, "degrees": 90}]),
    "Heir": ([{"$version": 1, "$version:quest::Fixed": 3, "fixed": 1}],
             [{"$version": 1}, {"$version:quest::Fixed": 3},
              {"$version": 1, "$version:quest::Fixed": 2}]),
}


def places(value):
    """Each container in the value, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
    for key in keys:
        yield value, key
        yield from places(value[key])


def mutated(document, dice):
    document = copy.deepcopy(document)
    holder, key = dice.choice(list(places(document)))
    other_holder, other_key = dice.choice(list(places(document)))
    if dice.random() < 0.2:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(dice.choice(
            [other_holder[other_key], None, True, -1, 300, 0.5, "", "Red", [], {}, EMPTY]))
    return document


class Schema(ToolTest):
    def problems(self, type_name, documents):
        """What our reader says of each document."""
        for index, document in enumerate(documents):
            write(f"{type_name}/{index}.json", document)
        said = self.tool("validate", "--type", type_name, type_name, status=(0, 1)).stderr
        problems = [""] * len(documents)
        for index, problem in re.findall(r"^\S+/(\d+)\.json\S* error: (.*)", said, re.MULTILINE):
            problems[int(index)] += problem
        return problems

    def test_it_and_the_reader_accept_good_data_and_reject_bad(self):
        for name, (good, bad) in CASES.items():
            validator = self.validator(name)
            problems = self.problems(name, good + bad)
            for index, document in enumerate(good + bad):
                with self.subTest(type=name, document=document, reader=problems[index]):
                    self.assertEqual(problems[index] == "", index < len(good))
                    self.assertEqual(validator.is_valid(document), index < len(good))

    def test_it_agrees_with_the_reader_on_random_changes(self):
        # What takes more than the shape of one value to know.
        beyond_a_schema = re.compile(r'no object has the "\$id"|not base64')
        dice = random.Random(4)
        for name in ["Scalars", "Standard", "game::Level", "Drawing", "Node", "Sprite", "Giver"]:
            validator = self.validator(name)
            documents = [mutated(CASES[name][0][0], dice) for _ in range(100)]
            for document, problem in zip(documents, self.problems(name, documents)):
                is_empty_pointee = problem == "" and {} in [holder[key] for holder, key in places(document)]
                if not beyond_a_schema.search(problem) and not (is_empty_pointee and name in POLYMORPHIC):
                    with self.subTest(type=name, document=document, reader=problem):
                        self.assertEqual(validator.is_valid(document), problem == "")

    def test_it_accepts_what_the_writer_writes(self):
        for name, (good, _) in CASES.items():
            write("in.json", good[0])
            self.convert(name, "in.json", "out.json")
            self.validator(name).validate(read("out.json"))

    def test_every_type_has_a_valid_schema_that_takes_its_defaults(self):
        # Its Object can hold any type.
        schema = self.schema("game::Level")
        jsonschema.Draft202012Validator.check_schema(schema)
        names = set(self.tool("types").stdout.splitlines())
        self.assertEqual(names - set(schema["$defs"]), {"game::Abstract"})
        validator = jsonschema.Draft202012Validator(schema)
        for name, definition in schema["$defs"].items():
            for key, field in definition.get("properties", {}).items():
                if isinstance(field, dict) and "default" in field:
                    with self.subTest(type=name, field=key):
                        validator.evolve(schema=field).validate(field["default"])

    def test_it_is_stricter_for_min_and_max_and_laxer_for_extra(self):
        player = self.validator("Player")
        self.assertEqual([player.is_valid({"health": health}) for health in (-1, 0, 100, 101)],
                         [False, True, True, False])
        self.assertEqual([player.is_valid({"speed": speed}) for speed in (0.5, 0.6)], [True, False])
        self.assertTrue(self.validator("game::Keeper").is_valid({"later": 1}))

    def test_it_wants_a_pointer_as_it_is_written(self):
        documents = [{"sky": {}}, {"sky": {"$typeName": "Door", "width": 1}}]
        self.assertEqual(self.problems("game::Level", documents), ["", ""])
        self.assertFalse(any(map(self.validator("game::Level").is_valid, documents)))

    def test_a_bound_from_traits_is_left_out_if_it_is_no_number(self):
        turn = self.schema("Panel")["$defs"]["Knob"]["properties"]["turn"]
        self.assertEqual(turn["minimum"], 0)
        self.assertNotIn("maximum", turn)

    def test_it_has_docs_and_defaults(self):
        player = self.schema("Player")["$defs"]["game::Player"]
        self.assertTrue(player["description"].startswith("The one who plays.\n"))
        self.assertEqual(player["properties"]["health"]["description"], "Hit points.")
        self.assertEqual(player["properties"]["secret"]["default"], "none")

        definitions = self.schema("Giver")["$defs"]
        fields = definitions["quest::Giver"]["properties"]
        self.assertEqual({key: field["default"] for key, field in fields.items() if "default" in field},
                         {"mood": "Angry", "tags": 0, "odd": {"odd": 0}, "mesh": "none.mesh",
                          "scale": {"x": 1, "y": 2, "z": 3}, "delay": "250ms", "reward": None,
                          "prices": {}})
        self.assertTrue(fields["title"]["deprecated"] and fields["delay"]["readOnly"])
        self.assertNotIn("deprecated", fields["name"])
        self.assertEqual(definitions["quest::Mood"]["anyOf"][0],
                         {"enum": ["Calm", "Angry"], "enumDescriptions": ["Sells things.", "Attacks."]})
        self.assertEqual(self.schema("Unsaved")["$defs"]["quest::Unsaved"]["properties"],
                         {"mesh": {"type": "string"}})

    def test_an_error_names_the_field_inside_a_pointer(self):
        errors = self.validator("game::Level").iter_errors({"sky": typed("Door", {"width": "x"})})
        self.assertEqual([list(error.absolute_path) for error in errors],
                         [["sky", "$context", "width"]])

    def test_it_can_be_written_to_a_file(self):
        self.tool("schema", "--type", "V", "-o", "v.json")
        self.assertEqual(read("v.json"), self.schema("V"))


if __name__ == "__main__":
    unittest.main()

"""Python's libraries read our YAML, TOML and MessagePack, and we read theirs.

usage: exchange_test.py DATA_TOOL
"""
import json
import random
import re
import subprocess
import sys
import tempfile
import tomllib
import unittest
from pathlib import Path

import msgpack
import yaml

TOOL = sys.argv.pop(1)

PIECES = ["", " ", "a", "no", "Off", "y", "null", "~", "1.10", "0x1F", "010", "1_000", "1e3", "12:30", "2001-12-14",
          "-", "- ", ":", ": ", " #", "<<", "=", "*", "&", "!", "%", "@", "`", "|", ">", "[", "{", ",", "'", '"', "\\",
          "\n", "\r", "\t", "\0", "\x7f", "\x85", "\xa0", "\u2028", "\ufeff", "\uffff", "é", "🚀", ".inf", "5s", "---"]


def random_value(rng, depth, has_null):
    def text():
        return "".join(rng.choices(PIECES, k=rng.choice([1, 1, 2, 4])))

    kind = rng.randrange(7 if depth else 5)
    if kind == 5:
        return [random_value(rng, depth - 1, has_null) for _ in range(rng.randrange(4))]
    if kind == 6:
        return {text(): random_value(rng, depth - 1, has_null) for _ in range(rng.randrange(4))}
    number = rng.choice([rng.randint(-2**63, 2**63 - 1), 0, 3.0, 1e300, -1.5e-7, rng.random()])
    return [text(), text(), number, rng.random() < 0.5, None if has_null else "k" * 2000][kind]


def sample(has_null):
    rng = random.Random(1)
    trees = [random_value(rng, 4, has_null) for _ in range(400)]
    return {"trees": trees, "pieces": PIECES, "keys": dict.fromkeys(PIECES + ["k" * 2000], [1])}


def toml_of(value):
    """The standard library only reads TOML, so this spells it, with each table inline."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml_of(key)} = {toml_of(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml_of, value)) + "]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def convert(type_name, data, source, target):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in" + source).write_bytes(data)
        subprocess.run([TOOL, "convert", "--type", type_name, "in" + source, "out" + target], cwd=folder, check=True)
        return Path(folder, "out" + target).read_bytes()


class Exchange(unittest.TestCase):
    def check(self, extension, loads, writers, has_null=True):
        value = {"untyped": sample(has_null), "cell": {"value": 1}}
        self.assertEqual(loads(convert("graph::Loose", json.dumps(value).encode(), ".json", extension)), value)
        for dumps in writers:
            self.assertEqual(json.loads(convert("graph::Loose", dumps(value), extension, ".json")), value)

    def test_yaml(self):
        # PyYAML leaves bare what YAML 1.2 takes for a number, such as 1e3, unless it is told.
        yaml.SafeDumper.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(r"^[-+.0-9]+e[0-9]+$"), "-+.0123456789")
        styles = [{}, {"default_flow_style": True}, {"allow_unicode": False, "default_style": '"'}]
        self.check(".yaml", yaml.safe_load, [lambda value, style=style: yaml.safe_dump(value, **style).encode() for style in styles])

    def test_toml(self):
        def dumps(value):
            text = "".join(f"{key} = {toml_of(each)}\n" for key, each in value.items())
            self.assertEqual(tomllib.loads(text), value)
            return text.encode()

        self.check(".toml", lambda data: tomllib.loads(data.decode()), [dumps], has_null=False)

    def test_msgpack(self):
        self.check(".msgpack", msgpack.unpackb, [msgpack.packb])

    def test_a_file_is_converted_in_place_unless_it_has_comments(self):
        for name, text in ("a.yaml", '$schema: x.json\nuntyped: "#1 & 2"\ncell: null\n'), ("a.toml", '"$schema" = "x.json"\nuntyped = "#1 & 2"\n'):
            with tempfile.TemporaryDirectory() as folder:
                for comment in "", "# a note\n":
                    Path(folder, name).write_text(text + comment)
                    run = subprocess.run([TOOL, "convert", "--type", "graph::Loose", name, name], cwd=folder, check=False)
                    self.assertEqual((run.returncode, Path(folder, name).read_text()), (int(bool(comment)), text + comment))

    def test_bytes_are_bytes(self):
        text = b'{"bytes": "AP8="}'
        for extension, loads, dumps in (".yaml", yaml.safe_load, lambda value: yaml.safe_dump(value).encode()), (".msgpack", msgpack.unpackb, msgpack.packb):
            value = loads(convert("game::Standard", text, ".json", extension))
            self.assertEqual(value["bytes"], b"\0\xff")
            self.assertEqual(json.loads(convert("game::Standard", dumps(value), extension, ".json"))["bytes"], "AP8=")


unittest.main()

"""Runs the programs that the environment names, each test in an empty folder of its own."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import jsonschema


class ToolTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def run_program(self, variable, status, arguments):
        done = subprocess.run([os.environ[variable], *arguments], capture_output=True,
                              encoding="utf-8", check=False)
        self.assertIn(done.returncode, status if isinstance(status, tuple) else (status,),
                      f"{arguments}\n{done.stdout}{done.stderr}")
        return done

    def tool(self, *arguments, status=0):
        return self.run_program("DATA_TOOL", status, arguments)

    def convert(self, type_name, *arguments, status=0):
        return self.tool("convert", "--type", type_name, *arguments, status=status)

    def dump(self, *arguments, status=0):
        return self.run_program("REFLGEN", status, ["dump", *arguments])

    def schema(self, type_name):
        return json.loads(self.tool("schema", "--type", type_name).stdout)

    def validator(self, type_name):
        return jsonschema.Draft202012Validator(self.schema(type_name))


def write(name, content):
    """Text is written as it is, and anything else as JSON."""
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")


def read(name):
    return json.loads(Path(name).read_text(encoding="utf-8"))


def files_under(folder):
    return sorted(path.relative_to(folder).as_posix()
                  for path in Path(folder).rglob("*") if path.is_file())

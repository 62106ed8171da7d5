"""Runs the sandbox in a scratch folder."""
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SANDBOX = os.environ["SANDBOX"]
SOURCES = Path(os.environ["REFLGEN_SOURCES"])
OWN_ROOT = SOURCES / "examples/sandbox_engine/assets"
VAULT = OWN_ROOT / "games/vault"
PICCOLO = os.environ.get("REFLGEN_PICCOLO_DIR")


def position(report, name):
    found = next(entry for entry in report["objects"] if entry["name"] == name)
    return tuple(found["position"][axis] for axis in "xyz")


class SandboxTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="sandbox test "))
        self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name, value):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(value if isinstance(value, str) else json.dumps(value))
        return path

    def read(self, name):
        return json.loads((self.folder / name).read_text())

    def write_world(self, objects):
        """Returns the arguments that play it."""
        self.write("root/asset/world/hello.world.json", {"name": "Test", "default_level_url": "a.json"})
        self.write("root/a.json", {"objects": objects})
        return ["--root", self.folder / "root"]

    def copy_of(self, root, name):
        shutil.copytree(Path(root) / "asset", self.folder / name / "asset", copy_function=shutil.copyfile)
        for folder, _, _ in os.walk(self.folder / name):
            os.chmod(folder, 0o755)
        return self.folder / name

    def launch(self, *arguments, status=0, program=SANDBOX, environment=None):
        """Returns what it printed."""
        done = subprocess.run([program, *map(str, arguments)], cwd=self.folder, text=True, timeout=300,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              env={**os.environ, **(environment or {})}, check=False)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def play(self, *arguments, **options):
        """Returns the report."""
        self.launch(*arguments, "--report", "report.json", **options)
        return self.read("report.json")

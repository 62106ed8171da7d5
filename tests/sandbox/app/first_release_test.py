"""release_1/ holds what the first release wrote, with a config and a script for it. Never change it.

Its levels have every component that a file could hold then. room.level.json shows what room.level.bin holds.
"""
import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import SandboxTest

KEPT = Path(__file__).with_name("release_1")


def kept(name):
    return json.loads((KEPT / name).read_text())


class FirstRelease(SandboxTest):
    def setUp(self):
        super().setUp()
        # Building a script writes beside it.
        self.root = shutil.copytree(KEPT, self.folder / "root")

    def assert_holds(self, now, then, path, delta=0):
        """Later releases may add keys."""
        if isinstance(then, dict):
            for key, value in then.items():
                self.assertIn(key, now, path)
                self.assert_holds(now[key], value, f"{path}.{key}", delta)
        elif isinstance(then, list):
            self.assertEqual(len(now), len(then), path)
            for index, value in enumerate(then):
                self.assert_holds(now[index], value, f"{path}[{index}]", delta)
        else:
            self.assertAlmostEqual(now, then, msg=path, delta=delta if type(then) is float else 0)

    def test_its_files_open_and_are_saved_whole(self):
        own_commands = self.write("root/scripts/compile_commands.json", [{"file": "mine.cxx"}])
        report = self.play("--root", self.root, "--trust", "--editor", "--no-render", "--frames", 0, "--save", "out")
        self.assertIn("mine.cxx", own_commands.read_text())
        # A save holds no meshes or textures.
        self.assertEqual([text for text in report["warnings"] if "No such file" not in text], [])
        subprocess.run([os.environ["SANDBOX_DATA_TOOL"], "convert", "--type", "LevelRes",
                        "out/asset/level/room.level.bin", "out/room.level.json"], cwd=self.folder, check=True)
        for name in ("asset/world/first.world.json", "asset/level/first.level.json", "room.level.json",
                     "asset/object/crate.object.json"):
            self.assert_holds(self.read(f"out/{name}"), kept(name), name)

    def test_its_recording_and_its_script_play_the_same(self):
        report = self.play("--root", self.root, "--trust", "--no-render", "--input", KEPT / "walk.input.json", "--frames", 60,
                           "--save", "out")
        self.assertEqual([text for text in report["warnings"] if "No such file" not in text], [])
        self.assert_holds({**report, "warnings": []}, kept("report.json"), "report", delta=0.02)
        keeper = self.read("out/asset/level/first.level.json")["objects"][-1]["instanced_components"][1]
        self.assertEqual(keeper["$context"], {"ticks": 67, "crate": None, "notes": ["old", "Crate", "remote", "Hero"]})


if __name__ == "__main__":
    unittest.main()

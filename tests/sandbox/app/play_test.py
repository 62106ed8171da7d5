"""Whole runs of the program, with no window."""
import collections
import json
import os
import re
import subprocess
import unittest

from harness import OWN_ROOT, PICCOLO, SOURCES, SandboxTest, position

WALK = {"steps": [{"frames": 50, "keys": ["W"], "look": {"x": 0.002}}, {"keys": ["W", "Space"]},
                  {"frames": 30, "keys": ["W"]}]}


class Play(SandboxTest):
    def run_input(self, root, recording, frames, *arguments):
        return self.play("--root", root, "--no-render", "--input", self.write("input.json", recording),
                         "--frames", frames, *arguments)

    def check_a_save_plays_the_same(self, root):
        saved = self.copy_of(root, "saved")
        rest = {"frames": 240}
        self.run_input(root, {"steps": []}, rest["frames"], "--save", saved)
        straight = self.run_input(root, {"steps": [rest, *WALK["steps"]]}, rest["frames"] + 200)
        resumed = self.run_input(saved, WALK, 200)
        self.assertEqual(len(resumed["objects"]), len(straight["objects"]))
        for ours, theirs in zip(resumed["objects"], straight["objects"]):
            self.assertEqual((ours["name"], sorted(ours["components"])), (theirs["name"], sorted(theirs["components"])))
            for axis in "xyz":
                self.assertAlmostEqual(ours["position"][axis], theirs["position"][axis], delta=0.02, msg=ours["name"])
        self.assertNotEqual(position(resumed, "Player"), position(self.run_input(saved, WALK, 0), "Player"))

    def test_our_world_renders_with_no_warning_and_silent_validation(self):
        report = self.play("--headless", "--validate", "--size", "160x90", "--frames", 3, "--screenshot", "a.png")
        self.assertEqual((report["frames"], report["warnings"]), (3, []))
        self.assertGreater(report["render"]["triangles"], 1000)
        self.assertEqual((self.folder / "a.png").read_bytes()[:4], b"\x89PNG")

    def test_the_tour_walks_climbs_the_stairs_and_jumps(self):
        tour = json.loads((OWN_ROOT / "tour.input.json").read_text())
        start, walked, climbed, jumping, landed = (
            position(self.run_input(OWN_ROOT, tour, frames), "Player") for frames in (0, 100, 270, 300, 360))
        self.assertGreater(walked[1], start[1] + 4)
        for (_, _, height), expected in ((walked, 0), (climbed, 1.44), (landed, 1.44)):
            self.assertAlmostEqual(height, expected, delta=0.02)
        self.assertGreater(jumping[2], climbed[2] + 1)

    def test_a_run_repeats_exactly_and_so_does_its_recording(self):
        first = self.run_input(OWN_ROOT, WALK, 120, "--record", "recorded.json")
        self.assertEqual(self.run_input(OWN_ROOT, self.read("recorded.json"), 120), first)

    def test_a_save_of_our_world_plays_the_same(self):
        self.check_a_save_plays_the_same(OWN_ROOT)

    def test_a_cooked_level_plays_the_same(self):
        root = self.copy_of(OWN_ROOT, "cooked")
        subprocess.run([os.environ["SANDBOX_DATA_TOOL"], "convert", "--type", "LevelRes", root, root,
                        "--match", "*.level.json"], check=True, capture_output=True)
        for level in root.rglob("*.level.json"):
            level.unlink()
        self.assertEqual(self.run_input(root, WALK, 90), self.run_input(OWN_ROOT, WALK, 90))

    def test_nothing_moves_in_editor_mode(self):
        self.assertEqual(self.run_input(OWN_ROOT, WALK, 60, "--editor")["objects"],
                         self.run_input(OWN_ROOT, WALK, 0)["objects"])

    def test_seconds_are_real_time(self):
        self.assertIn(self.play("--no-render", "--seconds", 0.25)["frames"], range(1, 18))

    def test_the_component_in_the_docs_works_as_they_say(self):
        guide = (SOURCES / "docs/sandbox-component.md").read_text()
        world = self.write_world([json.loads(re.search(r"```json\n(.*?)```", guide, re.S)[1])])
        report = self.play(*world, "--no-render", "--frames", 60, "--save", "saved",
                           program=os.environ["SANDBOX_WITH_CONVEYOR"])
        self.assertEqual(report["warnings"], [])
        self.assertAlmostEqual(position(report, "Parcel")[0], 2, places=4)
        conveyor = self.read("saved/a.json")["objects"][0]["instanced_components"][1]
        self.assertAlmostEqual(conveyor["$context"]["seconds_run"], 1, places=4)

        # The program that lacks it keeps it.
        report = self.play("--root", "saved", "--no-render", "--frames", 5, "--save", "again")
        self.assertEqual(report["objects"][0]["components"], ["TransformComponent", "ConveyorComponent"])
        self.assertEqual(self.read("again/a.json")["objects"][0]["instanced_components"][1], conveyor)

    @unittest.skipUnless(PICCOLO, "set REFLGEN_PICCOLO_DIR to the folder of Piccolo's samples")
    def test_piccolos_world_plays_unchanged(self):
        report = self.play("--root", PICCOLO, "--world", "asset/world/hello.world.json", "--headless", "--validate",
                           "--size", "160x90", "--frames", 3, "--save", "out")
        components = collections.Counter(name for entry in report["objects"] for name in entry["components"])
        self.assertEqual((len(report["objects"]), components.total(), components["RigidBodyComponent"]), (31, 95, 29))
        self.assertTrue(any("robot.mesh_bind.json" in warning for warning in report["warnings"]))
        # Its script has run.
        player = self.read("out/asset/level/1-1.level.json")["objects"][1]
        self.assertEqual(player["overrides"]["MotorComponent"], {"motor_res": {"jump_height": 5}})
        self.check_a_save_plays_the_same(PICCOLO)


if __name__ == "__main__":
    unittest.main()

"""The small game in the sample assets, which is only a level and scripts."""
import json
import re
import shutil
import unittest

from harness import SOURCES, VAULT, SandboxTest, position


def doors(report):
    return {row["name"]: row["value"] for row in report["status"]["rows"]}


class Vault(SandboxTest):
    def run_steps(self, steps, *arguments):
        """Returns the report and the log."""
        log = self.launch("--root", "vault", "--trust", "--no-render", "--report", "report.json",
                          "--input", self.write("input.json", {"steps": steps}),
                          "--frames", sum(step["frames"] for step in steps), *arguments,
                          environment={"XDG_DATA_HOME": str(self.folder / "data")})
        return self.read("report.json"), log

    def test_the_manual_shows_its_key(self):
        excerpt = re.search(r"```cpp\n(.*?)```", (SOURCES / "docs/sandbox-game.md").read_text(), re.DOTALL)[1]
        self.assertIn(excerpt, (VAULT / "scripts/DoorKey/DoorKey.cxx").read_text())

    def test_it_is_played_to_its_end_across_saves_and_a_change_of_its_types(self):
        shutil.copytree(VAULT, self.folder / "vault", ignore=shutil.ignore_patterns("*.hdr", "*.jpg"))
        steps = json.loads((VAULT / "solution.input.json").read_text())["steps"]

        # The player reaches the checkpoint, falls into the sea, comes back and rides the platform.
        riding, log = self.run_steps(steps[:6] + [{"frames": 100}], "--save-game", "half.save")
        self.assertRegex(log, r"(?s)the game was saved: \S.*checkpoint.save\n.*the game was loaded: ")
        self.assertEqual(doors(riding), {"Gold door": "open", "Copper door": "open"})
        platform = position(riding, "Platform")[0]
        self.assertGreater(platform, 13)
        self.assertAlmostEqual(position(riding, "Column")[0], platform + 1, places=4)
        self.assertAlmostEqual(position(riding, "Player")[0], platform, delta=1.5)
        by_name = {entry["name"]: entry for entry in riding["objects"]}
        self.assertEqual(by_name["Column"]["parent"], by_name["Platform"]["id"])
        self.assertNotIn("Copper key", by_name)

        script = self.folder / "vault/scripts/Platform/Platform.cxx"
        script.write_text(script.read_text().replace("m_phase", "m_turn").replace("float m_period", "double m_period")
                          .replace("META(Min:0, Max:1)", 'int m_new = 1; META(Alias:"phase")')
                          .replace("1.0F", "1.0"))
        ended, _ = self.run_steps([{"frames": 110}] + steps[7:], "--load-game", "half.save")
        self.assertEqual((ended["match"]["state"], ended["status"]["headline"]), ("Ended", "The gem is yours"))
        self.assertEqual([text for text in ended["warnings"] if "No such file" not in text], [])

        commands = self.read("vault/scripts/compile_commands.json")
        self.assertEqual(len(commands), 5)
        self.assertIn("-g", commands[0]["arguments"])
        self.assertTrue((self.folder / "vault/scripts/.generated/scripts/Door.hpp").read_text())

        shutil.rmtree(self.folder / "vault/scripts")
        self.assertIn("half.save: the class of its game mode is not known; is its script loaded?",
                      self.launch("--root", "vault", "--no-render", "--load-game", "half.save", status=1))


if __name__ == "__main__":
    unittest.main()

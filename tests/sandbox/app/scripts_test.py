"""Scripts in the real program, installed and then moved."""
import os
import re
import shutil
import subprocess
import unittest

from harness import SOURCES, SandboxTest


class Scripts(SandboxTest):
    def setUp(self):
        super().setUp()
        self.root = self.write_world([{"name": "Top", "instanced_components": [
            {"$typeName": "TransformComponent", "$context": {}}, {"$typeName": "Spin", "$context": {"speed": 60}}]}])
        self.source = self.folder / "root/scripts/Spin/Spin.cxx"

    def saved_spin(self):
        return self.read("saved/a.json")["objects"][0]["instanced_components"][1]["$context"]

    def test_an_installed_sandbox_builds_and_reloads_a_new_script(self):
        subprocess.run(["cmake", "--install", os.environ["REFLGEN_BUILD"], "--prefix", self.folder / "first"],
                       check=True, stdout=subprocess.DEVNULL)
        program = (self.folder / "first").rename(self.folder / "moved") / "bin/reflgen-sandbox"
        self.assertIn("merge", self.launch("--help", program=program.with_name("sandbox-data")))
        self.assertTrue((self.folder / "moved/share/reflgen/sandbox/games/vault/asset/mesh/coin.obj").exists())
        (self.folder / "temporary").mkdir()
        environment = {"XDG_CACHE_HOME": str(self.folder / "cache"), "TMPDIR": str(self.folder / "temporary")}
        self.assertEqual(self.launch(*self.root, "--new-script", "Spin", program=program).strip(), str(self.source))
        excerpt = re.search(r"```cpp\n(.*?)```", (SOURCES / "docs/scripts.md").read_text(), re.DOTALL)[1]
        self.assertIn(excerpt, self.source.read_text())

        with subprocess.Popen([program, *self.root, "--no-render", "--seconds", "600", "--report", "report.json",
                               "--save", "saved"], cwd=self.folder, stderr=subprocess.PIPE, text=True,
                              env={**os.environ, **environment}) as game:
            self.addCleanup(game.kill)

            def wait_for(text):
                self.assertTrue(any(text in line for line in game.stderr), f"it ended before {text}")

            wait_for("Spin is loaded")
            good = self.source.read_text()
            self.source.write_text(good.replace("self.m_turned +=", "self.m_turnt +="))
            wait_for("Spin.cxx:17:")
            self.source.write_text(good.replace("float m_turned", 'int m_new = 3; float m_turned'),
                                   encoding="utf-8-sig", newline="\r\n")
            wait_for("Spin is reloaded")
            game.terminate()
            self.assertEqual(game.wait(), 0)

        self.assertEqual(self.read("report.json")["scripts"], [{"name": "Spin", "loads": 2, "failed_builds": 1}])
        self.assertEqual((self.saved_spin()["speed"], self.saved_spin()["new"]), (60, 3))
        self.assertGreater(self.saved_spin()["turned"], 0)
        self.assertEqual(list((self.folder / "temporary").iterdir()), [])

    def test_a_library_from_another_compiler_is_refused_and_its_data_is_kept(self):
        self.launch(*self.root, "--new-script", "Spin")
        other = "g++" if "Clang" in os.environ["REFLGEN_COMPILER"] else "clang++-19"
        report = self.play(*self.root, "--no-render", "--frames", 2, "--save", "saved",
                           environment={"REFLGEN_SANDBOX_CXX": other, "XDG_CACHE_HOME": "/dev/null/none"})
        self.assertRegex(report["warnings"][0], r"Spin was not loaded: it was built with (Clang|GCC) \d+, .* the engine")
        self.assertEqual(report["scripts"], [{"name": "Spin", "loads": 0, "failed_builds": 0}])
        self.assertEqual(self.saved_spin(), {"speed": 60})

    def test_scripts_run_only_in_a_root_that_is_trusted(self):
        def loads(root, *arguments):
            report = self.play("--root", root, "--no-render", "--frames", 1, *arguments)
            self.assertEqual(any("--trust" in warning for warning in report["warnings"]), not report["scripts"])
            return sum(script["loads"] for script in report["scripts"])

        self.launch(*self.root, "--new-script", "Spin")
        shutil.copytree(self.folder / "root", self.folder / "download")
        self.assertEqual(loads("download", "--save", "saved"), 0)
        self.assertEqual(self.saved_spin(), {"speed": 60})
        self.launch("--root", "download", "--new-script", "Mine")
        self.assertEqual(loads("download"), 0)
        shutil.rmtree(self.folder / "download/scripts/Mine")
        self.assertEqual(loads("download", "--trust"), 1)
        self.assertEqual(loads("./download/"), 1)

        self.write("header/scripts/vector", "")
        self.launch("--root", "header", "--new-script", "Mine")
        shutil.copytree(self.folder / "root", self.folder / "header", dirs_exist_ok=True)
        self.assertEqual(loads("header"), 0)

    def test_mistaken_names_and_places_are_explained(self):
        self.assertIn("is a C++ identifier", self.launch(*self.root, "--new-script", "my script", status=1))
        self.assertFalse((self.folder / "root/scripts").exists())
        self.write("root/scripts/Spin/spin.cxx", "")
        warnings = self.play(*self.root, "--no-render", "--frames", 0)["warnings"]
        self.assertIn("spin.cxx is not built: a script is scripts/NAME/NAME.cxx", warnings[0])


if __name__ == "__main__":
    unittest.main()

"""What the program says when it cannot do as it is asked."""
import unittest

from harness import SandboxTest


class Mistakes(SandboxTest):
    def test_wrong_usage_exits_with_2(self):
        for arguments in (["--frames", "-1"], ["--frames", "1", "--seconds", "1"], ["--size", "0x4"], ["--what"],
                          ["--listen", ""], ["--frames", ""],
                          ["--no-render", "--screenshot", "a.png"], ["--root", "nowhere"]):
            with self.subTest(arguments):
                self.assertIn(arguments[0], self.launch(*arguments, status=2))

    def test_a_played_world_is_not_saved_over_its_root(self):
        world = self.write_world([])
        (self.folder / "link").symlink_to("root")
        for folder in ("root", "root/", "root/asset/..", "link", "root/new/.."):
            self.assertIn("this is the root", self.launch(*world, "--no-render", "--frames", 1, "--save", folder, status=2))
        self.assertIn("root/a.json would be overwritten",
                      self.launch(*world, "--no-render", "--frames", 1, "--save-game", "root/a.json", status=2))

    def test_a_key_in_the_wrong_case_is_named(self):
        world = self.write_world([{"instanced_components": [
            {"$typeName": "TransformComponent", "$context": {"transform": {"position": {"Y": 2}, "rotation": {"W": 1}}}}]}])
        self.write("root/asset/global/rendering.global.json", {"ambient_light": {"G": 1}})
        warnings = "".join(self.play(*world, "--headless", "--size", "64x64", "--frames", 1)["warnings"])
        for key in "ywg":
            self.assertIn(f'did you mean "{key}"?', warnings)

    def test_a_leading_zero_is_not_octal(self):
        self.assertEqual(self.play("--no-render", "--frames", "010")["frames"], 10)

    def test_with_no_display_it_names_the_flag(self):
        said = self.launch("--frames", 1, status=1, environment={"DISPLAY": "", "WAYLAND_DISPLAY": ""})
        self.assertIn("--headless", said)

    def test_with_no_vulkan_driver_it_names_the_package_and_the_flag(self):
        no_driver = {"VK_ICD_FILENAMES": "none.json", "VK_DRIVER_FILES": "none.json"}
        said = self.launch("--headless", "--frames", 1, status=1, environment=no_driver)
        self.assertIn("mesa-vulkan-drivers", said)
        self.assertIn("--no-render", said)
        self.assertEqual(self.play("--no-render", "--frames", 1, environment=no_driver)["frames"], 1)

    def test_a_world_or_an_input_that_cannot_be_read_is_an_error(self):
        self.assertIn("no.json: cannot read the file", self.launch("--no-render", "--world", "no.json", status=1))
        self.assertIn("stay inside it", self.launch("--no-render", "--world", "../w.json", status=1))
        self.write("input.json", '{"steps": [\n{"keys": ["Shift"]}]}')
        self.assertIn('input.json:2:11: steps[0].keys[0]: "Shift" is not a Key; expected "W"',
                      self.launch("--no-render", "--input", "input.json", status=1))

    def test_a_broken_asset_is_a_warning_and_is_drawn_as_a_stand_in(self):
        world = self.write_world([{"name": "Lost", "definition": "lost.json"}])
        self.write("root/lost.json", '{"components": [}')
        report = self.play(*world, "--headless", "--size", "64x64", "--frames", 1)
        self.assertTrue(any("lost.json:1:17" in warning for warning in report["warnings"]), report["warnings"])
        self.write_world([])
        empty = self.play(*world, "--headless", "--size", "64x64", "--frames", 1)
        self.assertGreater(report["render"]["triangles"], empty["render"]["triangles"])

    def test_one_output_that_fails_does_not_cost_the_others(self):
        self.write("file", "")
        said = self.launch("--no-render", "--frames", 1, "--save", "file/under", "--report", "r.json", status=1)
        self.assertIn("cannot create the folder", said)
        self.assertEqual(self.read("r.json")["frames"], 1)


if __name__ == "__main__":
    unittest.main()

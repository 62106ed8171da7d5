"""Drives the real editor, under Xvfb. It deals out input over as many frames as that needs, so the
tests send it all at once, and wait only for what it leads to."""
import shutil
import subprocess
import unittest

from harness import SANDBOX, VAULT, position
from x11 import WindowTest, click_close_button, xdotool

# Places in a window of 800x600.
MIDDLE_OF_VIEW = (325, 217)
UPWARD_HANDLE = (325, 160)
NAME = (600, 95)
REVERT_TRANSFORM = (738, 143)
POSITION_Y = (686, 173)
FIELD_OF_SECOND_COMPONENT = (686, 293)
FIRST_ASSET = (60, 457)
POSITION_LABEL = (500, 173)
APPLY_IN_ITS_MENU = (560, 208)
TRUST = (280, 335)
DO_NOT_SAVE = (400, 326)


def row(index):
    return 100, 144 + 20 * index


def component(name, **fields):
    return {"$typeName": name, "$context": fields}


def placed(**place):
    return component("TransformComponent", transform={"position": place})


def components_of(instance):
    return {entry["$typeName"]: entry["$context"] for entry in instance["instanced_components"]}


class Editor(WindowTest):
    def setUp(self):
        super().setUp()
        # The camera starts at (-5, 0, 3), and looks along X.
        self.write("root/panel.obj", "v 0 -1 -1\nv 0 0 1\nv 0 1 -1\nf 1 2 3\nf 3 2 1\n")
        self.write("root/panel.object.json", {"components": [
            placed(), component("MeshComponent", mesh_res={"sub_meshes": [{"obj_file_ref": "panel.obj"}]})]})
        self.root = self.write_world([
            {"name": "Panel", "definition": "panel.object.json",
             "instanced_components": [placed(z=3), component("Lost", kept=1)]},
            {"name": "Marker", "instanced_components": [placed(x=-20)]}])

    def start(self, *arguments):
        # GLFW never reports a move to the pixel at which it first freed the mouse.
        xdotool("mousemove", 0, 0)
        with open(self.folder / "log.txt", "w", encoding="utf-8") as log:
            self.process = subprocess.Popen(
                [SANDBOX, "--editor", "--size", "800x600", "--report", "report.json", *self.root, *arguments],
                cwd=self.folder, stderr=log)
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        self.window = self.wait_for("window", lambda: xdotool("search", "--onlyvisible", "--name", "editor - .* FPS"))
        xdotool("windowfocus", "--sync", self.window)

    def log(self):
        return (self.folder / "log.txt").read_text()

    def click(self, place, times=1):
        xdotool("mousemove", "--window", self.window, *place, "click", "--repeat", times, "--delay", 1, 1)

    def enter(self, text):
        xdotool("type", "--delay", 1, text)
        xdotool("key", "Return")

    def set_field(self, place, text):
        xdotool("keydown", "ctrl", "mousemove", "--window", self.window, *place, "click", 1, "keyup", "ctrl")
        self.enter(text)

    def drag(self, start, end):
        # A drop takes several frames, and each key that does nothing takes one.
        xdotool("mousemove", "--window", self.window, *start, "mousedown", 1,
                "mousemove", "--window", self.window, *end, "key", "F12", "F12", "F12", "F12")
        xdotool("mouseup", 1)

    def wait_for_title(self, start):
        self.wait_for(f"title {start}", lambda: xdotool("getwindowname", self.window).startswith(start + " - "))

    def save(self, url="a.json"):
        """Returns the objects of the level's file, by name."""
        saves = self.log().count("saved " + url)
        xdotool("key", "ctrl+s")
        self.wait_for("save", lambda: self.log().count("saved " + url) > saves)
        return {entry["name"]: entry for entry in self.read("root/" + url)["objects"]}

    def finish(self):
        """Returns the report."""
        self.assertEqual(self.process.wait(timeout=120), 0, self.log())
        return self.read("report.json")

    def test_it_edits_undoes_plays_saves_and_reopens(self):
        self.start()
        self.click(row(1))
        self.set_field(POSITION_Y, "4")
        self.set_field(POSITION_Y, "9")
        xdotool("key", "ctrl+z", "ctrl+k")
        self.enter("bob")
        self.wait_for_title("Test*")
        marker = components_of(self.save()["Marker"])
        self.assertEqual(marker["TransformComponent"]["transform"]["position"], {"x": -20, "y": 4})
        self.assertIn("BobComponent", marker)
        self.wait_for_title("Test")

        # What happens in play is gone after it.
        saved = self.read("root/a.json")
        xdotool("key", "F5", "F6")
        self.set_field(POSITION_Y, "7")
        self.wait_for_title("Test (paused)")
        xdotool("key", "F7", "F5")
        self.save()
        self.wait_for_title("Test")
        self.assertEqual(self.read("root/a.json"), saved)

        self.click(MIDDLE_OF_VIEW)
        xdotool("key", "ctrl+d")
        xdotool("mousemove", "--window", self.window, *UPWARD_HANDLE, "mousedown", 1,
                "mousemove_relative", "--", 0, -20, "mouseup", 1)
        raised = components_of(self.save()["Panel 2"])["TransformComponent"]["transform"]["position"]
        self.assertEqual((raised["x"], raised["y"]), (0, 0))
        self.assertGreater(raised["z"], 3.5)
        self.click(REVERT_TRANSFORM)
        self.click(FIRST_ASSET, times=2)
        # A save takes what is still being typed.
        self.click(NAME)
        xdotool("key", "ctrl+a", "type", "--delay", 1, "Placed")
        objects = self.save()
        self.assertEqual(list(objects), ["Panel", "Panel 2", "Marker", "Placed"])
        self.assertEqual(components_of(objects["Panel 2"]), {"Lost": {"kept": 1}})
        self.assertEqual(objects["Placed"]["definition"], "panel.object.json")
        click_close_button(self.window)
        edited = self.finish()["objects"]
        self.assertEqual(self.play(*self.root, "--editor", "--no-render", "--frames", 1)["objects"], edited)

    def test_it_makes_a_part_of_the_small_game(self):
        for name in ("Door", "DoorKey"):
            shutil.copytree(VAULT / "scripts" / name, self.folder / "root/scripts" / name)
        self.write("root/key.object.json", {"components": [placed(), component("DoorKey"), component(
            "RigidBodyComponent", rigidbody_res={"is_trigger": True, "shapes": [{"geometry": component("Sphere", radius=1)}]})]})
        url = "asset/level/cave.level.json"
        self.start("--trust")
        xdotool("key", "ctrl+shift+n")
        self.enter("cave")
        self.wait_for_title("cave")

        xdotool("key", "ctrl+n", "ctrl+k")
        self.enter("door")
        self.click(NAME)
        xdotool("key", "ctrl+a")
        self.enter("Gate")
        self.click(FIRST_ASSET, times=2)
        self.click(FIELD_OF_SECOND_COMPONENT)
        self.enter("gate")
        self.save(url)
        self.drag(row(1), row(0))
        made = self.save(url)
        self.assertEqual((made["Key"]["parent"], made["Key"]["overrides"]["DoorKey"]["door"]), (made["Gate"]["id"],) * 2)

        # A copy of the pair refers to itself. One edit then goes to both keys, and to their definition.
        self.click(row(0))
        xdotool("key", "ctrl+d")
        self.click(row(1))
        xdotool("keydown", "ctrl", "mousemove", "--window", self.window, *row(3), "click", 1, "keyup", "ctrl")
        self.set_field(POSITION_Y, "6")
        made = self.save(url)
        self.assertEqual(made["Key 2"]["overrides"]["DoorKey"]["door"], made["Gate 2"]["id"])
        for name in ("Key", "Key 2"):
            self.assertEqual(made[name]["overrides"]["TransformComponent"]["transform"]["position"]["y"], 6)
        xdotool("mousemove", "--window", self.window, *POSITION_LABEL, "click", 3)
        self.click(APPLY_IN_ITS_MENU)
        self.assertEqual(list(self.save(url)["Key 2"]["overrides"]), ["DoorKey"])
        self.assertEqual(self.read("root/key.object.json")["components"][0]["$context"]["transform"]["position"]["y"], 6)

        xdotool("key", "ctrl+shift+s")
        self.enter("copy")
        self.wait_for_title("copy")
        self.assertEqual((self.folder / "root/asset/level/copy.level.json").read_text(), (self.folder / "root" / url).read_text())

    def test_it_asks_before_closing(self):
        before = self.read("root/a.json")
        self.start()
        xdotool("key", "ctrl+n")
        self.wait_for_title("Test*")
        click_close_button(self.window)
        self.wait_for_title("Test* (save?)")
        xdotool("key", "Escape")
        self.wait_for_title("Test*")
        xdotool("key", "ctrl+q")
        self.wait_for_title("Test* (save?)")
        self.click(DO_NOT_SAVE)
        self.finish()
        self.assertEqual(self.read("root/a.json"), before)
        self.assertEqual(list(self.folder.glob("root/*autosave*")), [])

    def test_a_new_script_is_edited_like_any_component_and_a_signal_loses_nothing(self):
        self.start()
        xdotool("key", "ctrl+2")
        self.enter("Whirl")
        self.wait_for("script", lambda: "the script Whirl is loaded" in self.log())
        xdotool("key", "ctrl+f")
        self.enter("mark")
        xdotool("key", "ctrl+k")
        self.enter("whirl")
        self.set_field(FIELD_OF_SECOND_COMPONENT, "33")
        self.set_field(FIELD_OF_SECOND_COMPONENT, "44")
        self.assertEqual(components_of(self.save()["Marker"])["Whirl"]["speed"], 44)

        # History outlives the type that it was made with.
        source = self.folder / "root/scripts/Whirl/Whirl.cxx"
        source.write_text(source.read_text().replace("m_speed", "m_rate").replace("META(Min", 'META(Alias:"speed", Min'))
        self.wait_for("reload", lambda: "the script Whirl is reloaded" in self.log())
        xdotool("key", "ctrl+z", "F5")
        self.wait_for_title("Test* (playing)")
        self.process.terminate()
        report = self.finish()
        self.assertEqual(report["scripts"], [{"name": "Whirl", "loads": 2, "failed_builds": 0}])
        self.assertEqual(position(report, "Marker"), (-20, 0, 0))
        self.assertIn("a.json.autosave; the editor's next start recovers it", self.log())

        self.launch(*self.root, "--editor", "--headless", "--frames", 1, "--save", "out")
        rescued = components_of(self.read("out/a.json")["objects"][1])
        self.assertEqual(rescued["Whirl"], {"rate": 33, "turned": 0})

    def test_it_asks_for_trust_and_a_script_that_crashes_costs_no_edit(self):
        self.write("root/scripts/Bomb/Bomb.cxx", """#include "script/script.hpp"
            namespace sandbox::scripts { STRUCT(Bomb) : Component {
                META(Enable, script.System) static void update(ScriptWorld, float) { __builtin_trap(); } }; }""")
        self.start()
        self.click(TRUST)
        self.wait_for("script", lambda: "the script Bomb is loaded" in self.log())
        xdotool("key", "ctrl+n", "F5")
        self.assertLess(self.process.wait(timeout=120), 0)

        self.start()
        self.wait_for_title("Test*")
        self.assertEqual(list(self.save()), ["Panel", "Marker", "Object"])
        self.assertEqual(list(self.folder.glob("root/*autosave*")), [])

    def test_it_asks_before_it_overwrites_an_edit_made_outside(self):
        self.start()
        self.click(row(1))
        self.set_field(POSITION_Y, "4")
        self.write("root/a.json", "{ unfinished")
        xdotool("key", "ctrl+s")
        self.wait_for_title("Test* (save?)")
        xdotool("key", "Return", "Escape")
        self.wait_for_title("Test*")
        self.assertEqual((self.folder / "root/a.json").read_text(), "{ unfinished")

    def test_without_a_window_it_draws_itself_and_follows_recorded_input(self):
        def picture(*arguments):
            self.launch(*self.root, "--editor", "--headless", "--validate", "--size", "400x300", "--frames", 2,
                        "--screenshot", "editor.png", *arguments)
            return (self.folder / "editor.png").read_bytes()

        still = picture("--input", self.write("still.json", {"steps": []}))
        self.assertEqual(picture("--input", "still.json"), still)
        self.assertNotEqual(picture("--input", self.write("turn.json", {"steps": [{"look": {"x": 0.2}}]})), still)


if __name__ == "__main__":
    unittest.main()

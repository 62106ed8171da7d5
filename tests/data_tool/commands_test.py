"""convert, validate and dump, as a user runs them."""
import json
import os
import unittest
from pathlib import Path

from harness import ToolTest, files_under, read, write

LEVEL = {
    "objects": [{"scale": {"x": 1.5, "y": 2, "z": 3}, "components": [
        {"$typeName": "game::Light", "$context": {"enabled": False, "power": 0.25}}]}],
    "sky": None,
    "settings": {"$typeName": "game::Team", "$context": "Blue"},
}


class ConvertFile(ToolTest):
    def test_the_input_goes_by_content_and_the_output_by_extension(self):
        write("level.txt", LEVEL)
        self.assertEqual(self.convert("Level", "level.txt", "level.dat").stderr, "")
        self.assertEqual(json.loads(self.dump("level.dat").stdout), LEVEL)
        os.rename("level.dat", "disguised.json")
        self.convert("game::Level", "disguised.json", "new/folder/back.JSON")
        self.assertEqual(read("new/folder/back.JSON"), LEVEL)

    def test_a_bad_input_is_shown_and_leaves_the_output_alone(self):
        write("bad.json", '{\n\t"s": "é", "i": true\n}')
        write("out.bin", "old")
        self.assertEqual(self.convert("V", "bad.json", "out.bin", status=1).stderr,
                         "bad.json:2:17: error: i: expected a whole number, found true\n"
                         '     "s": "é", "i": true\n'
                         "                    ^\n")
        self.assertEqual(Path("out.bin").read_text(), "old")
        self.assertIn("absent.json: error: cannot read the file",
                      self.convert("V", "absent.json", "out.bin", status=1).stderr)
        self.assertEqual(files_under("."), ["bad.json", "out.bin"])

    def test_dropped_data_is_named(self):
        for value, type_name, cause in [
            ({"hp": 1, "gone": 2}, "OldSave", 'unknown key "gone" in game::OldSave'),
            ({"weapon": "Axe"}, "Scalars", 'its fallback is "Fist"'),
        ]:
            write("in.json", value)
            self.assertIn(cause, self.convert(type_name, "in.json", "no.bin", "--strict",
                                              status=1).stderr)
            self.assertFalse(Path("no.bin").exists())
            said = self.convert(type_name, "in.json", "out.bin").stderr
            self.assertIn(cause + " (dropped)", said)
            self.assertIn("out.bin: warning: it lacks the data that was dropped from in.json", said)

    def test_kept_data_is_not_called_dropped(self):
        for value, type_name in [
            ({"known": 1, "anything": None, "later": [1, "two"]}, "game::Keeper"),
            ({**LEVEL, "sky": {"$typeName": "mod::Sun", "$context": {"heat": 9}}}, "Level"),
        ]:
            write("a.json", value)
            for source, target in [("a.json", "a.json"), ("a.json", "a.bin"), ("a.bin", "a.bin"),
                                   ("a.bin", "b.json")]:
                self.assertNotIn("dropped", self.convert(type_name, source, target).stderr)
            self.assertEqual(read("b.json"), value)

    def test_an_input_is_never_replaced_by_less(self):
        os.symlink("in.json", "link.json")
        for text, loss in [('{"gone": 1}', "the data that is dropped"),
                           ('{"hp": 1} // why', "its comments")]:
            write("in.json", text)
            for output in ["in.json", "./link.json"]:
                self.assertIn("not overwritten, since it would lose " + loss,
                              self.convert("OldSave", "in.json", output, status=1).stderr)
                self.assertEqual(Path("in.json").read_text(), text)

    def test_an_input_is_upgraded_in_place_and_keeps_its_schema_key(self):
        write("in.json", {"hp": 7, "$schema": "http://not/a/comment"})
        self.convert("NewSave", "in.json", "in.json")
        self.assertEqual(list(read("in.json").items()), [
            ("$schema", "http://not/a/comment"), ("age", 0), ("mana", 50), ("health", 7)])
        write("turn.json", {"degrees": 90})
        self.convert("Turn", "turn.json", "turn.json")
        self.assertEqual(read("turn.json"), {"$version": 2, "radians": 1.5})

    def test_adapters_get_the_context(self):
        write("in.json", {"meshes": ["rock.mesh"]})
        self.convert("Model", "in.json", "out.bin")
        self.assertEqual(json.loads(self.dump("out.bin").stdout), read("in.json"))
        write("in.json", {"meshes": ["tree.mesh"]})
        self.assertIn("meshes[0]: no asset at tree.mesh",
                      self.convert("Model", "in.json", "out.bin", status=1).stderr)


class ConvertFolder(ToolTest):
    def test_each_data_file_goes_to_the_other_format(self):
        for name in ["a.level.json", "deep/er/b.json", ".vscode/settings.json", "notes.txt"]:
            write("in/" + name, LEVEL)
        self.assertEqual(self.convert("Level", "in", "out").stdout,
                         "[1/2] in/a.level.json -> out/a.level.bin\n"
                         "[2/2] in/deep/er/b.json -> out/deep/er/b.bin\n"
                         "2 files converted\n")
        self.convert("Level", "out", "back")
        self.assertEqual(files_under("back"), ["a.level.json", "deep/er/b.json"])
        self.assertEqual(read("back/deep/er/b.json"), LEVEL)

    def test_globs_choose_the_files(self):
        for name in ["a.level.json", "é.json", "x/b.level.json", "x/y/c.level.json"]:
            write("in/" + name, {})
        for index, (globs, chosen) in enumerate([
            (["*.level.json"], ["a.level.pak", "x/b.level.pak", "x/y/c.level.pak"]),
            (["x/*.json"], ["x/b.level.pak"]),
            (["x/**"], ["x/b.level.pak", "x/y/c.level.pak"]),
            (["**/a.*", "?.json"], ["a.level.pak", "é.pak"]),
        ]):
            matches = [word for glob in globs for word in ("--match", glob)]
            self.convert("Level", *matches, "in", f"out{index}", "--to", ".pak")
            self.assertEqual(files_under(f"out{index}"), chosen)
        self.assertIn("--match selects no file",
                      self.convert("Level", "in", "out", "--match", "*.yaml", status=1).stderr)

    def test_it_goes_on_after_a_bad_file(self):
        write("in/1.json", "{")
        write("in/2.json", {"throws": True})
        write("in/3.json", {"gone": 1})
        write("in/4.json", {})
        write("in/5.json", {"code": 7})
        done = self.convert("Thrower", "in", "out", status=1)
        self.assertIn("2 files converted, 1 of them with data dropped; 3 failed\n", done.stdout)
        self.assertIn("in/2.json: error: an exception was thrown: as asked", done.stderr)
        self.assertIn("in/5.json: error: something that is no std::exception was thrown", done.stderr)
        self.assertEqual(files_under("out"), ["3.bin", "4.bin"])

    def test_collisions_are_refused_before_anything_is_written(self):
        write("in/0.json", {})
        write("in/a.json", {})
        self.convert("V", "in/a.json", "in/a.bin")
        self.assertIn("out/a.json: error: both in/a.bin and in/a.json would be written here",
                      self.convert("V", "in", "out", "--to", "json", status=1).stderr)
        self.assertIn("in/a.json: error: it is an input too, and in/a.bin would replace it",
                      self.convert("V", "in", "in", status=1).stderr)
        self.assertEqual(files_under("."), ["in/0.json", "in/a.bin", "in/a.json"])

    def test_an_output_folder_inside_the_input_is_not_read(self):
        write("in/a.json", {})
        self.convert("V", "in", "in/cooked")
        self.convert("V", "in", "in/cooked")
        self.assertEqual(files_under("in"), ["a.json", "cooked/a.bin"])


class Validate(ToolTest):
    def test_every_warning_of_every_file_is_an_error(self):
        write("good.json", {"hp": 1})
        self.convert("OldSave", "good.json", "good.bin")
        self.assertEqual(self.tool("validate", "--type", "OldSave", "good.json", "good.bin").stdout,
                         "2 files checked: no problems\n")
        write("bad.json", {"one": 1, "two": 2, "hp": "full"})
        Path("cut.bin").write_bytes(Path("good.bin").read_bytes()[:-1])
        done = self.tool("validate", "--type", "OldSave", "absent.json", ".", status=1)
        self.assertEqual(done.stdout, "5 files checked: 5 problems in 3 files\n")
        self.assertEqual(
            [line.split(": error: ")[0] for line in done.stderr.splitlines() if line[0] != " "],
            ["absent.json", "./bad.json:1:2", "./bad.json:1:12", "./bad.json:1:28", "./cut.bin"])

    def test_a_binary_file_of_another_type_is_refused(self):
        write("a.json", {})
        self.convert("OldSave", "a.json", "a.bin")
        self.assertIn("game::OldSave",
                      self.tool("validate", "--type", "Level", "a.bin", status=1).stderr)


class Usage(ToolTest):
    def test_wrong_usage_is_explained(self):
        write("in/a.json", {})
        for arguments, words in [
            ("", "subcommand"),
            ("valdiate --type Level in", 'unknown command "valdiate"; expected "convert", "validate", '),
            ("validate --type Unborn in", "no std::exception was thrown"),
            ("schema", "--type is required"),
            ("schema --type Levle", 'unknown type "Levle"; did you mean "Level"?'),
            ("schema --type game::Levle", 'did you mean "game::Level"?'),
            ("schema --type Zzzzzzzz", 'unknown type "Zzzzzzzz"; expected "'),
            ("schema --type Source", 'could be "game::audio::Source" or "game::water::Source"'),
            ("validate --type Level", "FILE is required"),
            ("validate --type Abstract in", "game::Abstract"),
            ("convert --type V in/a.json in", "IN is a file, so OUT must be one too"),
            ("convert --type V in in/a.json", "IN is a folder, so OUT must be one too"),
            ("convert --type V in/a.json b --to bin", "--to and --match are for a folder"),
            ("convert --type V in out --to ../x", "--to takes an extension"),
        ]:
            self.assertIn(words, self.tool(*arguments.split(), status=2).stderr)
        self.assertEqual(files_under("."), ["in/a.json"])
        self.assertIn("--match", self.tool("convert", "--help").stdout)


class Dump(ToolTest):
    def test_it_prints_what_convert_would(self):
        write("a.json", LEVEL)
        self.convert("Level", "a.json", "a.bin")
        self.convert("Level", "a.bin", "b.json")
        self.assertEqual(self.dump("a.bin").stdout, Path("b.json").read_text())

    def test_other_files_are_refused(self):
        write("a.json", LEVEL)
        self.convert("Level", "a.json", "a.bin")
        whole = Path("a.bin").read_bytes()
        Path("cut.bin").write_bytes(whole[:-9])
        Path("damaged.bin").write_bytes(whole[:-9] + bytes([whole[-9] ^ 1]) + whole[-8:])
        for name, words in [("a.json", "is JSON already"), ("cut.bin", "cut short"),
                            ("damaged.bin", "damaged"), ("absent", "cannot read the file")]:
            done = self.dump(name, status=1)
            self.assertRegex(done.stderr, f"^{name}: error: .*{words}")
            self.assertEqual(done.stdout, "")
        self.dump(status=2)

    def test_text_that_is_not_utf8_draws_a_warning(self):
        write("a.json", {})
        self.convert("Latin", "a.json", "a.bin")
        done = self.dump("a.bin")
        self.assertEqual(json.loads(done.stdout), {"drink": "caf\ufffd"})
        self.assertIn("a.bin: warning: drink: this string is not UTF-8", done.stderr)
        self.assertIn("drink: the string is not UTF-8",
                      self.convert("Latin", "a.bin", "b.json", status=1).stderr)


if __name__ == "__main__":
    unittest.main()

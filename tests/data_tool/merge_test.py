"""diff and merge, and git with merge as its driver."""
import os
import shlex
import subprocess
import unittest
from pathlib import Path

from harness import ToolTest, read, write

LEVEL = """{
  // A yard.
  "things": [
    {"name": "door", "at": [0, 0]},
    {"name": "lamp"}
  ]
}
"""


class Merge(ToolTest):
    def git(self, *arguments):
        settings = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c",
                    f"merge.level.driver={shlex.quote(os.environ['DATA_TOOL'])} merge --type Level --name %P %O %A %B"]
        return subprocess.run(["git", *settings, *arguments], capture_output=True, encoding="utf-8", check=False,
                              env={**os.environ, "GIT_CONFIG_GLOBAL": os.devnull})

    def merge_in_git(self, base, ours, theirs, name="a.json", driver="level"):
        self.git("init", "-b", "main")
        write(".gitattributes", f"a.* merge={driver}\n")
        for text, then in (base, "-b side"), (theirs, "main"), (ours, "main"):
            write(name, text)
            self.git("add", ".")
            self.assertEqual(self.git("commit", "-m", "An edit").returncode, 0)
            self.git("checkout", *then.split())
        return self.git("merge", "--no-edit", "side"), Path(name).read_text(encoding="utf-8")

    def test_git_merges_two_edits_of_one_line(self):
        done, text = self.merge_in_git(LEVEL, LEVEL.replace("[0, 0]", "[1, 0]"), LEVEL.replace("[0, 0]},", "[0, 2]}, // Up."))
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(text, LEVEL.replace("[0, 0]},", "[1, 2]}, // Up."))

    def test_git_merges_yaml(self):
        done, text = self.merge_in_git("title: a\ngravity: 1 # low\n", "title: b\ngravity: 1 # low\n",
                                       "title: a\ngravity: 2 # low\n", "a.yaml")
        self.assertEqual((done.returncode, text), (0, "title: b\ngravity: 2.0 # low\n"), done.stderr)

    def test_a_conflict_is_named_and_the_file_still_loads(self):
        done, text = self.merge_in_git(LEVEL, LEVEL.replace("[0, 0]", "[1, 0]"), LEVEL.replace("[0, 0]", "[3, 2]"))
        self.assertEqual(done.returncode, 1)
        self.assertIn('a.json: error: things["door"].at.x: conflict: ours is 1, and theirs is 3', done.stderr)
        self.assertEqual(text, LEVEL.replace("[0, 0]", "[1, 2]"))

    def test_what_a_merge_cannot_carry_over_is_a_conflict(self):
        done, _ = self.merge_in_git(LEVEL, LEVEL.replace("A yard", "Ours"), LEVEL.replace('"lamp"}', '"lamp", "new": 1} // Theirs.'))
        self.assertEqual(done.returncode, 1)
        self.assertIn("their comment is left out: // Theirs.", done.stderr)
        self.assertIn('their data is left out: unknown key "new"', done.stderr)

    def test_a_merge_of_the_text_alone_leaves_a_reference_with_its_object(self):
        def shared(colour, number):
            return [{"name": colour, "paint": {"$id": number, "$context": {"colour": colour}}},
                    {"name": colour + " too", "paint": {"$ref": number}}]

        def saved(things):
            write("in.json", {"things": things})
            self.convert("Level", "in.json", "out.json")
            text = Path("out.json").read_text(encoding="utf-8")
            os.remove("in.json")
            os.remove("out.json")
            return text

        red = shared("red", 1)
        done, _ = self.merge_in_git(saved(red), saved(shared("blue", 2) + red),
                                    saved(red + [{"name": "last", "paint": {"$ref": 1}}]), driver="text")
        self.assertEqual(done.returncode, 0, done.stdout)
        things = {thing["name"]: thing["paint"] for thing in read("a.json")["things"]}
        self.assertEqual(things["last"]["$ref"], things["red"]["$id"])

    def test_links_pass_the_schema_and_a_merge_of_the_text_alone(self):
        def saved(names, shop):
            write("in.json", {"rooms": [{"name": name, "$linkId": place} for place, name in enumerate(names)],
                              "shop": {"$link": names.index(shop)}})
            Path("out.json").unlink(missing_ok=True)
            self.convert("links::Street", "in.json", "out.json")
            self.validator("links::Street").validate(read("out.json"))
            return Path("out.json").read_text(encoding="utf-8")

        texts = [saved(["a", "b", "c"], "b"), saved(["new", "a", "b", "c"], "b"), saved(["a", "b", "c"], "c")]
        self.assertFalse(self.validator("links::Street").is_valid({"shop": 1}))
        os.remove("in.json")
        os.remove("out.json")
        done, _ = self.merge_in_git(*texts, driver="text")
        self.assertEqual(done.returncode, 0, done.stdout)
        merged = read("a.json")
        self.assertEqual(merged["rooms"][3]["$linkId"], merged["shop"]["$link"])

    def test_diff_names_what_changed_in_any_two_formats(self):
        write("a.json", LEVEL)
        write("b.json", {"things": [{"name": "lamp"}, {"name": "door", "at": [0, 1]}], "waves": [5]})
        self.convert("Level", "b.json", "b.bin")
        self.assertEqual(self.tool("diff", "--type", "Level", "b.json", "b.bin").stdout, "")
        self.assertEqual(self.tool("diff", "--type", "Level", "a.json", "b.bin", status=1).stdout.splitlines(),
                         ["waves[0]: added 5", 'things["lamp"]: moved from place 1 to 0', 'things["door"].at.y: 0 -> 1'])


if __name__ == "__main__":
    unittest.main()

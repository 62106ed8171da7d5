"""Two people edit one level, and git merges their work through the data tool."""
import json
import os
import shlex
import subprocess
import unittest

from harness import OWN_ROOT, VAULT, SandboxTest

LEVEL = "asset/level/courtyard.level.json"


class Merging(SandboxTest):
    def setUp(self):
        super().setUp()
        self.root = self.copy_of(OWN_ROOT, "root")
        self.level = self.root / LEVEL
        self.write("root/.gitattributes", "*.level.json merge=level\n")
        self.git("init", "--initial-branch", "ours")
        self.git("config", "merge.level.driver",
                 shlex.quote(os.environ["SANDBOX_DATA_TOOL"]) + " merge --type LevelRes --name %P %O %A %B")

    def git(self, *arguments, status=0):
        done = subprocess.run(["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *arguments],
                              cwd=self.root, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def commit(self):
        self.git("add", LEVEL, ".gitattributes")
        self.git("commit", "--message", "Edit")

    def give_ids(self):
        self.launch("--root", self.root, "--editor", "--no-render", "--frames", 0, "--save", "saved")
        self.level.write_text((self.folder / "saved" / LEVEL).read_text())

    def edit(self, change):
        level = json.loads(self.level.read_text())
        change(level["objects"])
        self.level.write_text(json.dumps(level, indent=2))
        self.commit()

    def merge(self, ours, theirs, status=0, gives_ids=False):
        """Returns the merged objects, and what git said."""
        self.commit()
        self.git("branch", "theirs")
        for branch, change in (("theirs", theirs), ("ours", ours)):
            self.git("checkout", branch)
            if gives_ids:
                self.give_ids()
            self.edit(change)
        said = self.git("merge", "theirs", status=status)
        return json.loads(self.level.read_text())["objects"], said

    def test_edits_to_one_object_and_to_the_list_merge_by_id(self):
        def ours(objects):
            objects[4]["overrides"] = {"BobComponent": {"height": 1}}
            objects.insert(0, {"id": "mine", "name": "Mine"})
            objects.append(objects.pop(5))

        def theirs(objects):
            objects[4].update(name="Renamed", parent="yours", overrides={"MeshComponent": {"mesh_res": {}}})
            del objects[2]
            objects.append({"id": "yours", "name": "Yours"})

        self.give_ids()
        before = json.loads(self.level.read_text())["objects"]
        merged = {entry["id"]: entry for entry in self.merge(ours, theirs)[0]}
        self.assertEqual(set(merged), {entry["id"] for entry in before} - {before[2]["id"]} | {"mine", "yours"})
        both = merged[before[4]["id"]]
        self.assertEqual((both["name"], both["parent"], sorted(both["overrides"])),
                         ("Renamed", "yours", ["BobComponent", "MeshComponent"]))

    def test_two_first_saves_give_the_same_ids(self):
        self.level.write_text(json.dumps(json.loads(self.level.read_text()), indent=2))
        count = len(json.loads(self.level.read_text())["objects"])
        merged, _ = self.merge(lambda objects: objects[3].update(name="Mine"),
                               lambda objects: objects[3].update(parent=objects[0]["id"]), gives_ids=True)
        self.assertEqual((len(merged), merged[3]["name"], merged[3]["parent"]), (count, "Mine", merged[0]["id"]))

    def test_a_conflict_names_the_object(self):
        self.level.write_text((VAULT / "asset/level/vault.level.json").read_text())

        def move_to(x):
            return lambda objects: objects[0]["overrides"]["TransformComponent"]["transform"]["position"].update(x=x)

        merged, said = self.merge(move_to(1), move_to(2), status=1)
        self.assertIn(f'objects["{merged[0]["id"]}"].overrides', said)
        self.assertIn("position.x: conflict: ours is 1, and theirs is 2", said)


if __name__ == "__main__":
    unittest.main()

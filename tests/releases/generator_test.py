"""The lock and the model that a release wrote still describe the same types."""
import json
import subprocess
import sys
import unittest
from pathlib import Path

HERE = Path(__file__).parent
STORED = HERE / "golden/0.1.0"
REFLGEN = sys.argv.pop(1)

# By docs/templates.md, these may change.
UNSTABLE_KEYS = {"id", "fingerprint", "line", "column", "is_late", "has_calls", "std_traits",
                 "undefined_pointees", "pointee_includes"}


def reflgen(*arguments, text=None):
    done = subprocess.run([REFLGEN, *arguments], cwd=HERE, input=text, capture_output=True, text=True)
    if done.returncode != 0 or done.stderr:
        raise AssertionError(done.stderr)
    return done.stdout


class FirstRelease(unittest.TestCase):
    def assert_holds(self, now, then, path):
        if isinstance(then, dict):
            for key in then.keys() - UNSTABLE_KEYS:
                self.assertIn(key, now, path)
                self.assert_holds(now[key], then[key], f"{path}.{key}")
        elif isinstance(then, list):
            self.assertEqual(len(now), len(then), path)
            for index, value in enumerate(then):
                self.assert_holds(now[index], value, f"{path}[{index}]")
        else:
            self.assertEqual(now, then, path)

    def test_its_lock_conforms_both_ways(self):
        today = reflgen("model", "--lock", "types.hpp")
        self.assertEqual(reflgen("conform", STORED / "types.lock", "/dev/stdin", text=today), "")
        self.assertEqual(reflgen("conform", "/dev/stdin", STORED / "types.lock", text=today), "")

    def test_the_model_keeps_its_keys(self):
        self.assert_holds(json.loads(reflgen("model", "types.hpp")),
                          json.loads((STORED / "model.json").read_text()), "model")


if __name__ == "__main__":
    unittest.main()

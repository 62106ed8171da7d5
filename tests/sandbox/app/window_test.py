"""Drives the real window. It runs under Xvfb."""
import re
import struct
import subprocess
import unittest

from harness import SANDBOX, position
from x11 import WindowTest, xdotool


class Window(WindowTest):
    def let_frames_pass(self, window):
        """The program sets the title at the end of a frame, twice a second."""
        for _ in range(2):
            xdotool("set_window", "--name", "waiting", window)
            self.wait_for("rate in the title", lambda: re.search(r"\d+ FPS", xdotool("getwindowname", window)))

    def test_it_follows_keys_a_resize_and_being_hidden(self):
        start = position(self.play("--no-render", "--frames", 0), "Player")
        self.process = subprocess.Popen([SANDBOX, "--validate", "--size", "160x120", "--report", "report.json",
                                         "--screenshot", "last.png"], cwd=self.folder)
        self.addCleanup(self.process.kill)
        window = self.wait_for("window", lambda: xdotool("search", "--onlyvisible", "--name", "reflgen sandbox"))
        self.let_frames_pass(window)
        xdotool("windowfocus", "--sync", window, "keydown", "w")
        self.let_frames_pass(window)
        xdotool("keyup", "w", "key", "Escape", "windowunmap", "--sync", window)
        self.let_frames_pass(window)
        xdotool("windowmap", "--sync", window, "windowsize", "--sync", window, 200, 100)
        self.let_frames_pass(window)
        self.process.terminate()
        self.assertEqual(self.process.wait(timeout=120), 0)

        report = self.read("report.json")
        self.assertEqual(report["warnings"], [])
        self.assertGreater(sum(abs(now - then) for now, then in zip(position(report, "Player")[:2], start)), 0.005)
        self.assertEqual(struct.unpack(">II", (self.folder / "last.png").read_bytes()[16:24]), (200, 100))


if __name__ == "__main__":
    unittest.main()

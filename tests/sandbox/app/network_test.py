"""Servers and clients as real processes, on loopback."""
import math
import os
import re
import socket
import subprocess
import time
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import OWN_ROOT, PICCOLO, SANDBOX, SandboxTest, position
from net_client import answer_to

SCRIPT = """#include "script/script.hpp"
namespace sandbox::scripts {
STRUCT(Dial) : Component {
    %s
};
}
"""


class Process:
    def __init__(self, test, name, arguments):
        self.test, self.name, self.log_file = test, name, test.folder / f"{name}.log"
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(
                [SANDBOX, "--no-render", "--report", f"{name}.json", *map(str, arguments)], cwd=test.folder,
                stdout=log, stderr=log, env={**os.environ, "SPDLOG_LEVEL": "debug"})
        test.addCleanup(self.process.wait)
        test.addCleanup(self.process.kill)

    def log(self):
        return self.log_file.read_text(errors="replace")

    def wait_for(self, pattern, count=1):
        deadline = time.monotonic() + 200
        while True:
            has_ended = self.process.poll() is not None
            if len(found := re.findall(pattern, self.log())) >= count:
                return found[-1]
            self.test.assertFalse(has_ended or time.monotonic() > deadline, f"no {pattern} in:\n{self.log()}")
            time.sleep(0.02)

    def report(self, status=0):
        self.test.assertEqual(self.process.wait(200), status, self.log())
        return self.test.read(f"{self.name}.json")

    def stop(self):
        self.process.terminate()
        return self.report()


class Network(SandboxTest):
    def serve(self, *arguments, port=0):
        self.server = Process(self, "server", ["--listen", port, *arguments])
        self.port = int(self.server.wait_for(r"listening on 127\.0\.0\.1:(\d+)"))
        return self.server

    def join(self, name, *arguments, options=""):
        return Process(self, name, ["--connect", f"127.0.0.1:{self.port}{options}", "--name", name, *arguments])

    def let_frames_pass(self, frames, *arguments):
        """Returns the report of a client that only watches for so long."""
        return self.join("watcher", "--frames", frames, *arguments).report()

    def assert_refused(self, client, reason):
        self.assertRegex(client.report(status=1)["warnings"][-1], reason)
        self.server.wait_for(f"(?:is refused|left): .*{reason}")

    def check_two_players_see_each_other(self, root, kills_one):
        walk = ["--root", root, "--input", self.write("walk.json", {"steps": [{"frames": 90, "keys": ["W"]}]})]
        start = position(self.play("--root", root, "--no-render", "--frames", 0), "Player")
        server = self.serve("--root", root, "--world", "asset/world/hello.world.json?min_players=2")
        ann = self.join("ann", *walk)
        server.wait_for("flow: SpawnPawn ann")
        bob = self.join("bob", *walk)
        server.wait_for("flow: StartMatch")
        steps = [step for step in re.findall(r"flow: (.*)", server.log().split("flow: Tick")[1]) if "Phase" not in step]
        self.assertEqual(steps, [*(step for name in ("ann", "bob") for step in (
            "SchemaExchange", f"PreLogin {name}", f"Login {name}", f"SpawnPlayerController {name}",
            f"ChoosePlayerStart {name}", f"PostLogin {name}", f"SpawnPawn {name}")), "StartMatch"])
        if kills_one:
            bob.process.kill()
            server.wait_for(r"bob \(.*\) left: the connection was lost")
            bob = self.join("bob", *walk)
            server.wait_for("flow: SpawnPawn bob", count=2)
        self.let_frames_pass(150, "--root", root)
        truth = server.stop()
        self.assertEqual(truth["match"], {"state": "InProgress", "players": ["ann", "bob"]})
        self.assertEqual([entry["name"] for entry in truth["objects"]].count("bob"), 1)
        for client in (ann, bob):
            seen = client.report()
            self.assertEqual(seen["match"]["state"], "InProgress")
            self.assertEqual(seen["match"]["players"][:2], ["ann", "bob"])
            self.assertEqual(sorted(set(seen["warnings"]) - set(truth["warnings"])),
                             [f"the server at 127.0.0.1:{self.port} has closed"])
            # The first player has the level's character.
            for pawn in ("Player", "bob"):
                self.assertLess(math.dist(position(seen, pawn), position(truth, pawn)), 0.5)
                self.assertGreater(math.dist(position(seen, pawn), start), 2)

    def test_two_players_see_each_other_and_one_is_killed_and_rejoins(self):
        self.check_two_players_see_each_other(OWN_ROOT, kills_one=True)

    @unittest.skipUnless(PICCOLO, "REFLGEN_PICCOLO_DIR is not set")
    def test_two_players_see_each_other_in_piccolos_world(self):
        self.check_two_players_see_each_other(PICCOLO, kills_one=False)

    def test_bad_clients_are_refused_and_the_others_play_on(self):
        server = self.serve("--world", "asset/world/hello.world.json?max_players=1&password=secret")
        self.assert_refused(self.join("eve", options="?password=guess"), "wrong password")
        ann = self.join("ann", options="?password=secret")
        server.wait_for("flow: StartMatch")
        self.assert_refused(self.join("bob", options="?password=secret"), "the server is full")
        for reason, make_packets in (
                ("malformed schema", lambda schema, message: [b"hello"]),
                ("malformed message", lambda schema, message: [schema, message[:9]]),
                ("oversized message", lambda schema, message: [schema, bytes(100_000)])):
            self.assertTrue(answer_to(self.port, make_packets, reason), reason)
            server.wait_for(f"is refused: {reason}")
        self.assertEqual(ann.stop()["match"], {"state": "InProgress", "players": ["ann"]})
        self.assertNotIn("secret", ann.log())
        server.wait_for(r"ann \(.*\) left\n")
        self.assertEqual(server.stop()["match"]["players"], [])

    def test_a_client_waits_for_its_server_and_says_when_it_is_lost(self):
        with socket.socket(type=socket.SOCK_DGRAM) as placeholder:
            placeholder.bind(("127.0.0.1", 0))
            self.port = placeholder.getsockname()[1]
            self.assertIn(f"cannot listen on 127.0.0.1:{self.port}: Address already in use",
                          self.launch("--no-render", "--listen", self.port, status=1))
            ann = self.join("ann")
            placeholder.settimeout(60)
            placeholder.recv(2000)
        server = self.serve(port=self.port)
        server.wait_for("flow: StartMatch")
        self.let_frames_pass(30)
        server.process.kill()
        report = ann.report(status=1)
        self.assertEqual(report["warnings"], [f"the connection to 127.0.0.1:{self.port} was lost"])
        self.assertEqual(report["match"]["state"], "InProgress")

    def test_another_root_is_refused_and_a_clients_save_keeps_the_character(self):
        server = self.serve()
        self.assert_refused(self.join("eve", *self.write_world([])), "lacks the level .*; give it the same --root")
        ann = self.join("ann")
        server.wait_for("flow: StartMatch")
        ann.stop()
        bob = self.join("bob", "--save", "saved")
        server.wait_for("flow: SpawnPawn bob")
        bob.wait_for("flow: PostLoadMap")
        self.let_frames_pass(30)
        self.assertNotIn("Player", [entry["name"] for entry in bob.stop()["objects"]])
        self.assertEqual(self.read("saved/asset/level/courtyard.level.json")["objects"][0]["name"], "Player")

    def test_a_client_that_never_joined_says_so(self):
        with socket.socket(type=socket.SOCK_DGRAM) as silent:
            silent.bind(("127.0.0.1", 0))
            self.port = silent.getsockname()[1]
            self.assertIn("had let it join", self.join("ann", "--frames", 2).report(status=1)["warnings"][-1])

    def test_a_mistaken_address_is_explained(self):
        for address in ("127.0.0.1", "127.0.0.1:", ":7", "127.0.0.1:0", "127.0.0.1:70000", "127.0.0.1:7x"):
            self.assertIn("a server is HOST:PORT", self.launch("--no-render", "--connect", address, status=1))

    def test_a_client_with_other_objects_in_its_level_is_refused(self):
        def root(name, objects):
            self.write(f"{name}/asset/world/hello.world.json", {"name": "Test", "default_level_url": "a.json"})
            self.write(f"{name}/a.json", {"objects": [{"name": each} for each in objects]})
            return ["--root", self.folder / name]

        self.serve(*root("server", "ABC"))
        for name, objects in (("more", "XABC"), ("fewer", "AB"), ("other", "ABX")):
            self.assert_refused(self.join(name, *root(name, objects)), "a.json lists other objects")

    def test_components_may_differ_between_the_ends_and_be_reloaded(self):
        def root(name, fields, value=0):
            self.write(f"{name}/asset/world/hello.world.json", {"name": "Test", "default_level_url": "a.json"})
            self.write(f"{name}/a.json", {"objects": [{"name": "Box", "instanced_components": [
                {"$typeName": "Dial", "$context": {"value": value} if value else {}}]}]})
            if fields:
                self.write(f"{name}/scripts/Dial/Dial.cxx", SCRIPT % fields)
            return ["--root", self.folder / name, "--trust", "--save", f"{name} saved"]

        def dial(name):
            return self.read(f"{name} saved/a.json")["objects"][0]["instanced_components"][0]["$context"]

        value = "META(net.Replicated) int m_value = 0;"
        server = self.serve(*root("server", value, value=5))
        more = self.join("more", *root("more", value + "META(net.Replicated) int m_added = 3;"))
        wrong = self.join("wrong", *root("wrong", "META(net.Replicated) std::string m_value;"))
        none = self.join("none", *root("none", ""))
        self.assert_refused(wrong, r"incompatible schema: .*Dial\.value: ")
        server.wait_for("flow: PostLogin", count=2)

        # The server gets a field that `more` has, and one that it lacks. `none` gets the type.
        root("server", value + "META(net.Replicated) int m_added = 8; META(net.Replicated) int m_other = 1;", value=5)
        root("none", value + "META(net.Replicated) int m_added = 3;")
        server.wait_for("Dial is reloaded")
        none.wait_for("Dial is loaded")
        self.let_frames_pass(30, *root("watcher", ""))
        self.assertEqual(sorted(server.stop()["match"]["players"]), ["more", "none"])
        for client in (more, none):
            client.report()
            self.assertEqual((dial(client.name)["value"], dial(client.name)["added"]), (5, 8))


if __name__ == "__main__":
    # They mostly wait, so all run at once.
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(unittest.TextTestRunner().run, unittest.defaultTestLoader.loadTestsFromTestCase(Network)))
    raise SystemExit(not all(result.wasSuccessful() for result in results))

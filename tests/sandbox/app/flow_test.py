"""Start-up and shutdown of the real program."""
import re
import unittest

from harness import SOURCES, SandboxTest

CONFIG = "root/asset/config/engine.json"


class Flow(SandboxTest):
    def steps(self, *arguments):
        said = self.launch(*arguments, "--no-render", "--frames", 1, environment={"SPDLOG_LEVEL": "debug"})
        return re.findall(r"flow: (\w+)", said)

    def test_the_steps_come_in_the_order_that_the_docs_give(self):
        steps = self.steps(*self.write_world([]))
        self.assertEqual(steps, [
            "PreInit", "Init", "CreateEngine", "CreateGameInstance", "Start",
            "Browse", "LoadWorld", "CreateGameMode", "CreateGameSession", "CreateGameState", "InitializeActors",
            "BeginPlay", "StartPlay", "PostLoadMap",
            "PreLogin", "Login", "SpawnPlayerController", "ChoosePlayerStart", "PostLogin", "SpawnPawn", "Phase",
            "StartMatch", "Tick", "Shutdown", "EndPlay", "DestroyGameInstance", "Exit"])
        page = (SOURCES / "docs/game-flow.md").read_text()
        documented = [name for cell in re.findall(r"^\| \d+ \|([^|]*)\|", page, re.MULTILINE)
                      for name in re.findall(r"\w+", cell)]
        self.assertEqual([name for name in documented if name != "SchemaExchange"], steps)

    def test_the_match_waits_for_min_players(self):
        for count, state in ((1, "InProgress"), (2, "WaitingToStart")):
            report = self.play("--no-render", "--frames", 5, "--name", "ann", "--world", f"?min_players={count}")
            self.assertEqual((report["match"], report["warnings"]), ({"state": state, "players": ["ann"]}, []))

    def test_the_config_names_the_classes_and_the_world(self):
        root = self.write_world([])
        self.write("root/other.json", {"default_level_url": "b.json"})
        self.write("root/b.json", {"objects": [{"name": "Other"}]})
        self.write(CONFIG, '\ufeff{ // mine\r\n "default_world": "other.json?min_players=3", }')
        report = self.play(*root, "--no-render", "--frames", 1)
        self.assertEqual(([entry["name"] for entry in report["objects"]], report["match"]["state"]),
                         (["Other"], "WaitingToStart"))
        for key, known in (("game_engine", "EditorEngine, GameEngine"), ("game_instance", "GameInstance")):
            self.write(CONFIG, {key: "Mine"})
            self.assertRegex(self.launch(*root, "--no-render", status=1),
                             f'engine.json: there is no \\w+ called "Mine"; the known ones are: .*{known}')
        self.write(CONFIG, {"game_mode": 3})
        self.assertIn("engine.json:1:15: game_mode: expected a string", self.launch(*root, "--no-render", status=1))

    def test_an_unknown_game_mode_lists_the_known_ones(self):
        self.assertRegex(self.launch("--no-render", "--world", "asset/world/hello.world.json?game=Arean", status=1),
                         'there is no GameMode called "Arean"; the known ones are: .*GameMode')


if __name__ == "__main__":
    unittest.main()

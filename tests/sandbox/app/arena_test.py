"""The example game, from its lobby to a winner."""
import unittest

from harness import PICCOLO, SandboxTest, position
from network_test import Process

LOBBY = "asset/world/lobby.world.json"


def rows(report):
    return {row["name"]: row["value"] for row in report["status"]["rows"]}


class Alone(SandboxTest):
    def run_game(self, url, frames, *arguments, steps=()):
        recording = self.write("input.json", {"steps": list(steps)})
        return self.play("--no-render", "--world", url, "--frames", frames, "--input", recording, *arguments)

    def test_a_match_from_the_lobby_repeats_and_another_seed_differs(self):
        url = LOBBY + "?countdown=0.5&score_limit=4&result_seconds=60&seed="
        report = self.run_game(url + "1", 900)
        self.assertEqual((report["match"]["state"], report["warnings"]), ("Ended", []))
        self.assertEqual(report["status"]["headline"], "Bot 1 wins")
        self.assertEqual(rows(report), {"Bot 1": "4", "Player": "0"})
        self.assertEqual(len({row["colour"] for row in report["status"]["rows"]}), 2)
        self.assertEqual(self.run_game(url + "1", 900), report)
        self.assertNotEqual(position(self.run_game(url + "2", 900), "Bot 1"), position(report, "Bot 1"))

    def test_a_saved_game_goes_on_through_a_travel_and_a_match(self):
        url = LOBBY + "?countdown=0.5&score_limit=3&result_seconds=0.5"
        whole = self.run_game(url, 900)
        self.assertEqual(rows(whole)["Player"], "0")
        for first in (10, 200):
            self.run_game(url, first, "--save-game", "game.save")
            resumed = self.run_game("", 900 - first, "--load-game", "game.save")
            self.assertEqual({**resumed, "frames": 900}, whole)

    def test_the_winner_is_told_and_takes_the_win_back_to_the_lobby(self):
        # With this seed, a coin lies straight ahead.
        url = LOBBY + "?countdown=600&seed=2&score_limit=1&result_seconds="
        # Without the key, the countdown would outlast the run.
        steps = [{"keys": ["E"]}, {"frames": 5}, {"keys": ["E"]}, {"frames": 120, "keys": ["W", "LeftShift"]}]
        ended = self.run_game(url + "60", 200, steps=steps)["status"]
        self.assertEqual((ended["headline"], ended["notice"]), ("Player wins", "You win!"))
        back = self.run_game(url + "0.5", 200, steps=steps)
        self.assertEqual((back["status"]["headline"], rows(back)), ("Get ready", {"Player": "1 win"}))
        self.assertEqual(back["warnings"], [])
        # The garden has streamed in.
        self.assertIn("Flowers 1", [entry["name"] for entry in back["objects"]])

    def test_equal_scores_at_the_time_limit_are_a_tie_and_the_result_stays(self):
        report = self.run_game("?game=Arena&bots=1&countdown=0&time_limit=1&result_seconds=0", 120)
        self.assertEqual((report["status"]["headline"], report["status"]["detail"]), ("It is a tie", "Player, Bot 1"))

    def test_bots_do_not_count_for_min_players(self):
        for url in (LOBBY + "?countdown=0&bots=2&min_players=2", "?game=Arena&countdown=0&bots=2&min_players=2"):
            report = self.run_game(url, 30)
            self.assertEqual((report["match"]["state"], report["status"]["detail"]), ("WaitingToStart", "1 of 2 are here"))

    def test_a_world_with_no_ground_has_no_coins(self):
        report = self.run_game("?game=Arena&bots=2&countdown=0&time_limit=1", 90, *self.write_world([]))
        self.assertEqual(report["match"]["state"], "Ended")
        self.assertTrue(any("no ground" in warning for warning in report["warnings"]))

    @unittest.skipUnless(PICCOLO, "set REFLGEN_PICCOLO_DIR to the folder of Piccolo's samples")
    def test_bots_find_coins_in_piccolos_world(self):
        report = self.run_game("?game=Arena&bots=2&countdown=0&score_limit=3", 1200, "--root", PICCOLO)
        self.assertEqual((report["match"]["state"], report["status"]["rows"][0]["value"]), ("Ended", "3"))

    def test_the_default_mode_has_a_hud_only_while_it_waits(self):
        def draw_calls(url):
            report = self.play("--headless", "--validate", "--size", "160x90", "--frames", 1, "--world", url)
            return report["render"]["draw_calls"]

        self.assertGreater(draw_calls("?min_players=2"), draw_calls("?min_players=1"))


class OverTheNetwork(SandboxTest):
    def test_two_clients_travel_from_the_lobby_and_agree_on_the_winner(self):
        url = LOBBY + "?min_players=2&bots=1&score_limit=3&countdown=600&result_seconds=600"
        server = Process(self, "server", ["--listen", 0, "--world", url])
        address = server.wait_for(r"listening on (127\.0\.0\.1:\d+)")
        # Only their calls to the server can end the two countdowns.
        taps = self.write("taps.json", {"steps": [{"keys": ["E"]}, {"frames": 14}] * 800})
        clients = {}
        for name, headline in (("ann", "Waiting for players"), ("bob", "First to 3 coins")):
            clients[name] = Process(self, name, ["--connect", address, "--name", name, "--input", taps])
            clients[name].wait_for(headline)
        for client in clients.values():
            client.wait_for("Bot 1 wins")
        truth = server.stop()
        self.assertEqual((rows(truth)["Bot 1"], truth["warnings"]), ("3", []))
        for name, client in clients.items():
            seen = client.report()
            self.assertEqual((seen["match"], rows(seen)), ({"state": "Ended", "players": ["ann", "bob"]}, rows(truth)))
            self.assertEqual([row["name"] for row in seen["status"]["rows"] if row["is_local"]], [name])
            self.assertEqual(seen["status"]["notice"], "Maybe next time")
            self.assertEqual(seen["warnings"], [f"the server at {address} has closed"])


if __name__ == "__main__":
    unittest.main()

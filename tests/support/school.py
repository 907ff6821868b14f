"""What the tests of tournaments and classes share."""

import contextlib
import json
import sqlite3

from harness import finish_game, wait_until


class Tournament:
    """A tournament as its admin sees it. The `players` join at once."""

    def __init__(self, server, options="yams", *players):
        self.server = server
        self.admin = server.admin()
        self.created = self.admin.do(f"tournament create {options}")
        self.id = self.created["id"]
        for player in players:
            player.do(f"join {self.id}")

    def line(self, verb, *words):
        return " ".join(("tournament", verb, self.id, *map(str, words)))

    def order(self, verb, *words):
        return self.admin.do(self.line(verb, *words))

    def refusal(self, verb, *words):
        return self.admin.refusal(self.line(verb, *words))

    def start(self):
        self.order("start")
        return self

    def show(self):
        return self.order("show")

    def column(self, key):
        """That field of each row, by name, once the coach has caught up."""
        wait_until(lambda: self.show()["ungraded"] == 0)
        return {row["name"]: row[key] for row in self.show()["rows"]}

    def roll_call(self):
        shown = self.show()
        return {row["name"]: row["status"] for row in shown["rows"] + shown["absent"]}

    def crash(self):
        self.server.kill()
        self.admin = self.server.start().admin()


def play_next(player):
    """Plays the next game of the player's tournament, and returns its last reply."""
    game = player.do("play")
    assert game["tournament"] is not None
    return finish_game(player, game)


def play_perfectly(player):
    game = player.do("play")
    while game["status"] == "playing":
        game = player.do(player.do("hint")["move"])
    return game


def import_class(server, name, *rows):
    """Imports rows of "id,last name,first name,email", and returns the students."""
    path = server.data.parent / "list.csv"
    path.write_text("\n".join(("id,last name,first name,email", *rows, "")), encoding="utf-8")
    result = server.ctl("--json", "class", "import", name, path)
    assert result.returncode == 0, result.stdout + result.stderr
    return json.loads(result.stdout)["students"]


def hold_grades(server, *classes):
    """For each class, the id of an ended tournament whose two games stay ungraded until
    `release_grades`: a trigger refuses their skills while its standings are frozen."""
    held = []
    for name in classes:
        player = server.login(import_class(server, name, f"{name}1,LEE,Ann {name},")[0]["code"])
        tournament = Tournament(server, f"mastermind games=2 class={name}", player).start()
        play_next(player)
        play_next(player)
        tournament.admin.ask(tournament.line("end"))
        held.append(tournament.id)
    server.stop()
    with contextlib.closing(sqlite3.connect(server.data / "cornet.db")) as db:
        db.executescript("""
            UPDATE games SET skill = NULL;
            UPDATE tournaments SET frozen_at = 1;
            CREATE TRIGGER hold BEFORE UPDATE OF skill ON games
              WHEN (SELECT frozen_at FROM tournaments WHERE id = new.tournament)
              BEGIN SELECT raise(ABORT, 'held'); END""")
    server.start()
    return held


def release_grades(server, key):
    """The order is repeated, as it fails if it shares a transaction with a refused skill. So is the
    tick of the clock, at which the grader tries again."""
    admin = server.admin()
    wait_until(lambda: admin.ask(f"tournament reveal {key}")["type"] != "error")
    wait_until(lambda: server.advance(0) or admin.do(f"tournament show {key}")["ungraded"] == 0)

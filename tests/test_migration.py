"""A database of an earlier format opens whole."""

import contextlib
import sqlite3

from harness import TESTS, assert_fields
from school import Tournament, play_next

ZOE = "zcqp-tzup-ffc5"  # her code in data/format-1.sql


def open_dump(server, name):
    server.stop()
    for path in server.data.glob("cornet.db*"):
        path.unlink()
    with contextlib.closing(sqlite3.connect(server.data / "cornet.db")) as database:
        database.executescript((TESTS / "data" / name).read_text(encoding="utf-8"))
    server.start()


def board(client, kind):
    return {row["name"]: row["value"] for row in client.do(f"top yams-classic {kind}")["rows"]}


def test_format_1_keeps_its_players_boards_and_games(server):
    open_dump(server, "format-1.sql")
    for _ in range(2):
        zoe = server.login(ZOE)
        assert board(zoe, "people") == {"Zoé": 69, "Ada": 116}
        assert board(zoe, "bots") == {"Zoé[bot]": 121}
        assert_fields(zoe.do("replay 1"), status="finished", score=69, tournament=None)
        assert [guess["code"] for guess in zoe.do("show")["guesses"]] == ["1111", "6534"]
        server.restart()
    assert_fields(server.login(ZOE).do("guess 6543"), status="won", score=8)


def test_format_1_can_hold_a_tournament(server):
    open_dump(server, "format-1.sql")
    zoe = server.login(ZOE)
    cup = Tournament(server, "yams", zoe).start()
    game = play_next(zoe)
    cup.crash()
    assert cup.column("score") == {"Zoé": game["score"]}

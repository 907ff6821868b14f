"""Deleting a tournament, whatever is under way."""

import itertools

from features.tournament.test_tournament_faults import query
from harness import finish_game, play_game
from school import Tournament, import_class, play_next
from store.test_faults import disk, library, server  # noqa: F401 (fixtures)
from terminal import Terminal

# flake8 takes each use of those fixtures for a redefinition.
# flake8: noqa: F811

TABLES = ("tournaments", "entries", "admissions", "games", "move_log")


def rows_left(server):
    server.stop()
    return {table: rows for table in TABLES
            if (rows := len(query(server, f"SELECT * FROM {table}")))}


def test_it_takes_its_own_games_and_no_others(server):
    zoe = server.player("Zoe")
    own = play_game(zoe)
    kept = Tournament(server, "yams games=1", zoe).start()
    score = play_next(zoe)["score"]
    kept.order("end")
    cup = Tournament(server, "yams", zoe).start()
    cup.order("admit", "Zoe")
    play_next(zoe)
    zoe.do("play", "score brelan")
    cup.order("delete")
    assert cup.refusal("show") == cup.refusal("delete") == "not_found"
    assert zoe.refusal("score yams") == "no_game"
    kept.crash()
    assert [row["id"] for row in kept.admin.do("tournament list")["rows"]] == [kept.id]
    history = server.login(zoe.code).do("history")["rows"]
    assert [row["score"] for row in history] == [score, own["score"]]


def test_it_takes_its_moves_out_of_the_log(server):
    zoe, ada = server.player("Zoe"), server.player("Ada")
    cup = Tournament(server, "yams", zoe).start()
    zoe.do("play", "score brelan")
    own = ada.do("play yams", "score full")
    cup.order("delete")
    server.stop()
    assert query(server, "SELECT moves FROM move_log") == []
    assert query(server, "SELECT id, moves FROM games") == [(own["id"], "full ")]
    server.start()


def test_it_crosses_moves_joins_grading_and_another_deletion(server):
    players = [server.player(f"Player{number}") for number in range(4)]
    other = server.admin()
    for options, turn in itertools.product(("", "due=2090-01-15 attempts=9"), range(6)):
        cup = Tournament(server, f"yams games=2 {options}", *players[:3])
        if not options:
            cup.start()
        players[0].do("play")
        scripts = [
            (players[0], ["resign", "play", "resign", f"retry {cup.id}"]),
            (players[1], ["leave", f"join {cup.id}"] * 3),
            (players[3], [f"join {cup.id}", "leave"] * 3),
            (other, [cup.line("admit", "Player3"), cup.line("delete")]),
            (cup.admin, [cup.line("delete")])]
        with server.paused():
            for client, lines in scripts[turn:] + scripts[:turn]:
                client.send(*lines)
        replies = [[client.reply() for _ in lines][-1] for client, lines in scripts]
        assert sorted(reply.get("code", "") for reply in replies[-2:]) == ["", "not_found"]
        players[0].ask("resign")
    assert set(rows_left(server)) <= {"games", "move_log"}
    assert query(server, "SELECT id FROM games WHERE tournament IS NOT NULL") == []
    server.start()


def test_a_refusing_disk_loses_nothing(server, disk):
    zoe = server.player("Zoe")
    cup = Tournament(server, "yams", zoe).start()
    game = zoe.do("play")
    with disk.fault("unwritable"):
        assert cup.refusal("delete") == cup.refusal("admit", "Zoe") == "storage"
    finish_game(zoe, game)
    cup.order("end")
    with disk.fault("unwritable"):
        assert cup.refusal("delete") == "storage"
    assert cup.column("games") == {"Zoe": 1}
    cup.order("delete")
    assert rows_left(server) == {}


def test_forgetting_a_class_erases_its_admissions(server):
    student = import_class(server, "L1", "1,Roy,Luc,")[0]
    cup = Tournament(server)
    cup.order("admit", student["name"])
    cup.admin.do("class forget L1")
    assert cup.show()["absent"] == []
    assert rows_left(server) == {"tournaments": 1}


def test_a_terminal_is_asked_first(server):
    cup = Tournament(server, "yams title=Trial")
    for answer, status in (("n", 1), ("y", 0)):
        terminal = Terminal(server, "tournament", "delete", cup.id)
        assert f"{cup.id} (Trial)" in terminal.wait_for("[y/N]")
        terminal.press(answer + "\r")
        assert terminal.status() == status
        terminal.close()
        assert len(cup.admin.do("tournament list")["rows"]) == status

"""Tournaments through crashes, a refusing disk, and orders that cross the players' moves."""

import contextlib
import csv
import json
import random
import sqlite3

import pytest

from harness import CORNETCTL, assert_fields, finish_game, run, wait_until
from school import Tournament, import_class, play_next
from store.test_faults import disk, library, server  # noqa: F401 (fixtures)

# flake8 takes each use of those fixtures for a redefinition.
# flake8: noqa: F811


def query(server, statement):
    """Runs SQL on the database of a server that is not running."""
    with contextlib.closing(sqlite3.connect(server.data / "cornet.db")) as database, database:
        return database.execute(statement).fetchall()


def send_in_turn(server, *requests):
    """Has the server read each (client, line) in that order, without waiting for the disk."""
    witness = server.json()
    for client, line in requests:
        client.send(line)
        witness.do("who", "who")


@pytest.fixture
def zoe(server):
    return server.player("Zoe")


@pytest.fixture
def cup(server, zoe):
    """Under way, with Zoe in her first game."""
    cup = Tournament(server, "yams coach=on", zoe).start()
    zoe.do("play", "score brelan")
    return cup


@pytest.mark.clock
def test_it_comes_back_paused_with_its_clock_and_seats(server, zoe):
    cup = Tournament(server, "yams minutes=10", zoe).start()
    play_next(zoe)
    game = zoe.do("play", "reroll 1 2")
    skill = cup.column("skill")
    server.advance(3)
    wait_until(lambda: cup.show()["seconds_left"] <= 597)
    server.player("Ada")  # behind the clock's last write
    cup.crash()
    assert cup.show()["state"] == "paused" and 0 < cup.show()["seconds_left"] <= 599
    zoe = server.login(zoe.code)
    assert zoe.do("show")["dice"] == game["dice"] and cup.column("skill") == skill
    assert zoe.refusal("score yams") == "not_running"
    cup.order("resume")
    finish_game(zoe, game)


def test_totals_match_the_games_wherever_kill_9_falls(server):
    chance = random.Random(5)
    for life in range(8):
        players = {f"P{life}-{n}": server.player(f"P{life}-{n}") for n in range(4)}
        cup = Tournament(server, "yams games=15", *players.values()).start()
        for player in players.values():
            player.send(*["play", "score brelan", "resign"] * 15)
        for _ in range(chance.randrange(40)):
            player.reply()
        cup.admin.send(cup.line(chance.choice(("end", "pause", "freeze"))))
        for _ in range(chance.randrange(4)):
            player.reply()
        cup.crash()
        if cup.show()["state"] != "ended":
            cup.order("end")
        for name, player in players.items():
            player = server.login(player.code)
            games = [row for row in player.do("history")["rows"]
                     if player.do(f"replay {row['id']}")["tournament"] == cup.id]
            assert cup.column("games")[name] == len(games)
            assert cup.column("score")[name] == sum(game["score"] for game in games)
            assert cup.column("skill")[name] == pytest.approx(
                sum(player.do(f"review {game['id']}")["skill"] for game in games))


@pytest.mark.parametrize("rival", ["tournament create yams", "table yams"])
def test_an_id_is_taken_while_it_is_being_stored(server, disk, zoe, rival):
    first, ada = server.admin(), server.player("Ada")
    second = server.admin() if rival.startswith("tournament") else zoe
    (disk.folder / "unlucky").write_bytes(bytes(8))  # the first draw of each is AAAA or its like
    with disk.storing(first, "tournament create yams"):
        send_in_turn(server, (second, rival))
    key, other = first.reply()["id"], second.reply()["id"]
    assert (disk.folder / "unlucky").read_bytes() == b"" and key != other
    assert ada.do(f"join {key}")["type"] == "tournament"
    assert server.restart().admin().do(f"tournament show {key}")["players"] == 1


@pytest.mark.parametrize("verb", ["lock", "pause", "start"])
def test_a_lesson_ends_with_its_class_even_during_a_change(server, disk, verb):
    import_class(server, "L1", "1,Curie,Marie,")
    cup, other = Tournament(server, "yams class=L1"), server.admin()
    if verb != "start":
        cup.start()
    with disk.storing(other, "class forget L1"):
        send_in_turn(server, (cup.admin, cup.line(verb)))
    assert other.reply()["type"] != "error" and cup.admin.reply()["type"] != "error"
    wait_until(lambda: cup.show()["state"] == "ended")


def test_a_lesson_ends_with_its_class_even_if_a_crash_came_between(server):
    import_class(server, "L1", "1,Curie,Marie,")
    cup = Tournament(server, "yams class=L1").start()
    cup.admin.do("class forget L1")
    server.stop()
    query(server, "UPDATE tournaments SET state = 'running'")
    cup.admin = server.start().admin()
    wait_until(lambda: cup.show()["state"] == "ended")


def test_a_refused_order_changes_nothing(server, disk, zoe):
    cup = Tournament(server, "yams minutes=10", zoe).start()
    ada = server.player("Ada")
    game = zoe.do("play")
    before = cup.order("pause")
    with disk.fault("unwritable"):
        for order in (["resume"], ["freeze"], ["lock"], ["end"], ["remove", "Zoe"], ["extend", 5],
                      ["extend", 5, "Zoe"]):
            assert cup.refusal(*order) == "storage"
        assert cup.admin.refusal("tournament create yams") == "storage"
        assert ada.refusal(f"join {cup.id}") == zoe.refusal("leave") == "storage"
    assert cup.show() == before
    assert zoe.do("standings")["seconds_left"] == before["seconds_left"]
    cup.order("resume")
    finish_game(zoe, game)


@pytest.mark.parametrize("line", ["score full", "resign", "leave"])
def test_the_end_waits_for_a_move_under_way(server, disk, zoe, cup, line):
    with disk.storing(zoe, line):
        send_in_turn(server, (cup.admin, cup.line("end")))
    assert zoe.reply()["type"] != "error" and cup.admin.reply()["state"] == "ended"
    (game,) = zoe.do("history")["rows"]
    for _ in range(2):
        assert cup.column("games") == {"Zoe": 1} and cup.column("score") == {"Zoe": game["score"]}
        cup.crash()


@pytest.mark.parametrize("line", ["score full", "leave", "hint"])
def test_a_line_that_crosses_the_end_counts_no_second_game(server, disk, zoe, cup, line):
    with disk.storing(cup.admin, cup.line("end")):
        send_in_turn(server, (zoe, line))
    cup.admin.reply()
    zoe.reply()
    review = zoe.do("review")
    assert len(review["steps"]) == 2
    for _ in range(2):
        assert cup.column("games") == {"Zoe": 1} and cup.column("skill") == {"Zoe": review["skill"]}
        cup.crash()


def test_removing_a_player_who_is_being_forgotten_alarms_nobody(server, disk, cup):
    ada, other = server.player("Ada"), server.admin()
    with disk.storing(ada, f"join {cup.id}"):
        send_in_turn(server, (cup.admin, cup.line("remove", "Zoe")), (other, "forget Zoe"))
    assert ada.reply()["type"] == "tournament" and other.reply()["type"] == "ok"
    assert cup.admin.reply()["code"] == "not_found"
    assert ada.do("standings")["players"] == 1 and ada.events == []


def test_forgetting_a_player_whose_games_await_the_coach(server, disk, zoe, cup):
    with disk.storing(zoe, "resign"):
        send_in_turn(server, (cup.admin, "forget Zoe"))
    assert cup.admin.reply()["type"] == "ok"
    ada = server.player("Ada")
    ada.do(f"join {cup.id}", "play", "resign")
    assert list(cup.column("skill")) == ["Ada"]
    server.stop()
    assert query(server, "SELECT count(*), count(skill) FROM games") == [(1, 1)]


def test_300_students_from_the_list_through_a_crash_to_the_marks(start_server, tmp_path):
    server = start_server()
    students = import_class(server, "L1", *(f"{n:05},NOM{n},Élève,e{n}@example.org"
                                            for n in range(300)))
    players = [server.login(student["code"]) for student in students]
    cup = Tournament(server, "yams class=L1", *players).start()
    for player in players:
        play_next(player)
        player.do("play")
    for player in players:
        player.send("reroll 1 2", "score yams")
    players[150].reply()
    cup.crash()
    for player in players:
        player.close()
    assert_fields(cup.show(), state="paused", players=300)

    players = [server.login(student["code"]) for student in students]
    cup.order("resume")
    for player in players:
        finish_game(player, player.do("show"))
        play_next(player)
    assert cup.order("end")["done"] == 300

    def export(kind):
        result = server.ctl("tournament", "export", cup.id, f"format={kind}")
        assert result.returncode == 0, result.stderr
        return result.stdout

    marks = {row["id"]: row for row in csv.DictReader(export("moodle").splitlines())}
    proof = export("json")
    games = json.loads(proof)["games"]
    assert len(marks) == 300 and len(games) == 900 and "NOM1" not in proof
    for student, player in zip(students, players):
        ids = [row["id"] for row in reversed(player.do("history")["rows"])]
        replays = [player.do(f"replay {id}") for id in ids]
        skill = sum(player.do(f"review {id}")["skill"] for id in ids)
        row = marks[student["id"]]
        assert_fields(row, real_name=student["real_name"], name=student["name"], games="3",
                      score=str(sum(game["score"] for game in replays)))
        assert float(row["mark"]) == pytest.approx(20 * skill / (3 * 109.374381), abs=0.0051)
        assert [game["moves"] for game in games if game["name"] == student["name"]] == [
            game["moves"] for game in replays]
    (tmp_path / "proof.json").write_text(proof, encoding="utf-8")
    server.stop()
    assert run(CORNETCTL, "verify", tmp_path / "proof.json").returncode == 0

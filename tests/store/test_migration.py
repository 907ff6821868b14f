"""A database of an earlier format opens whole, and an earlier export verifies."""

import contextlib
import json
import sqlite3
import time

import pytest

from harness import CORNETCTL, TESTS, assert_fields, finish_game, run, wait_until
from school import Tournament, play_next

ZOE = "zcqp-tzup-ffc5"  # her code in data/format-1.sql

# In data/format-2.sql: her code, a tournament that ended, and one where she has a game left.
ZOE_2, ENDED, RUNNING = "gq4h-vtg9-xzvu", "BHXH", "VWMY"


def open_dump(server, name, changes=""):
    server.stop()
    for path in server.data.glob("cornet.db*"):
        path.unlink()
    with contextlib.closing(sqlite3.connect(server.data / "cornet.db")) as database:
        database.executescript((TESTS / "data" / name).read_text(encoding="utf-8") + changes)
    server.start()


def board(client, kind):
    return {row["name"]: row["value"]
            for row in client.do(f"top yams-classic total {kind}")["rows"]}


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


def old_export():
    """Of ENDED, as it was made then. Its skills ignore the limit on tries."""
    return json.loads((TESTS / "data" / "export-1.json").read_text(encoding="utf-8"))


def new_export(server, key):
    return json.loads(server.ctl("tournament", "export", key, "format=json").stdout)


def problems(folder, export):
    (folder / "export.json").write_text(json.dumps(export), encoding="utf-8")
    result = run(CORNETCTL, "--json", "verify", folder / "export.json")
    reply = json.loads(result.stdout)
    assert (result.returncode == 0) == (reply["type"] == "verified")
    return reply.get("problems", [])


def test_an_old_export_verifies(tmp_path):
    assert problems(tmp_path, old_export()) == []


@pytest.mark.parametrize("change", [0.0001, -0.0001, 0.1])
@pytest.mark.parametrize("row, name", enumerate(["Zoe", "Ada"]))
def test_a_tampered_skill_in_an_old_export_is_caught(tmp_path, row, name, change):
    export = old_export()
    export["games"][2 * row]["skill"] += change
    export["rows"][row]["skill"] += change
    assert problems(tmp_path, export)[0].startswith(f'{name}, game 1: "skill" is')


def test_stored_marks_do_not_change(server):
    open_dump(server, "format-2.sql")
    export, before = new_export(server, ENDED), old_export()
    assert (export["rows"], export["games"]) == (before["rows"], before["games"])


def test_a_tournament_that_spans_the_upgrade_verifies(server, tmp_path):
    open_dump(server, "format-2.sql")
    zoe, admin = server.login(ZOE_2), server.admin()
    admin.do(f"tournament resume {RUNNING}")
    zoe.do("play", *["guess 1123"] * 10)
    skills = [zoe.do(f"review {game}")["skill"] for game in (5, 6)]
    admin.ask(f"tournament end {RUNNING}")
    export = new_export(server, RUNNING)
    assert min(skills) > 0
    assert [game["skill"] for game in export["games"]] == [0, skills[1]]
    assert export["seed"] and problems(tmp_path, export) == []


def test_format_2_keeps_a_paused_tournament_and_the_games_set_aside(server):
    """Ann is in mid-game, Di between two games, and each has one of her own set aside. Bob has
    finished, and started one of his own since."""
    open_dump(server, "format-2-paused.sql")
    codes = {"Ann": "2n7z-ka7e-vpj5", "Bob": "7j6b-69s4-pm95", "Di": "u837-yurh-gxc7"}
    for _ in range(2):
        playing = {name: server.json().do(f"login {code}")["playing"]
                   for name, code in codes.items()}
        assert playing == {"Ann": True, "Bob": True, "Di": False}
        server.restart()
    ann, bob, di = map(server.login, codes.values())
    shown = server.admin().do("tournament show NT63")
    assert_fields(shown, state="paused", seconds_left=1200)
    assert [(row["name"], row["games"], row["skill"]) for row in shown["rows"]] == [
        ("Di", 1, 41.4627), ("Bob", 2, 4.9557), ("Ann", 0, 0), ("Cy", 0, 0)]
    assert ann.refusal("reroll 1") == "not_running"
    assert_fields(bob.do("guess 5566"), status="won", score=9)

    server.admin().do("tournament resume NT63")
    game = ann.do("show")
    assert_fields(game, tournament="NT63", dice=[1, 3, 3, 6, 1], rerolls=2)
    finish_game(ann, game)
    for player, secret in ((ann, "1234"), (di, "4321")):
        play_next(player)
        assert_fields(player.do("play", f"guess {secret}"), status="won", score=9)
    assert ann.do("top yams")["you"]["games"] == 1


def test_format_3_keeps_its_games_and_a_tournament(server):
    """Zoé has finished a game, and set another aside for the tournament."""
    open_dump(server, "format-3.sql")
    for _ in range(2):
        zoe, ada = server.login("f47v-p6r6-zauy"), server.login("mup2-durw-fv3r")
        [row] = zoe.do("history")["rows"]
        assert_fields(row, id=1, score=47, ranked=True, tournament=None, table=None)
        assert_fields(zoe.do("show"), tournament="CRWS", turn=2)
        assert [guess["code"] for guess in ada.do("show")["guesses"]] == ["1111"]
        server.restart()
    zoe = server.login("f47v-p6r6-zauy")
    assert_fields(zoe.do("leave", "show", "guess 6543"), status="won", score=9)
    assert_fields(zoe.do("history")["rows"][1], tournament="CRWS", table=None)


def test_format_5_gives_its_games_to_the_statistics(server):
    """Zoé has finished two games and is in a third. Ada has resigned against the house."""
    then = int(time.time()) - 3 * 86400
    open_dump(server, "format-5.sql",
              f"UPDATE games SET ended_at = {then}000000 WHERE id IN (2, 3);"
              "UPDATE games SET ended_at = 1000000000000000 WHERE id = 1;")
    for _ in range(2):
        stats = server.admin().do("stats")
        assert_fields(stats["total"],
                      games_finished=3, games_started=4, moves=6, new_players=3, tables=1)
        [day] = [day for day in stats["days"] if day["games_started"]]
        assert_fields(day, date=time.strftime("%F", time.localtime(then)),
                      games_finished=2, games_started=2, moves=2, tables=1)
        rows = server.admin().do("players active")["rows"]
        assert [(row["name"], row["games"], row["played_at"]) for row in rows] == [
            ("Zoé", 2, then), ("Ada", 1, then), ("Bob", 0, None)]
        server.restart()
    assert_fields(server.login("4k3k-bakk-z4wj").do("guess 3333"), status="won", score=8)


def test_format_6_keeps_the_logged_moves_of_open_games(server):
    """Zoé has resigned one game and is in another. Ada's moves are logged between hers."""
    open_dump(server, "format-6.sql")
    for _ in range(2):
        zoe, ada = server.login("w982-9xvn-ea5y"), server.login("fsu6-g7cg-etrb")
        assert zoe.do("replay 1")["moves"] == ["guess 1122", "resign"]
        assert_fields(zoe.do("show"), dice=[2, 2, 3, 3, 1], rerolls=2, sheet={"brelan": 0})
        assert [guess["code"] for guess in ada.do("show")["guesses"]] == ["1111", "6534"]
        server.restart()
    assert_fields(server.login("fsu6-g7cg-etrb").do("guess 6543"), status="won", score=8)


def test_format_7_has_its_last_ten_games_graded_in_the_background(server):
    """Zoé has finished twelve games, and Ada one with a hint, which did not count then."""
    open_dump(server, "format-7.sql")
    for _ in range(2):
        zoe = server.login("s3w5-xwdc-49ca")
        skills = [zoe.do(f"review {number}")["skill"] for number in range(3, 13)]
        wait_until(lambda: [row["games"] for row in zoe.do("top yams")["rows"]] == [10])
        assert zoe.do("top yams")["you"]["value"] == round(sum(skills) / 1093.744 * 100, 2) == 5.70
        assert_fields(zoe.do("top yams total")["you"], value=47, games=10)
        assert server.login("m8gv-74t6-yfzn").do("who")["rows"][-1]["name"] == "admin"
        server.restart()
    assert server.login("px9x-zymq-29jz").do("show")["guesses"][0]["code"] == "1122"


def test_format_7_keeps_the_absent_of_a_group_s_ended_lesson(server):
    open_dump(server, "format-7.sql", """
        INSERT INTO students (player, class, id, real_name, email, seen, grp)
          VALUES (1, '2B', '1', 'Zoé', '', 1, 'A'), (2, '2B', '2', 'Ada', '', 1, 'B');
        INSERT INTO tournaments VALUES ('BCDF', 'TP', 'yams', 3, 0, 0, 0, 0, '2B', zeroblob(32), 1,
          'ended', 0, 0, 0, 0, 0, 'a', '', 0, 1)""")
    admin = server.admin()
    admin.do("class move 1 B", "class move 2 A")
    assert [row["id"] for row in admin.do("tournament show BCDF")["absent"]] == ["1"]

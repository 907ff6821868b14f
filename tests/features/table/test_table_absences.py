"""Tables whose players give up, go away, or are slower than the clock."""

import contextlib
import itertools
import sqlite3

import pytest

from harness import assert_fields, assert_in_order, wait_until
from school import Tournament
from test_tables import column, graded, players, score, sit, swap, told


def ended(client):
    return told(client, lambda table: table["state"] == "ended")


def drop(player, witness):
    player.close()
    wait_until(lambda: not all(column(witness.do("table"), "here")))


@pytest.mark.parametrize("verb", ["resign", "leave"])
@pytest.mark.parametrize("options", ["yams", "yams style=race", "mastermind"])
def test_the_last_to_stay_wins(server, options, verb):
    zoe, ada, bob = players(server, 3)
    sit(options, zoe, ada, bob)
    if "yams" in options:
        score(zoe)
    assert bob.do(verb) and ada.do("table")["state"] == "running"
    zoe.do(verb)
    end = ada.do("leave")
    assert end["state"] == "ended" and [rank == 1 for rank in column(end, "rank")] == [0, 1, 0]
    assert column(end, "left") == [verb == "leave", True, verb == "leave"]
    if options != "yams":
        assert_fields(ada.do("history")["rows"][0], walkover=True, ranked=False)
        assert ada.do("play yams")["status"] == "playing"


def test_of_two_who_resign_at_once_one_wins(server):
    zoe, ada = players(server)
    sit("mastermind", zoe, ada)
    with server.paused():
        zoe.send("resign")
        ada.send("resign")
    assert zoe.reply() and ada.reply()
    assert sorted(column(ada.do("table"), "rank")) == [1, 2]


@pytest.mark.clock
def test_two_whom_the_clock_puts_out_together_draw(server):
    zoe, ada = players(server)
    sit("mastermind", zoe, ada)
    server.advance(61)
    told(ada, lambda table: table["round"] == 2)
    server.advance(61)
    assert column(ended(ada), "rank") == [1, 1]


@pytest.mark.parametrize("kill", [False, True])
def test_the_winner_keeps_both_games(server, kill):
    zoe, ada = players(server)
    own = zoe.do("play mastermind deal=6543", "guess 1111")
    sit("yams", zoe, ada)
    game = score(zoe)
    ada.do("resign")
    assert graded(zoe)["seats"][0]["skill"] > game["score"]
    if kill:
        server.kill()
        zoe = server.start().login(zoe.code)
    kept = zoe.do("show")
    assert_fields(kept, id=game["id"], ranked=True, sheet=game["sheet"])
    assert "table" not in kept and zoe.do("top yams total")["you"] is None
    for _ in range(3):
        game = score(zoe)
    assert_fields(zoe.do("top yams total")["you"], games=1, value=game["score"])
    assert zoe.do("show") == own


def test_walkovers_cannot_park_games_without_end(server):
    zoe, ada = players(server)
    for _ in range(3):
        sit("yams", zoe, ada)
        ada.do("resign")
    key = ada.do("table yams")["id"]
    for line in "rematch", "duel yams", "table yams house=easy", f"join {key}":
        assert "3 games of your own" in zoe.ask(line)["message"]
    zoe.do("show", "resign", f"join {key}")


@pytest.mark.clock
def test_a_deserted_table_leaves_its_ranked_games(server):
    zoe, ada = players(server)
    key = sit("yams", zoe, ada)["id"]
    game = score(zoe)
    server.restart().advance(24 * 3600 + 1)
    wait_until(lambda: server.admin().do("tables")["count"] == 0)
    zoe = server.restart().login(zoe.code)
    assert_fields(zoe.do("show"), id=game["id"], ranked=True, status="playing")
    assert zoe.refusal(f"watch {key}") == "not_found"


def test_quit_frees_a_seat(server):
    zoe, ada, bob, cy = players(server, 4)
    key = zoe.do("duel yams")["id"]
    zoe.do("quit")
    assert_fields(ada.do("tables"), count=0, rows=[])
    assert ada.refusal(f"join {key}") in ("not_found", "not_running")
    key = ada.do("table yams")["id"]
    bob.do(f"join {key}", "quit")
    assert column(cy.do(f"join {key}"), "name") == ["Ada", "Cy"]
    assert server.restart().login(bob.code).refusal("table") == "not_found"


def test_a_dropped_link_keeps_a_seat_and_holds_back_the_start(server):
    zoe, ada = players(server)
    key = zoe.do("table yams seats=2")["id"]
    zoe.close()
    wait_until(lambda: ada.do("tables")["count"] == 0)
    assert_fields(ada.do(f"join {key}"), state="open", host="Ada")
    assert ada.refusal("start") == "not_allowed"
    server.kill()
    ada = server.start().login(ada.code)
    assert ada.do("table")["state"] == "open"
    assert_fields(server.login(zoe.code).do("table"), state="running", waiting_for=["Zoé"])


def test_the_next_connected_player_is_host(server):
    zoe, ada, bob = players(server, 3)
    key = zoe.do("table yams")["id"]
    ada.do(f"join {key}")
    bob.do(f"join {key}")
    drop(zoe, ada)
    assert "Only Ada" in bob.ask("start")["message"]
    assert column(ada.do("start"), "name") == ["Ada", "Bob"]
    assert server.login(zoe.code).do("history")["rows"] == []


@pytest.mark.parametrize("line", ["quit", "logout", "play yams", None])
def test_a_wish_for_a_rematch_lapses(server, line):
    zoe, ada = players(server)
    sit("mastermind", zoe, ada)
    zoe.do("resign", "rematch")
    told(ada, lambda table: table["rematch"])
    zoe.do(line) if line else zoe.close()
    assert "Zoé no longer asks" in told(ada, lambda table: not table["rematch"])["message"]
    assert ada.ask("rematch").get("state") != "running"


def test_only_its_id_leads_to_a_private_table(server, admin):
    zoe, ada, bob = players(server, 3)
    assert zoe.refusal("table yams private=maybe") == "bad_argument"
    key = zoe.do("table mastermind seats=2 private=on")["id"]
    server.restart()
    zoe, ada, bob = (server.login(player.code) for player in (zoe, ada, bob))
    for lines in [], [(ada, f"join {key}")], [(ada, "resign"), (ada, "rematch"), (zoe, "rematch")]:
        for player, line in lines:
            player.do(line)
        assert zoe.do("table")["private"]
        assert_fields(bob.do("tables"), count=0, rows=[])
        assert bob.refusal("watch Zoé") == "not_found"
        assert server.admin().do("tables")["count"] == 1
    assert bob.do("watch " + zoe.do("table")["id"])["state"] == "running"


@pytest.mark.clock
@pytest.mark.parametrize("wait", [0, 2])
def test_a_move_just_after_the_clocks_is_too_late(server, wait):
    zoe = server.player("Zoé")
    zoe.do("table yams house=good")
    server.advance(61)
    game = told(zoe, lambda table: table["round"] == 2)["seats"][0]["game"]
    line = "score " + min(game["open"])
    server.advance(wait)
    if not wait:
        assert zoe.refusal(line) == "too_late"
        assert zoe.event("table")["seats"][0]["game"] == game
    assert len(zoe.do(line)["sheet"]) == 2
    assert_fields(zoe.do("table")["seats"][0], clock_turns=1, last_chance=False)


@pytest.mark.clock
def test_a_terminal_is_told_what_the_clock_did(server):
    zoe = server.text()
    zoe.ask("name Zoe")
    zoe.send("table yams house=good")
    zoe.wait_for("YOUR TURN")
    server.advance(61)
    assert_in_order(zoe.wait_for("round 2 of 4"), "clock played for you", "A second time in a row")
    assert_in_order(zoe.ask("reroll 1"), "Too late", "TOTAL", "Out if the clock", "YOUR TURN")
    server.advance(61)
    assert_in_order(zoe.wait_for("Record of"), "You are out", "time ran out",
                    "No move of their own lost anything. The clock played 1 turn.")


@pytest.mark.clock
def test_the_clocks_turns_outlast_a_kill_and_are_nobodys_mistake(server):
    zoe, ada = players(server)
    sit("mastermind", zoe, ada)
    ada.do("guess 1111")
    server.advance(61)
    told(ada, lambda table: table["seats"][0]["last_chance"])
    server.kill()
    zoe = server.start().login(zoe.code)
    assert column(zoe.do("table"), "last_chance") == [True, False]
    server.advance(61)
    assert_fields(graded(zoe)["seats"][0], clock_turns=1, costliest=None, rank=2)


def test_a_move_for_ones_own_game_does_not_land_at_the_table(server):
    zoe, ada = players(server)
    key = zoe.do("table yams seats=2")["id"]
    own = zoe.do("play yams")
    ada.do(f"join {key}")
    assert zoe.refusal("score yams") == "too_late"
    assert_fields(zoe.do("show"), table=key, sheet={})
    assert zoe.do("leave", "show") == own


def test_a_move_for_a_lesson_does_not_land_at_the_table(server, admin):
    zoe, ada = players(server)
    swap(zoe, ada)
    lesson = Tournament(server, "mastermind games=1", zoe).start()
    zoe.do("play")
    admin.do(f"tournament end {lesson.id}")
    assert zoe.refusal("guess 1111") == "too_late"
    assert zoe.do("show")["guesses"] == []


def test_a_walkover_is_no_resignation_and_a_quit_no_lost_link(server):
    ann, bob = server.text(), server.player("Bob")
    ann.ask("name Ann")
    assert {server.json().refusal(f"name {name}") for name in ("B0b", "\u1d00nn")} == {"bad_name"}
    ann.ask("duel Bob mastermind")
    bob.do("join", "quit")
    ann.wait_for("Bob has signed off")
    server.login(bob.code).do("resign")
    ann.wait_for("Costliest")
    assert "walkover" in ann.ask("history")


def test_one_who_resigned_and_moved_on_is_not_seated_again_by_a_restart(server):
    ann, bob, cy = map(server.player, ("Ann", "Bob", "Cyd"))
    key = ann.do("table yams seats=3")["id"]
    bob.do(f"join {key}")
    cy.do(f"join {key}", "resign", "lobby", "table yams", "leave")
    versions = []
    for _ in range(2):
        server.kill()
        assert server.start().login(cy.code).refusal("table")
        versions.append(server.login(ann.code).do("table")["version"])
    assert versions[1] - versions[0] == 2 ** 32


def test_no_table_id_is_given_twice(server):
    """With nearly a third of all ids given, one of thirty would be, but for a chance in 100,000."""
    server.stop()
    letters = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
    with contextlib.closing(sqlite3.connect(server.data / "cornet.db")) as db, db:
        db.executemany("INSERT INTO given_ids (id) VALUES (?)", (
            ["".join(key)] for key in itertools.product("ABCDEFGH", letters, letters, letters)))
    server.start()
    assert min(server.player(f"P{n}").do("table yams")["id"] for n in range(30)) > "J"

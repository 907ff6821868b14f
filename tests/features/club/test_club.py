"""The lobby, ratings, daily games and profiles."""

import sqlite3
import time

import pytest

from harness import assert_fields, finish_game, play_game, wait_until
from school import Tournament, import_class, play_next

DAY = 24 * 3600


def told(client, kind, condition):
    while not condition(event := client.event(kind)):
        pass
    return event


def duel(winner, loser, rules="mastermind"):
    """The winner's view of the end, once the loser has resigned."""
    table = winner.do(f"table {rules} seats=2")["id"]
    loser.do(f"join {table}", "resign")
    return winner.do("table")


def ratings(table):
    return [(seat["rating"], seat["rating_change"]) for seat in table["seats"]]


@pytest.fixture
def ann(server):
    return server.player("Ann")


@pytest.fixture
def bob(server):
    return server.player("Bob")


def test_the_lobby_tells_of_tables_and_carries_chat(server, ann, bob):
    outside, terminal = server.player("Out"), server.text()
    terminal.ask("salon")
    assert_fields(ann.do("lobby"), type="lobby", people=2, names=["Ann"], tables=[])
    outside.do("table yams private=on")
    table = bob.do("table yams")["id"]
    event = told(ann, "lobby", lambda event: "opened" in event)
    assert [row["id"] for row in event["tables"]] == [table] == [event["opened"]["id"]]
    terminal.wait_for(f"join {table}")
    ann.do("chat hello")
    terminal.wait_for("<Ann> hello")
    assert ann.event("chat")["lobby"]
    ann.do("leave")
    assert ann.refusal("chat anyone?") == "not_found"
    outside.do("who")
    assert [event for event in outside.events if event["event"] in ("chat", "lobby")] == []


def test_mutes_and_lessons_hold_in_the_lobby(server, ann, bob):
    pupil = server.player("Pupil")
    for client in (ann, bob, pupil):
        client.do("lobby")
    Tournament(server, "yams", pupil).start()
    assert pupil.refusal("lobby") == "not_allowed" and ann.do("lobby")["people"] == 2
    ann.do("mute Bob")
    bob.do("chat one")
    ann.do("chat two")
    assert ann.event("chat")["text"] == "two"
    pupil.do("who")
    assert "chat" not in [event["event"] for event in pupil.events]
    server.admin().do("mute Ann")
    server.kill()
    ann = server.start().login(ann.code)
    ann.do("lobby")
    assert ann.refusal("chat three") == "not_allowed"
    server.admin().do("unmute Ann")
    ann.do("chat four")


@pytest.mark.clock
def test_duel_takes_the_longest_wait_and_the_house_is_offered(server, ann, bob):
    first = ann.do("duel yams-classic")["id"]
    bob.do("duel yams")
    assert_fields(server.player("Cy").do("duel"), id=first, state="running")
    assert not bob.do("table")["alone"]
    server.advance(21)
    assert "house=good" in told(bob, "table", lambda table: table["alone"])["message"]


def test_an_invitation_is_declined(ann, bob):
    table = ann.do("duel Bob")["id"]
    bob.do("decline")
    assert_fields(ann.event("declined"), id=table, name="Bob")
    assert ann.do("table")["closed"] == "declined"
    assert bob.refusal("join") == bob.refusal("decline") == "not_found"


@pytest.mark.clock
def test_five_tables_of_a_pair_are_rated_in_a_day(server, ann, bob):
    assert ratings(duel(ann, bob)) == [(1662, 162), (1338, -162)]
    assert ann.do("top mastermind rating")["rows"] == []
    for _ in range(4):
        fifth = ratings(duel(ann, bob))
    assert ratings(duel(ann, bob)) == [(rating, None) for rating, _ in fifth]
    server.kill()
    ann, bob = server.start().login(ann.code), server.login(bob.code)
    rows = ann.do("top mastermind cote")["rows"]
    assert [(row["value"], row["games"]) for row in rows] == [(rating, 5) for rating, _ in fifth]
    assert ratings(duel(ann, bob))[0][1] is None
    server.advance(DAY)
    assert ratings(duel(server.login(bob.code), server.login(ann.code)))[0][1] > 0


def test_the_house_and_bots_do_not_rate_people(server, ann, bob):
    assert ratings(duel(ann, server.login(ann.code, "as=bot"))) == [(1500, None)] * 2
    assert ratings(duel(ann, server.login(bob.code, "as=bot"))) == [(1500, None)] * 2
    bots = [server.login(player.code, "as=bot") for player in (ann, bob)]
    assert ratings(duel(*bots))[0] == (1662, 162)
    assert ratings(ann.do("table mastermind house=easy")) == [(1500, None), (None, None)]


def test_whoever_leaves_a_table_loses_to_each_who_stays(server, ann, bob):
    cy = server.player("Cy")
    table = ann.do("table mastermind seats=3")["id"]
    bob.do(f"join {table}")
    cy.do(f"join {table}", "leave")
    bob.do("leave")
    assert [change > 0 for _, change in ratings(ann.do("table"))] == [True, False, False]


@pytest.mark.clock
def test_the_daily_game(start_server):
    server = start_server("--idle-timeout", "0")
    server.advance(DAY - time.time() % DAY + 60)
    ann, bob, guest = server.player("Ann"), server.player("Bob"), server.json()
    assert_fields(ann.do("daily"), left=["mastermind", "yams"], streak=0)
    games = [client.do("daily yams") for client in (ann, bob, guest)]
    assert len({(game["daily"], *game["dice"]) for game in games}) == 1
    assert ann.refusal("hint") == "coach_closed"
    end = finish_game(ann, games[0])
    finish_game(guest, games[2])
    assert end["daily"] in end["share"] and not end["ranked"]
    assert ann.refusal("daily yams") == guest.refusal("jour yams") == "not_allowed"
    assert ann.refusal("review") == "coach_closed" and ann.do("top yams total")["rows"] == []
    wait_until(lambda: ann.do("top yams daily")["rows"])
    server.kill()
    ann, bob = server.start().login(ann.code), server.login(bob.code)
    (row,) = ann.do("top yams daily")["rows"]
    assert ann.refusal("daily yams") == "not_allowed"
    server.advance(DAY)
    assert row["value"] == round(ann.do("review")["skill"], 2)
    assert finish_game(bob, bob.do("show"))["daily"] == end["daily"]
    assert_fields(ann.do("daily"), left=["mastermind", "yams"], streak=1)
    assert ann.do("top yams daily")["rows"] == [] and ann.do("daily yams")["daily"] > end["daily"]
    assert ann.do("profile")["streak"] == 2
    server.advance(2 * DAY)
    assert ann.do("daily")["streak"] == 0


def test_the_daily_code_has_a_tally_and_no_board(ann, bob):
    secret = ann.do("daily mastermind", "resign")["secret"]
    end = bob.do("daily mastermind", secret)
    assert (end["needed"][:2], end["failed"]) == ([1, 0], 1) and "####" in end["share"]
    assert bob.refusal("top mastermind daily") == bob.refusal("daily yahtzee") == "bad_argument"


def test_a_profile_shows_play_and_nothing_of_a_class(server, bob):
    (student,) = import_class(server, "2B", "1,Lee,Ann,ann@example.org")
    ann = server.login(student["code"])
    Tournament(server, "yams-classic games=1 class=2B", ann).start()
    play_next(ann)
    scores = [play_game(ann)["score"] for _ in range(3)]
    duel(ann, bob)
    wait_until(lambda: len(ann.do("profile")["rows"][0]["trend"]) == 3)
    own, other = ann.do("profile"), bob.do(f"profile {student['name']}")
    assert_fields(own["rows"][0], rules="yams", games=3, best=max(scores), rating=None)
    assert_fields(own["rows"][1], rules="mastermind", rating=1662, deviation=290, best=None)
    assert len(own["rows"]) == 2 and own["rows"] == other["rows"] and "habit" not in other
    assert ann.do(f"review {own['habit']['game']}")["loss"] > 0
    assert bob.refusal("profile Lee") == "not_found"
    server.admin().do("forget Lee Ann", "forget Bob")
    server.stop()
    with sqlite3.connect(server.data / "cornet.db") as db:
        assert db.execute("SELECT 1 FROM ratings UNION SELECT 1 FROM played").fetchall() == []


def test_a_profile_has_the_rating_of_a_walkover_and_goes_with_a_ban(server, ann, bob):
    duel(ann, bob, "yams")
    assert_fields(bob.do("profile Ann")["rows"][0], rules="yams", games=0, rating=1662)
    server.admin().do("ban Ann")
    assert bob.refusal("profile Ann") == "not_found"

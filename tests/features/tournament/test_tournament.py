"""Tournaments: their options, the admin's orders, and what the players may do and see."""

import hashlib
import re

import pytest

from harness import assert_fields, finish_game, play_game, wait_until
from school import Tournament, play_next, play_perfectly


@pytest.fixture
def zoe(server):
    return server.player("Zoe")


@pytest.fixture
def ada(server):
    return server.player("Ada")


def secrets(player, count):
    return [player.do("play", "resign")["secret"] for _ in range(count)]


def test_the_defaults(server):
    created = Tournament(server).created
    assert_fields(created, type="tournament", state="open", rules="yams", games=3, rows=[],
                  seconds_left=None, rank="score", deals="own", entrants="people", coach=False)
    assert re.fullmatch("[A-Z0-9]{4}", created["id"])


def test_the_options_outlive_the_server(server):
    cup = Tournament(server, 'mastermind games=1000 minutes=2.5 rank=skill deals=same '
                             'entrants=bots coach=on title="La coupe d\'été"')
    assert_fields(cup.created, games=1000, seconds_left=150, rank="skill", deals="same",
                  entrants="bots", coach=True, title="La coupe d'été")
    cup.crash()
    assert {**cup.show(), "port": 0} == {**cup.created, "port": 0}


def test_bad_options_create_nothing(admin):
    for options in ("games=0", "games=101", "games=1001 entrants=bots", "games=x", "games=",
                    "minutes=0", "minutes=-1", "minutes=nan", "minutes=1e3", "minutes=1.2.3",
                    "minutes=", "rank=luck", "deals=x", "entrants=x", "coach=x", "size=2",
                    "title=" + "x" * 121):
        assert admin.refusal(f"tournament create yams {options}") == "bad_argument", options
    for rules in ("yams-free", "mastermind-5x8x12 rank=skill", "mastermind-4x6x9 rank=skill"):
        assert admin.refusal(f"tournament create {rules}") in ("bad_argument", "not_allowed")
    assert admin.refusal("tournament create chess") == "unknown_rules"
    assert admin.refusal("tournament create yams class=none") == "not_found"
    assert admin.do("tournament list")["rows"] == []


def test_orders_out_of_turn_change_nothing(server, zoe, ada):
    cup = Tournament(server, "yams", zoe)
    for verb in ("start", "pause", "resume", "freeze", "reveal", "end", "show", "debrief", "lock"):
        assert cup.admin.refusal(f"tournament {verb} 0000") == "not_found"
        assert zoe.refusal(cup.line(verb)) == "unknown_command"
    assert cup.refusal("pause") == cup.refusal("resume") == "not_running"
    assert cup.refusal("remove", "Nobody") == cup.refusal("remove", "Ada") == "not_found"
    assert cup.refusal("extend", "soon") == "bad_argument"
    assert cup.refusal("extend", 5) == "not_allowed"
    assert cup.start().refusal("start") == "not_allowed"
    ended = cup.order("end")
    for verb in ("start", "pause", "resume", "freeze", "end", "lock"):
        assert cup.refusal(verb) in ("not_running", "not_allowed")
    assert ada.refusal(f"join {cup.id}") in ("not_running", "not_allowed")
    assert cup.show() == ended


def test_the_seed_is_sealed_until_the_end(server, zoe):
    cup = Tournament(server, "yams", zoe).start()
    assert cup.show()["seed"] is None
    digest = hashlib.sha256(bytes.fromhex(cup.order("end")["seed"])).hexdigest()
    assert digest == cup.created["commitment"] == zoe.do("standings")["commitment"]


def test_joining_needs_a_name_and_an_id(server, client, zoe):
    cup = Tournament(server)
    for line in (f"join {cup.id}", "leave", "standings"):
        assert client.refusal(line) == "need_name"
    assert zoe.refusal("join 0000") == "not_found"
    assert zoe.refusal("leave") == zoe.refusal("standings")
    assert_fields(zoe.do(f"rejoindre {cup.id.lower()}", f"join {cup.id}"), id=cup.id, players=1)


def test_entrants_are_told_and_nobody_else(server, zoe, ada):
    cup = Tournament(server, "yams", zoe)
    for verb, state in (("start", "running"), ("pause", "paused"), ("resume", "running"),
                        ("end", "ended")):
        assert cup.order(verb)["state"] == state
        assert_fields(zoe.event("tournament"), id=cup.id, state=state)
    ada.do("who")
    assert ada.events == []


def test_the_last_minute_is_announced(server):
    person = server.text()
    cup = Tournament(server, "yams minutes=1.01")
    person.ask("name Zoe")
    person.ask(f"join {cup.id}")
    cup.start()
    person.wait_for("last minute")
    assert re.search(r"game 1 of 3, \d min \d\d s left", person.ask("play"))


def test_before_the_start_one_practises_by_naming_a_game(server, zoe):
    cup = Tournament(server, "yams", zoe)
    assert zoe.refusal("play") == "not_running"
    assert_fields(play_game(zoe), tournament=None, ranked=True)
    assert cup.column("games") == {"Zoe": 0}


def test_every_way_of_starting_starts_the_tournament_game(server, zoe):
    cup = Tournament(server, "yams games=4", zoe).start()
    for line in ("play", "play yams", "yams", "jouer"):
        for other in ("play mastermind", "yahtzee", "play deal=66666", "play yams deal=1"):
            assert zoe.refusal(other) == "not_allowed"
        assert_fields(zoe.do(line), tournament=cup.id, rules="yams", ranked=False)
        assert zoe.refusal("play") == "game_in_progress"
        zoe.do("resign")
    assert zoe.do("top yams total")["rows"] == []
    assert zoe.do("play mastermind")["tournament"] is None
    assert cup.column("games") == {"Zoe": 4}


@pytest.mark.parametrize("crash", [False, True])
@pytest.mark.parametrize("line", ["play", "show"])
def test_a_game_of_ones_own_is_set_aside(server, zoe, line, crash):
    own = zoe.do("play yams", "reroll 1")
    cup = Tournament(server, "yams games=1", zoe).start()
    game = zoe.do("play", "score yams")
    assert game["tournament"] == cup.id
    if crash:
        cup.crash()
        cup.order("resume")
        zoe = server.login(zoe.code)
    assert zoe.do("show") == game
    cup.order("end")
    assert zoe.refusal("score yams") == "no_game"
    assert zoe.do(line) == own


def test_leaving_resigns_and_never_deals_again(server, zoe, ada):
    cup = Tournament(server, "mastermind-8x9x20 deals=same", zoe, ada).start()
    game = zoe.do("play")
    assert not zoe.do("leave")["seated"]
    assert zoe.refusal("show") == "no_game"
    assert_fields(zoe.do("history")["rows"][0], id=game["id"], status="resigned")
    assert cup.roll_call()["Zoe"] == "left"
    assert zoe.do(f"join {cup.id}")["you"]["games"] == 1
    assert secrets(zoe, 2) == secrets(ada, 3)[1:]
    assert zoe.do("leave", f"join {cup.id}", "play")["tournament"] is None


def test_own_deals_all_differ(server, zoe, ada):
    Tournament(server, "mastermind-8x9x20", zoe, ada).start()
    assert len(set(secrets(zoe, 3) + secrets(ada, 3))) == 6


@pytest.mark.clock
def test_time_up_resigns_the_unfinished_and_skips_the_unplayed(server, zoe, ada):
    cup = Tournament(server, "yams minutes=0.04", zoe, ada).start()
    game = zoe.do("play", "score brelan")
    server.advance(2.4)
    wait_until(lambda: zoe.event("tournament")["state"] == "ended")
    assert zoe.refusal("score yams") == "no_game"
    assert_fields(zoe.do("history")["rows"][0], status="resigned", score=game["score"])
    assert_fields(zoe.do("standings"), state="ended", seconds_left=0)
    assert cup.column("score") == {"Zoe": game["score"], "Ada": 0}


@pytest.mark.clock
def test_a_pause_stops_the_clock_and_the_moves(server, zoe, ada):
    cup = Tournament(server, "yams minutes=10", zoe, ada).start()
    game = zoe.do("play")
    left = cup.order("pause")["seconds_left"]
    for line in ("reroll 1", "keep none", "score yams", "yams", "resign", "play"):
        assert zoe.refusal(line) == "not_running"
    assert ada.refusal("play") == "not_running"
    hourglass = Tournament(server, "yams minutes=0.02").start()
    server.advance(1.2)
    wait_until(lambda: hourglass.show()["state"] == "ended")
    assert cup.show()["seconds_left"] == left
    assert cup.order("extend", "1,5")["seconds_left"] == left + 90
    cup.order("resume")
    assert zoe.do("show")["dice"] == game["dice"]
    finish_game(zoe, game)


@pytest.mark.clock
def test_more_time_for_one(server, zoe, ada):
    cup = Tournament(server, "yams games=1 minutes=0.04", zoe, ada)
    assert cup.order("extend", 10, "zoe")["seconds_left"] == 3
    assert [player.do("standings")["seconds_left"] for player in (zoe, ada)] == [603, 3]
    cup.start()
    ada.do("play")
    game = zoe.do("play")
    server.advance(2.4)
    wait_until(lambda: ada.event("tournament")["seconds_left"] == 0)
    assert ada.refusal("show") == "no_game"
    cup.crash()
    assert cup.order("resume")["state"] == "running"
    finish_game(server.login(zoe.code), game)
    wait_until(lambda: cup.show()["state"] == "ended")
    assert cup.column("games") == {"Zoe": 1, "Ada": 1}


def test_latecomers_join_until_the_lock(server, zoe, ada):
    cup = Tournament(server).start()
    zoe.do(f"join {cup.id}", "play", "leave")
    cup.order("lock")
    assert ada.refusal(f"join {cup.id}") == "not_allowed"
    zoe.do(f"join {cup.id}")
    cup.order("unlock")
    assert ada.do(f"join {cup.id}", "play")["tournament"] == cup.id


def test_remove_strikes_out_for_good(server, zoe, ada):
    cup = Tournament(server, "yams", zoe, ada).start()
    play_next(zoe)
    zoe.do("play")
    cup.order("remove", "Zoe")
    assert zoe.refusal("score yams") == "no_game"
    assert [row["name"] for row in ada.do("standings")["rows"]] == ["Ada"]
    cup.crash()
    assert server.login(zoe.code).refusal(f"join {cup.id}") == "not_allowed"
    assert cup.admin.do("tournament list")["rows"][0]["players"] == 1
    cup.order("end")
    assert cup.order("remove", "Ada")["rows"] == []


@pytest.mark.parametrize("verb", ["reveal", "end"])
def test_a_freeze_holds_what_players_see(server, zoe, ada, verb):
    cup = Tournament(server, "mastermind-3x3x10 deals=same", zoe, ada).start()
    (secret,) = secrets(zoe, 1)
    cup.column("skill")
    before = ada.do("standings")
    cup.order("freeze")
    ada.do("play", f"guess {secret}", "play")
    cup.order("freeze")
    for _ in range(2):
        assert_fields(ada.do("standings"), rows=before["rows"], you=before["you"])
        assert [row.get("score") for row in server.json().do("who")["rows"]
                if row["name"] == "Ada"] == [None]
        assert cup.column("games") == {"Zoe": 1, "Ada": 1}
        cup.crash()
        ada = server.login(ada.code)
    cup.order(verb)
    assert ada.do("standings")["you"]["score"] == 10


def test_skill_is_the_sum_of_the_reviews_and_equal_play_ties(server, zoe, ada):
    bob = server.player("Bob")
    cup = Tournament(server, "yams games=2 rank=skill coach=on", bob, zoe, ada).start()
    for player in (zoe, zoe, ada, ada):
        play_perfectly(player)
    reviews = [bob.do(f"review {play_next(bob)['id']}")["skill"] for _ in range(2)]
    assert cup.column("skill") == pytest.approx(
        {"Zoe": 218.7488, "Ada": 218.7488, "Bob": sum(reviews)})
    assert list(cup.column("rank").items()) == [("Zoe", 1), ("Ada", 1), ("Bob", 3)]


def test_there_is_no_skill_where_the_coach_estimates(server, zoe):
    cup = Tournament(server, "mastermind-5x8x12", zoe).start()
    zoe.do("play", "resign")
    assert cup.column("skill") == {"Zoe": None}


def test_players_see_the_first_ten_and_themselves(server):
    players = [server.player(f"P{number}") for number in range(12)]
    cup = Tournament(server, "mastermind-3x3x10 deals=same", *players).start()
    (secret,) = secrets(players[11], 1)
    for player in players[:11]:
        player.do("play", f"guess {secret}")
    players[11].do("play")
    seen = players[11].do("standings")
    assert [(row["rank"], row["name"], row["score"]) for row in seen["rows"]] == [
        (1, f"P{number}", 10) for number in range(10)]
    assert_fields(seen["you"], rank=12, games=1, score=0)
    assert len(cup.show()["rows"]) == 12


def test_people_and_bots_have_their_own_tournaments(server, zoe):
    bot = server.login(zoe.code, "as=bot")
    people, bots = Tournament(server).start(), Tournament(server, "yams entrants=bots").start()
    assert zoe.refusal(f"join {bots.id}") == bot.refusal(f"join {people.id}") == "not_allowed"
    assert zoe.do(f"join {people.id}", "play")["tournament"] == people.id
    assert bot.do(f"join {bots.id}", "play")["tournament"] == bots.id
    assert bots.roll_call() == {"Zoe[bot]": "playing"}
    assert bots.order("remove", "Zoe[bot]")["rows"] == []
    assert people.roll_call() == {"Zoe": "playing"}


def test_several_run_at_once_with_one_seat_each(server, zoe, ada):
    first, second = Tournament(server, "yams", zoe), Tournament(server, "mastermind", ada)
    assert zoe.refusal(f"join {second.id}") == "not_allowed"
    first.start()
    second.start().order("pause")
    play_next(zoe)
    first.order("end")
    assert zoe.do(f"join {second.id}", "standings")["id"] == second.id
    assert {row["id"]: row["state"] for row in first.admin.do("tournament list")["rows"]} == {
        first.id: "ended", second.id: "paused"}


@pytest.mark.clock
def test_silence_is_allowed_while_seated(start_server):
    server = start_server("--idle-timeout", 2)
    cup = Tournament(server)
    zoe = server.player("Zoe")
    zoe.do(f"join {cup.id}")
    guest = server.json()
    server.advance(2)
    guest.event("idle")
    assert cup.roll_call() == {"Zoe": "here"}
    cup.order("end")
    zoe.event("idle")


def test_the_debrief_gives_the_mistakes_and_the_better_moves(server, zoe, ada):
    cup = Tournament(server, "yams games=1", zoe, ada).start()
    assert_fields(cup.order("debrief"), games=0, common=[], costliest=[])
    play_next(zoe)
    play_next(ada)
    cup.order("end")
    steps = zoe.do("review")["steps"] + ada.do("review")["steps"]
    debrief = cup.order("debrief")
    assert_fields(debrief, games=2, moves=len(steps), optimal=True)
    worst = debrief["costliest"][0]
    assert worst["loss"] == max(step["loss"] for step in steps) and len(worst["dice"]) == 5
    assert (worst["played"], worst["best"]) in [(step["played"], step["best"]) for step in steps]
    counts = [habit["count"] for habit in debrief["common"]]
    assert counts and counts == sorted(counts, reverse=True)

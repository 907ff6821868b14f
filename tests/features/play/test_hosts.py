"""Several games for an account, one of them current; and what a host does to its own."""

import json
import time

import pytest

from harness import assert_fields, finish_game
from school import Tournament, play_next


def test_a_game_started_after_a_tournament_s_last_goes_on_after_a_crash(server):
    ann, bob = server.player("Ann"), server.player("Bob")
    tournament = Tournament(server, "yams games=1", ann, bob).start()
    play_next(ann)
    game = ann.do("play mastermind deal=1234", "guess 1111")
    tournament.crash()

    again = server.json()
    assert_fields(again.do(f"login {ann.code}"), playing=True)
    assert tournament.show()["state"] == "paused"
    assert again.do("show") == game
    assert again.do("guess 1234")["status"] == "won"
    assert again.do("play yams")["tournament"] is None
    assert server.login(bob.code).refusal("play yams") == "not_running"


def test_the_server_starts_when_a_tournament_s_player_is_at_a_table_or_invited(server):
    ann, bob, cy, dan = map(server.player, ("Ann", "Bob", "Cy", "Dan"))
    table = bob.do("duel Ann yams")["id"]
    ann.do("join")
    dan.do("duel Cy yams")
    tournament = Tournament(server, "mastermind", ann, cy).start()
    games = [player.do("play") for player in (ann, cy)]
    tournament.crash()

    assert tournament.admin.do(f"table {table}")["adjourned"]
    tournament.order("resume")
    assert [server.login(player.code).do("show") for player in (ann, cy)] == games


@pytest.mark.parametrize("taken_up", [False, True])
def test_which_game_is_current_is_stored(server, taken_up):
    ann = server.player("Ann")
    own = ann.do("play mastermind")
    tournament = Tournament(server, "yams games=2", ann).start()
    play_next(ann)
    if taken_up:
        assert ann.do("show") == own
    tournament.crash()

    again = server.json()
    assert_fields(again.do(f"login {ann.code}"), playing=taken_up)
    tournament.order("resume")
    second = again.do("play")
    tournament.crash()
    tournament.order("resume")
    again = server.login(ann.code)
    assert again.do("show") == second
    finish_game(again, second)
    assert again.do("play") == own


def test_a_forgotten_player_s_numbers_are_never_given_again(server):
    def enter(name):
        player = server.player(name)
        tournament = Tournament(server, "yams", player)
        return tournament.column("entrant")[name], player.do("play yams")["id"]

    before = [enter("Ann"), enter("Bob")]
    for name in ("Bob", "Ann"):
        server.admin().do(f"forget {name}")
        server.kill()
        server.start()
    entrant, game = enter("Cy")
    assert entrant > before[1][0] and game > before[1][1]


def test_a_suspended_server_does_not_burn_the_clock(server):
    ann = server.player("Ann")
    Tournament(server, "yams minutes=10", ann).start()
    started = time.monotonic()
    ann.do("play")
    with server.paused():
        time.sleep(3)
    left = ann.do("reroll 1")["seconds_left"]
    assert 600 - left <= time.monotonic() - started - 2


def cut_short(server, rules, how):
    """Ann is in the middle of a game when the clock, the admin or she herself ends it."""
    ann = server.player("Ann")
    tournament = Tournament(server, f"{rules} games=1 minutes=10", ann).start()
    ann.do("play", "reroll 1" if rules == "yams" else "guess 1122")
    if how == "clock":
        server.advance(601)
    else:
        tournament.order("end") if how == "admin" else ann.do("resign")
    if how == "player":
        tournament.order("end")
    while ann.event("tournament")["state"] != "ended":
        pass
    return ann, tournament


@pytest.mark.parametrize("rules", ["yams", "mastermind-4x9x10"])
@pytest.mark.parametrize("how, marks, english, french", [
    ("clock", {"timed_out": True}, "time", "temps"),
    ("admin", {"stopped": True}, "stopped", "arrêt"),
    ("player", {}, "resign", "abandon"),
])
@pytest.mark.clock
def test_a_game_cut_short_says_by_whom(server, tmp_path, rules, how, marks, english, french):
    ann, tournament = cut_short(server, rules, how)
    server.restart()
    ann = server.login(ann.code)
    export = server.ctl("tournament", "export", tournament.id, "format=json").stdout
    for told in (ann.do("replay"), ann.do("history")["rows"][0], json.loads(export)["games"][0]):
        assert told["status"] == "resigned"
        assert {key: told[key] for key in ("timed_out", "stopped") if key in told} == marks
    assert ann.do("replay")["moves"][-1] == "resign"
    assert marks.items() <= ann.do("review").items()
    (tmp_path / "export.json").write_text(export)
    assert server.ctl("verify", tmp_path / "export.json").returncode == 0

    terminal = server.text()
    terminal.ask(f"login {ann.code}")
    for lang, word, own in (("en", english, "resign"), ("fr", french, "abandon")):
        terminal.ask(f"lang {lang}")
        for screen in (terminal.ask(line).lower() for line in ("history", "replay", "review")):
            assert word in screen and (how == "player" or own not in screen), screen

"""Statistics that last."""

import datetime
import itertools
import time

import pytest

from harness import assert_fields

DAY = 86400
GAME = ("play mastermind deal=1161", "1234", "1161")


def lasting(server):
    stats = server.admin().do("stats")
    return stats["total"], stats["days"]


def test_a_stop_and_an_erasure_lose_nothing(server):
    server.player("Zoe").do(*GAME, "table yams house=easy")
    server.json().do(*GAME, "name Ada", "play", "1111")
    server.json().do(*GAME)
    before = lasting(server)
    assert before[0] == {"games_finished": 3, "games_started": 5, "moves": 7, "new_players": 2,
                         "tables": 1, "clients_peak": 3}
    server.admin().do("forget Ada")
    assert lasting(server) == lasting(server.restart()) == lasting(server.restart()) == before
    assert_fields(server.admin().do("stats"), games_finished=0, clients_peak=0)


def test_what_is_stored_is_counted_after_a_crash(server):
    server.player("Zoe").do(*GAME, "table yams house=easy")
    server.kill()
    assert_fields(lasting(server.start())[0],
                  games_finished=1, games_started=2, moves=2, new_players=1, tables=1)


@pytest.mark.clock
def test_guests_are_saved_each_minute(server):
    server.json().do(*GAME)
    server.advance(61)
    server.admin().do("players")  # waits behind the save
    server.kill()
    assert_fields(lasting(server.start())[0], games_finished=1, moves=2, clients_peak=1)


@pytest.mark.clock
@pytest.mark.parametrize("hour", [1, 22])
def test_days_are_local_and_old_ones_stay_in_the_total(start_server, hour):
    ahead = hour - time.gmtime().tm_hour
    server = start_server(env={"TZ": f"LOC{-ahead:+}"})
    today = datetime.datetime.now(datetime.timezone(datetime.timedelta(hours=ahead))).date()
    server.player("Zoe").do(*GAME)
    server.advance(2 * DAY)
    server.json().do(*GAME, *GAME)
    for _ in range(2):
        days = lasting(server)[1]
        assert [day["date"] for day in days] == [
            str(today + datetime.timedelta(offset)) for offset in range(-53, 3)]
        assert [day["games_finished"] for day in days] == [0] * 53 + [1, 0, 2]
        server.restart()
    assert "·" * 53 + "▄·█" in server.ctl("stats", env={"LANG": "C.UTF-8"}).stdout
    assert "_" * 53 + "=_@" in server.ctl(input="charset ascii\nstats\n").stdout
    server.advance(56 * DAY)
    total, days = lasting(server)
    assert (total["games_finished"], sum(day["games_finished"] for day in days)) == (3, 0)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_text_fits_a_screen(server, lang):
    guest = server.json()
    for pegs, colors in itertools.product(range(3, 7), range(4, 10)):
        guest.do(f"play mastermind-{pegs}x{colors}x12", "resign")
    guest.do(*["play yams", "resign"] * 2)
    short, whole, commands = (server.ctl(*words, env={"LANG": f"{lang}_FR.UTF-8"}).stdout
                              for words in (["stats"], ["stats", "all"], ["help"]))
    assert len(short.splitlines()) < 24 and "yams" in short
    assert len(commands.splitlines()) < 24 and "players" in commands
    assert whole.count("mastermind") == 24 and lasting(server)[1][-1]["date"] in whole
    assert server.admin().refusal("stats everything") == "bad_argument"

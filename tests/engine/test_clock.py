"""The clock that tests move: the whole server must take an advance for time that really passed."""

import time

import pytest

from harness import wait_until
from school import Tournament

pytestmark = pytest.mark.clock

DAY = 24 * 3600


def test_an_advance_is_playing_time(server):
    cup = Tournament(server, "yams minutes=10").start()
    for advanced in (200, 400):
        server.advance(200)
        assert 0 <= 600 - advanced - cup.show()["seconds_left"] < 100
    server.advance(200)
    wait_until(lambda: cup.show()["state"] == "ended")


def test_a_real_suspension_is_not_playing_time(server):
    cup = Tournament(server, "yams minutes=10").start()
    server.advance(1)
    before = cup.show()["seconds_left"]
    with server.paused():
        time.sleep(3)
    server.advance(0)
    assert before - cup.show()["seconds_left"] < 3


def test_the_date_stays_ahead_through_a_restart(server):
    server.advance(3 * DAY)
    zoe = server.player("Zoe")
    server.restart().login(zoe.code).do("play yams", "resign")
    [game] = server.login(zoe.code).do("history")["rows"]
    assert game["ended_at"] > time.time() + 2 * DAY

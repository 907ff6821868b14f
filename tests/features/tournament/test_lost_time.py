"""Clocks and dates, through a disk that refuses writes and a machine whose clock was wrong."""

import datetime
import time

import pytest

from harness import assert_fields, wait_until
from school import Tournament
from store.test_faults import disk, library  # noqa: F401 (fixtures)

# flake8 takes each use of those fixtures for a redefinition.
# flake8: noqa: F811

pytestmark = pytest.mark.clock
HOUR, DAY = 3600, 24 * 3600


@pytest.fixture
def server(start_server, disk):
    return start_server("--idle-timeout", 0, env=disk.env)


@pytest.fixture
def zoe(server):
    return server.player("Zoe")


def from_now(seconds):
    return datetime.datetime.fromtimestamp(int(time.time()) + seconds).isoformat()


def seconds_to(date):
    return datetime.datetime.fromisoformat(date).timestamp() - time.time()


def recover(server):
    admin = server.admin()
    wait_until(lambda: server.advance(0) or (
        admin.do("stats")["storing"] and not (server.data / "outage").exists()))
    server.advance(0)


@pytest.mark.parametrize("noticed", [True, False])
def test_a_lessons_clock_stands_still(server, disk, zoe, noticed):
    cup = Tournament(server, "yams minutes=10", zoe).start()
    zoe.do("play")
    server.advance(100)
    zoe.do("reroll 1")  # behind the clock's write
    with disk.fault("unwritable"):
        if noticed:
            assert zoe.refusal("score yams") == cup.refusal("pause") == "storage"
        server.advance(HOUR)
        wait_until(lambda: zoe.refusal("score yams") == "storage")
        assert 480 < cup.show()["seconds_left"] <= 500
    recover(server)
    assert 480 < zoe.do("score yams")["seconds_left"] <= 500
    server.advance(500)
    wait_until(lambda: cup.show()["state"] == "ended")


def test_a_turn_at_a_table_keeps_the_time_that_it_had(server, disk, zoe):
    zoe.do("table yams house=good")
    wait_until(lambda: zoe.ask("reroll 1")["type"] != "error")
    before = zoe.do("table")["seconds_left"]
    with disk.fault("unwritable"):
        assert zoe.refusal("score yams") == "storage"
        server.advance(50)
    recover(server)
    assert before - 15 < zoe.do("table")["seconds_left"] <= before


@pytest.mark.parametrize("restart", ["never", "while full", "with room"])
def test_homework_due_meanwhile_gets_the_time_back(server, disk, zoe, restart):
    ada, bob = server.player("Ada"), server.player("Bob")
    later = Tournament(server, f"yams due={from_now(DAY)}")
    work = Tournament(server, f"yams due={from_now(HOUR)}", zoe, ada, bob)
    work.order("due", from_now(2 * HOUR), "Ada")
    far = from_now(DAY)
    work.order("due", far, "Bob")
    game = zoe.do("play")
    with disk.fault("unwritable"):
        assert zoe.refusal("score yams") == "storage"
        if restart != "never":
            server.kill()
        server.advance(3 * HOUR)
        if restart == "while full":
            assert server.start().login(zoe.code).refusal("score yams") == "storage"
    if restart == "with room":
        server.start()
    recover(server)
    work.admin = server.admin()
    wait_until(lambda: work.show()["due"] != work.created["due"])
    if restart == "never":
        assert zoe.event("tournament")["due"] == work.show()["due"]
    for _ in range(2):
        assert seconds_to(work.show()["due"]) == pytest.approx(4 * HOUR, abs=60)
        dates = {row["name"]: row.get("due") for row in work.show()["rows"]}
        assert seconds_to(dates["Ada"]) == pytest.approx(5 * HOUR, abs=60) and dates["Bob"] == far
        assert work.admin.do(later.line("show"))["due"] == later.created["due"]
        work.crash()
    assert_fields(server.login(zoe.code).do("score yams"), id=game["id"], status="playing")
    server.advance(DAY)
    wait_until(lambda: work.show()["state"] == "ended")


def test_dates_follow_a_clock_that_is_put_right_and_order_does_not(server, zoe):
    server.stop()
    server.advance(365 * DAY)
    ahead = server.start().login(zoe.code).do("play yams", "resign")["id"]
    first = Tournament(server, f"yams due={from_now(400 * DAY)}")
    server.stop()
    server.clock.ahead = 0
    player = server.start().login(zoe.code)
    right = player.do("play yams", "resign")["id"]
    second = Tournament(server, f"yams due={from_now(3 * DAY)}")
    second.admin.do(first.line("due", second.created["due"]))
    assert abs(seconds_to(second.created["created"])) < 60
    for work in (first, second):
        player.do(f"join {work.id}")
    for _ in range(2):
        rows = player.do("history")["rows"]
        assert [row["id"] for row in rows] == [right, ahead]
        assert [round((row["ended_at"] - time.time()) / DAY) for row in rows] == [0, 365]
        for listed in (player.do("homework"), second.admin.do("tournament list")):
            assert [row["id"] for row in listed["rows"]] == [second.id, first.id]
        second.crash()
        player = server.login(zoe.code)
    assert player.do("play")["tournament"] == second.id
    for model, days in ((first, 7), (second, 3)):
        left = Tournament(server, f"makeup={model.id}").created["seconds_left"]
        assert days * DAY - 60 < left < (days + 1) * DAY + HOUR

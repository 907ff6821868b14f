"""Checks of the exercises that the server judges and records, by hand and through the runner."""

import contextlib
import itertools
import sqlite3

import pytest

from harness import assert_fields, assert_in_order
from runner import Runner, answering

RIGHT = """
def right(w):
    if w[0] == "compare":
        s, g = w[2:6], w[6:]
        exact = sum(a == b for a, b in zip(s, g))
        return f"{exact} {sum(min(s.count(d), g.count(d)) for d in set(s)) - exact}"
    d = [int(die) for die in w[1:6]]
    face = max(d, key=d.count)
    n = d.count(face)
    return str({"brelan": (n >= 3) * (10 + 3 * face), "carre": (n >= 4) * (30 + 4 * face),
                "full": (n == 3 and len(set(d)) == 2) * (20 + sum(d)),
                "yams": (n == 5) * (60 + sum(d))}[w[6]])
"""
SOLUTION = {}
exec(RIGHT, SOLUTION)


def answers(cases):
    return "answers " + ",".join(SOLUTION["right"](case.split()) for case in cases)


def sit(client, words):
    """Answers all the cases rightly, and gives them."""
    asked, reply = [], client.do(f"exercise {words}")
    while reply["cases"]:
        asked += reply["cases"]
        reply = client.do(answers(reply["cases"]))
    assert_fields(reply, passed=True, wrong=None)
    return asked


def results(client):
    return {row["exercise"]: row["passed"] for row in client.do("exercise")["exercises"]}


def check(server, options, expression, status=0):
    with contextlib.closing(Runner(server.port, options, answering(expression, RIGHT))) as runner:
        return runner.end(status)


@pytest.fixture
def zoe(server):
    return server.player("Zoe")


def test_compare_has_every_pattern_and_fresh_cases(zoe):
    first, second = sit(zoe, "compare"), sit(zoe, "compare")
    pairs = [case.split()[2:] for case in first]
    assert len({tuple(map(pair.index, pair)) for pair in pairs}) == 4111
    assert {digit for pair in pairs for digit in pair} == set("123456")
    assert answers(first) != answers(second)


def test_points_has_every_roll_in_a_fresh_order(zoe):
    first, second = sit(zoe, "points"), sit(zoe, "points")
    assert set(first) == {" ".join(("points", *roll, box))
                          for roll in itertools.product("123456", repeat=5)
                          for box in ("brelan", "yams", "carre", "full")}
    assert first != second


def test_only_the_last_right_answer_makes_a_pass(zoe):
    assert results(zoe) == {"compare": None, "points": None}
    assert zoe.refusal("answers 1 0") == "not_allowed"
    reply = zoe.do("exercise compare")
    while reply["done"] + len(reply["cases"]) < 5000:
        reply = zoe.do(answers(reply["cases"]))
    assert zoe.refusal(answers(reply["cases"]) + ",0") == "bad_argument"
    last = zoe.do(answers(reply["cases"][:-1]))
    assert_fields(last, passed=False, cases=reply["cases"][-1:])
    verdict = zoe.do("answers 3 1")
    assert_fields(verdict, passed=False, cases=[])
    assert zoe.refusal("answers " + verdict["wrong"]["right"]) == "not_allowed"
    assert results(zoe) == {"compare": False, "points": None}


@pytest.mark.clock
def test_a_pass_and_its_date_outlast_a_failure_and_a_crash(server, zoe):
    sit(zoe, "compare")
    zoe.do("exercise points")
    before = zoe.do("exercise")
    server.advance(60)
    assert zoe.do("exercise compare", 'answers "')["wrong"]
    assert zoe.do("exercise") == before
    server.kill()
    server.start()
    assert server.login(zoe.code).do("exercise") == before


def test_wrong_names_and_codes_are_refused(server, zoe):
    assert zoe.refusal("exercise sort") == "bad_argument"
    guest = server.json()
    assert guest.refusal("exercise compare") == "need_name"
    for _ in range(5):
        assert guest.refusal("exercise compare aaaa-bbbb-cccc") == "bad_code"
    assert not guest.read_to_end()


@pytest.mark.parametrize("order", ["ban", "forget"])
def test_a_check_stops_with_its_player(server, zoe, order):
    guest = server.json()
    cases = guest.do(f"exercise compare {zoe.code}")["cases"]
    server.admin().do(f"{order} Zoe")
    assert guest.refusal(answers(cases)) == "bad_code"


def test_forget_erases_that_player_s_results(server, zoe):
    for player in (zoe, server.player("Max")):
        player.do("exercise points")
    server.admin().do("forget Zoe")
    server.stop()
    with contextlib.closing(sqlite3.connect(next(server.data.glob("*.db")))) as db:
        assert db.execute("SELECT name FROM checks LEFT JOIN players ON id = player"
                          ).fetchall() == [("Max",)]


def test_a_check_by_hand_in_french(server):
    client = server.text()
    client.ask("lang fr")
    client.ask("nom Zoe")
    assert "points 2 5 3 5 5 brelan" in client.ask("exercice points")
    assert_in_order(client.ask("reponses 25, 21"), "4 4 4 1 1 brelan", "22", "pas encore réussi")


def test_the_runner_is_quick_at_a_low_rate_and_takes_no_seat(start_server):
    server = start_server("--rate", "100")
    zoe = server.player("Zoe")
    bot = server.login(zoe.code, "as=bot")
    games = [client.do("play yams")["id"] for client in (zoe, bot)]
    for name in ("compare", "points"):
        assert f"passed {name}" in check(server, f"--code {zoe.code} --check {name}", "right(w)")
    assert [client.do("show")["id"] for client in (zoe, bot)] == games
    assert results(zoe) == {"compare": True, "points": True}


@pytest.mark.parametrize("otherwise", ["0", "sys.exit(3)"])
def test_points_passes_without_the_optional_boxes(server, zoe, otherwise):
    said = check(server, f"--code {zoe.code} --check points",
                 f"right(w) if w[6] in ('brelan', 'yams') else {otherwise}")
    assert_in_order(said, "passed points", "carre", "your pass stands")
    assert results(zoe)["points"] is True


@pytest.mark.parametrize("expression, words", [
    ("0 if w[1:6] == list('22234') else right(w)", ("2 2 2 3 4 brelan", "received: 0", "16")),
    ("right(w) if w[1:6] != list('61626') else 10 ** 99", ("6 1 6 2 6 brelan", "28", "order")),
    ("'a, b'", ("not understood", "such as: 25")),
    ("sys.exit(3)", ("crashed",)),
])
def test_the_runner_explains_a_failure_and_it_is_recorded(server, zoe, expression, words):
    said = check(server, f"--code {zoe.code} --check points", expression, 1)
    assert_in_order(said, *words, "not passed yet")
    assert results(zoe) == {"compare": None, "points": False}


def test_the_runner_names_a_wrong_code(server):
    said = check(server, "--code aaaa-bbbb-cccc --check compare", "right(w)", 1)
    assert "--code is wrong" in said and "Recorded" not in said


def test_the_admin_sees_a_player_s_results(server, zoe):
    sit(zoe, "compare")
    assert server.admin().do("player Zoe")["exercises"] == zoe.do("exercise")["exercises"]
    assert "Exercise compare: passed on 20" in server.ctl("player", "Zoe").stdout

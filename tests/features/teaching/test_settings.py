"""Dates, durations, what `create` says, and the list."""

import pytest

from harness import TextClient, assert_fields, assert_in_order
from render.test_screens import look
from school import Tournament, import_class

PARIS = {"TZ": "CET-1CEST,M3.5.0,M10.5.0/3"}


@pytest.fixture
def server(start_server):
    return start_server(env=PARIS)


def test_durations(admin):
    seconds = {"90s": 90, "20m": 1200, "20min": 1200, "1h": 3600, "1H30": 5400, "1,5h": 5400,
               "2.5": 150, "1d": 86400}
    assert seconds == {text: admin.do(f"tournament create yams minutes={text}")["seconds_left"]
                       for text in seconds}
    for text in ("0s", "h", "1x", "1h60", "1hm", "-1m", "1e3", "1.2.3m", "745h", "32d", "1d2",
                 "9" * 40):
        assert admin.refusal(f"tournament create yams minutes={text}") == "bad_argument"
    cup = admin.do("tournament create yams minutes=1m")["id"]
    assert admin.do(f"tournament extend {cup} 30s")["seconds_left"] == 90


def test_homework_runs_at_once_and_is_due_in_local_time(server):
    dates = {"2090-01-15": "2090-01-15T23:59:59", "2090-07-15T18:00": "2090-07-15T18:00:00",
             '"2090-07-15 18:00:07"': "2090-07-15T18:00:07"}
    for typed, due in dates.items():
        assert_fields(Tournament(server, f"yams due={typed}").created, due=due, state="running")
    assert "unsupervised" in server.ctl("tournament", "create", "yams", "due=2090-01-15").stdout


def test_what_cannot_be_is_refused_with_its_reason(admin):
    reasons = {
        "due=2020-01-15": "past", "due=2090-02-30": "not exist", "due=2090-15-01": "not exist",
        "due=2090-01-15T24:00": "not exist", "due=2090-03-26T02:30": "not exist",
        "due=15/01/2090": "year first", "due=2090-01-15T18:00Z": "year first",
        "due=2900-01-15": "2100", "due=2090-01-15 deals=same": "deals=own",
        "due=2090-01-15 minutes=20": "no clock", "attempts=0": "1 to 20", "attempts=21": "1 to 20"}
    for options, reason in reasons.items():
        reply = admin.ask(f"tournament create yams {options}")
        assert reply["code"] == "bad_argument" and reason in reply["message"], options
    assert admin.refusal("tournament create") == "bad_argument"
    assert admin.do("tournament list")["rows"] == []


def test_a_date_moves_for_all_or_for_one(server):
    zoe, yan = server.player("Zoe"), server.player("Yan")
    cup = Tournament(server, "yams due=2090-01-15", zoe)
    assert cup.order("due", "2090-01-20", "18:00")["due"] == "2090-01-20T18:00:00"
    assert cup.order("extend", "1h")["due"] == "2090-01-20T19:00:00"
    cup.order("due", "2090-01-25T12:00", "Yan")
    assert "Yan has until 2090-01-25 12:30" in server.ctl(
        *cup.line("extend", "30m", "Yan").split()).stdout
    cup.order("lock")
    assert yan.refusal(f"join {cup.id}") == "not_allowed"
    cup.order("unlock")
    assert yan.do(f"join {cup.id}")["due"] == "2090-01-25T12:30:00"
    assert zoe.do(f"standings {cup.id}")["due"] == "2090-01-20T19:00:00"
    assert cup.refusal("due", "2020-01-01") == "bad_argument"
    assert Tournament(server, "yams minutes=5").refusal("due", "2090-01-01") == "not_allowed"


def test_days_keep_the_hour_when_summer_time_ends(server):
    for more, due in {"7d": "11-03T18", "7J": "11-03T18", "168h": "11-03T17",
                      "7.25d": "11-04T00"}.items():
        cup = Tournament(server, "yams due=2090-10-27T18:00")
        assert cup.order("extend", more)["due"] == f"2090-{due}:00:00"
    server.player("Yan")
    cup.order("due", "2091-03-20T18:00", "Yan")
    assert "Yan has until 2091-03-27 18:00 CEST" in server.ctl(
        *cup.line("extend", "7d", "Yan").split()).stdout


def test_a_date_may_give_its_offset(server, admin):
    assert_fields(Tournament(server, "yams due=2090-01-15T18:00-05:30").created,
                  due="2090-01-16T00:30:00", due_at=3788206200)
    for due in ("2090-02-30T18:00+01:00", "2090-01-15+01:00", "2090-01-15T18:00+99:00",
                "2090-01-15T18:00+", "2090-01-15T18:00+01:00x"):
        assert admin.refusal(f"tournament create yams due={due}") == "bad_argument"


def test_every_date_says_its_zone(start_server):
    server = start_server(env={"TZ": "JST-9"})
    zoe = server.player("Zoe")
    cup = Tournament(server, "yams due=2090-01-15", zoe)
    for line in ("tournament list", cup.line("show")):
        assert "2090-01-15 23:59 JST" in " ".join(server.ctl(*line.split()).stdout.split())
    assert f"{cup.created['created'][:10]} JST" in server.ctl("tournament", "list").stdout
    assert "(JST)" in server.ctl("players").stdout
    assert "(JST)" in server.ctl("stats", "all").stdout
    assert "JST" in cup.admin.ask(cup.line("due", "2020-01-01"))["message"]
    assert "23:59 JST" in " ".join(server.text().script(f"login {zoe.code}", "play").split())


def test_a_makeup_of_homework_is_homework_unless_told(server):
    first = Tournament(server, "yams due=2040-01-15T12:00 attempts=3")
    assert_fields(Tournament(server, f"makeup={first.id}").created, state="running", attempts=3,
                  due="2040-01-15T23:59:59")
    assert_fields(Tournament(server, f"makeup={first.id} minutes=20").created, state="open",
                  due=None, seconds_left=1200)


def test_create_says_what_a_mark_is_worth(server):
    def said(*words):
        return " ".join(server.ctl("tournament", "create", *words).stdout.split())

    suggested = said("yams").partition("95% of the time, use ")[2].partition(".")[0]
    assert "95%" not in said(*suggested.split()[-2:]) and "games=" in suggested
    assert "contradict earlier answers" in said("mastermind")
    assert "contradict" not in said("yams")


def test_the_list_has_dates_and_narrows_to_a_class(server, admin):
    import_class(server, "L1", "1,Roy,Luc,")
    import_class(server, "L2", "2,Lee,Ann,")
    old = Tournament(server, "yams class=L1 due=2090-01-15")
    new = Tournament(server, "yams class=L2")
    for words in ("l1", "class=L1"):
        assert [row["id"] for row in admin.do(f"tournament list {words}")["rows"]] == [old.id]
    assert admin.refusal("tournament list L3") == "not_found"
    assert_in_order(server.ctl("tournament", "list").stdout, old.id, old.created["created"][:10],
                    "L1, due 2090-01-15 23:59", new.id)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_screens_fit(start_server, lang):
    server = start_server("--lang", lang)
    import_class(server, "L1", "1,Roy,Luc,")
    options = f"mastermind class=L1 due=2090-01-15 attempts=20 title={'W' * 120}"
    cup = Tournament(server, options)
    look(TextClient(server.connect_admin()), f"tournament create {options}",
         f"tournament create makeup={cup.id}", "tournament list", cup.line("show"))


@pytest.mark.parametrize("options", ["due=2100-12-20", "minutes=30d"])
def test_extending_stops_at_the_stated_limit(server, options):
    assert Tournament(server, f"yams {options}").refusal("extend", "20d") == "bad_argument"

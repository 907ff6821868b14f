"""Homework, further attempts, standing extra time, and `join` without an id."""

import datetime
import json
import time

import pytest

from harness import assert_fields, finish_game, play_game, wait_until
from school import Tournament, import_class, play_next, play_perfectly
from test_tournament_faults import query

DAY = 24 * 3600


def in_days(days):
    return datetime.datetime.fromtimestamp(int(time.time()) + days * DAY).isoformat()


def homework(server, *players, options="yams games=2", days=7):
    return Tournament(server, f"{options} due={in_days(days)}", *players)


def ended(cup):
    wait_until(lambda: cup.show()["state"] == "ended")
    return cup.show()


@pytest.fixture
def zoe(server):
    return server.player("Zoe")


@pytest.fixture
def ada(server):
    return server.player("Ada")


@pytest.fixture
def students(server):
    rows = import_class(server, "L1", "1,Curie,Marie,", "2,Noether,Emmy,")
    return [server.login(row["code"]) for row in rows]


def test_it_runs_from_its_creation_to_its_date(server, zoe):
    date = in_days(7)
    work = Tournament(server, f"yams due={date}")
    joined = zoe.do(f"join {work.id}")
    assert_fields(joined, state="running", due=date, attempt=1, attempts=1, seated=True,
                  games_left=3, overtime=False)
    assert 7 * DAY - 60 < joined["seconds_left"] <= 7 * DAY
    assert_fields(zoe.do("play"), tournament=work.id, number=1, games=3, due=date)


def test_every_open_game_outlives_a_crash(server, zoe, ada):
    first, second = homework(server, zoe), homework(server, zoe)
    games = {work.id: zoe.do(f"play tournament={work.id}", "reroll 1") for work in (first, second)}
    own = zoe.do("play yams", "reroll 2")
    assert own["tournament"] is None
    lesson = Tournament(server, "mastermind games=1", zoe).start()
    assert zoe.do("play")["tournament"] == lesson.id
    assert zoe.refusal(f"play tournament={first.id}") == "not_running"
    zoe.do(f"join {first.id}")
    lesson.crash()
    zoe = server.login(zoe.code)
    assert [zoe.do(f"standings {cup.id}")["state"] for cup in (first, second, lesson)] == [
        "running", "running", "paused"]
    lesson.order("resume")
    assert zoe.do("resign")["tournament"] == lesson.id
    assert_fields(zoe.do("play"), id=games[first.id]["id"], dice=games[first.id]["dice"])
    assert zoe.refusal("play") == "game_in_progress"
    assert zoe.do(f"play tournament={second.id}")["id"] == games[second.id]["id"]
    assert zoe.refusal("play mastermind") == "game_in_progress"
    assert_fields(zoe.do("play yams"), id=own["id"], dice=own["dice"])


def test_play_alone_follows_the_last_joined_while_it_has_games(server, zoe):
    first, second = homework(server, zoe), homework(server, zoe)
    assert [play_next(zoe)["tournament"] for _ in range(2)] == [second.id] * 2
    assert zoe.do("play", "resign")["tournament"] is None
    assert zoe.refusal(f"play tournament={second.id}") == "not_running"
    assert zoe.do(f"join {first.id}", "play")["tournament"] == first.id


def test_it_keeps_nobody_from_a_table_or_from_chat(server, zoe, ada):
    work = homework(server, zoe)
    game = zoe.do("play")
    zoe.do("duel Ada yams", "chat hello")
    table = ada.do("join")
    wait_until(lambda: zoe.do("show").get("table") == table["id"])
    assert zoe.refusal("play") == "game_in_progress"
    work.crash()
    zoe = server.login(zoe.code)
    assert zoe.do("show")["table"] == table["id"]
    assert zoe.do("leave")["type"] == "table"
    wait_until(lambda: zoe.ask("show").get("id") == game["id"])


def test_it_is_left_only_by_its_id(server, zoe):
    work = homework(server, zoe)
    game = zoe.do("play")
    assert zoe.refusal("leave") == "not_found"
    lesson = Tournament(server, "yams", zoe)
    assert zoe.do("leave")["id"] == lesson.id
    assert zoe.do("show")["id"] == game["id"]
    assert_fields(zoe.do(f"partir {work.id.lower()}"), id=work.id, seated=False)
    assert zoe.refusal(f"leave {work.id}") == zoe.refusal("leave 0000") == "not_found"
    assert server.json().refusal(f"leave {work.id}") == "need_name"
    assert zoe.do(f"join {work.id}", "play")["number"] == 2


@pytest.mark.clock
def test_it_does_not_hold_off_the_idle_timeout(server, zoe):
    homework(server, zoe)
    zoe.do("play")
    server.advance(DAY)
    assert zoe.event("idle")


@pytest.mark.clock
def test_its_date_may_pass_while_the_server_is_down(server, zoe):
    work = homework(server, zoe)
    score = zoe.do("play", "score brelan")
    server.kill()
    server.advance(8 * DAY)
    work.admin = server.start().admin()
    assert_fields(ended(work)["rows"][0], games=1, score=score["score"])
    assert server.login(zoe.code).do("replay")["timed_out"]


@pytest.mark.clock
def test_a_pause_does_not_move_its_date(server, zoe):
    work = homework(server, zoe)
    work.order("pause")
    assert zoe.refusal("play") == "not_running"
    server.advance(8 * DAY)
    work.admin = server.admin()
    assert ended(work)["seconds_left"] == 0


@pytest.mark.clock
def test_a_date_of_ones_own(server, zoe, ada):
    bob = server.player("Bob")
    work = homework(server, ada)
    later = in_days(10)
    ada.do("play")
    assert work.order("due", later, "Zoe")["players"] == 1
    assert zoe.refusal("standings") == "not_found"
    work.crash()
    server.advance(8 * DAY)
    zoe, ada, bob = (server.login(player.code) for player in (zoe, ada, bob))
    wait_until(lambda: ada.do("standings")["you"]["games"] == 1)
    assert_fields(work.show(), state="running", overtime=True)
    assert bob.refusal(f"join {work.id}") == "not_running"
    assert ada.refusal(f"play tournament={work.id}") == "not_running"
    assert work.refusal("due", in_days(7), "Ada") == "bad_argument"
    work.order("due", in_days(9), "Ada")
    assert play_next(ada)["number"] == 2
    assert_fields(zoe.do(f"join {work.id}"), due=later, games_left=2)
    play_next(zoe)
    play_next(zoe)
    assert ended(work)["players"] == 2


def test_a_later_common_date_overtakes_an_extension(server, zoe):
    work = homework(server, zoe)
    work.order("due", in_days(8), "Zoe")
    later = in_days(9)
    assert work.order("due", later)["due"] == zoe.do("standings")["due"] == later
    work.crash()
    assert work.show()["due"] == server.login(zoe.code).do("standings")["due"] == later
    assert Tournament(server).refusal("due", later) == "not_allowed"


def test_retries_have_fresh_deals_and_a_limit(server, zoe, ada):
    work = homework(server, zoe, options="mastermind-8x9x12 games=2 attempts=2")
    assert ada.refusal(f"retry {work.id}") == "not_found"
    secrets = {zoe.do("play", "resign")["secret"]}
    assert zoe.refusal(f"retry {work.id}") == "not_allowed"
    secrets.add(zoe.do("play", "resign")["secret"])
    assert_fields(zoe.do("homework")["rows"][0], can_retry=True, games_left=0, joined=True)
    homework(server, zoe)
    assert_fields(zoe.do(f"retry {work.id}"), attempt=2, games_left=2, can_retry=False)
    work.crash()
    zoe = server.login(zoe.code)
    for number in (1, 2):
        game = zoe.do("play", "resign")
        assert_fields(game, tournament=work.id, number=number, attempt=2)
        secrets.add(game["secret"])
    assert len(secrets) == 4
    assert zoe.refusal(f"retry {work.id}") == "not_allowed"


def test_the_best_attempt_counts_and_is_proved(server, zoe, tmp_path):
    work = homework(server, zoe, options="mastermind games=1 attempts=3 coach=on")
    zoe.do("play", "resign", "retry")
    work.order("freeze")
    best = play_perfectly(zoe)
    zoe.do("retry", "play", "resign")
    for _ in range(2):
        assert work.column("attempt") == {"Zoe": 2}
        assert work.column("score") == {"Zoe": best["score"]}
        assert_fields(zoe.do("standings")["you"], attempt=1, games=1, score=0)
        work.crash()
        zoe = server.login(zoe.code)
    work.order("end")
    export = json.loads(server.ctl("tournament", "export", work.id, "format=json").stdout)
    assert_fields(export["rows"][0], attempt=2, games=1, mark=20)

    def verifies(**changes):
        path = tmp_path / "export.json"
        path.write_text(json.dumps({**export, **changes}), encoding="utf-8")
        return server.ctl("verify", path).returncode == 0

    assert verifies()
    assert not verifies(attempts=2)
    assert not verifies(games=export["games"][1:])
    assert not verifies(rows=[{**export["rows"][0], "attempt": 3}])


def test_forgetting_a_class_erases_its_homework(server, students):
    work = homework(server, students[0], options="yams games=1 attempts=2 class=L1")
    students[0].do("play", "resign", "retry", "play")
    work.order("due", in_days(9), students[1].do("who")["rows"][1]["name"])
    work.admin.do("class forget L1")
    assert work.show()["rows"] == []
    server.stop()
    assert query(server, "SELECT 1 FROM entries UNION SELECT 1 FROM games") == []


@pytest.mark.clock
def test_standing_extra_time_is_nobodys_business(server, students):
    marie, emmy = students
    lesson = Tournament(server, "yams games=2 minutes=10 class=L1")
    lesson.admin.do("class time 1 50%")
    assert [each.do("join")["seconds_left"] for each in students] == [900, 600]
    lesson.start()
    marie.do("play")
    emmy.do("play")
    server.advance(601)
    wait_until(lambda: lesson.show()["frozen"])
    before = emmy.do("standings")
    assert_fields(before, overtime=True, seconds_left=0)
    assert {row["rules"] for row in emmy.do("who")["rows"]} == {None}
    finish_game(marie, marie.do("show"))
    assert ([(row["name"], row["games"]) for row in emmy.do("standings")["rows"]]
            == [(row["name"], row["games"]) for row in before["rows"]])
    server.advance(300)
    assert_fields(ended(lesson), frozen=False, overtime=False)


def test_join_alone_prefers_a_lesson_then_an_invitation_then_homework(server, students, zoe):
    marie = students[0]
    assert marie.refusal("join") == "not_found"
    work = homework(server, options="yams class=L1")
    name = marie.do("who")["rows"][0]["name"]
    table = zoe.do(f"duel {name} yams")
    lesson = Tournament(server, "yams class=L1")
    offers = server.json().do(f"login {students[1].code}")["offers"]
    assert [(row["id"], row["joined"], row["games_left"]) for row in offers] == [
        (lesson.id, False, 3), (work.id, False, 3)]
    assert marie.do("join")["id"] == lesson.id
    lesson.order("end")
    assert marie.do("join")["id"] == table["id"]
    assert marie.do("leave", "join")["id"] == work.id
    other = homework(server, options="yams class=L1", days=3)
    listed = marie.do("join")
    assert listed["type"] == "tournaments"
    assert [row["id"] for row in listed["rows"]] == [other.id, work.id]


def test_a_stranger_is_offered_no_id(server, zoe):
    work = homework(server)
    assert zoe.do("homework")["rows"] == [] and zoe.refusal("join") == "not_found"
    assert zoe.do(f"join {work.id}", "devoirs")["rows"][0]["id"] == work.id


def test_a_terminal_is_led_through_homework(server, zoe):
    work = homework(server, zoe, options="yams games=1 attempts=2 title=Dice")
    terminal = server.text()
    assert f"{work.id}  Dice, due " in terminal.ask(f"login {zoe.code}")
    assert f"Homework {work.id}, attempt 1, game 1 of 1, due " in terminal.ask("play")
    assert f'"leave {work.id}"' in terminal.ask("leave")
    assert f'"retry {work.id}"' in terminal.ask("resign")
    terminal.ask("lang fr")
    assert f"« retenter {work.id} » pour l'essai 2 sur 2" in terminal.ask("devoirs")
    assert "Essai 2 sur 2" in terminal.ask("retenter")


@pytest.mark.parametrize("rank", ["score", "skill"])
def test_the_end_names_the_winner_in_a_terminal(server, zoe, rank):
    cup = Tournament(server, f"mastermind games=2 coach=on rank={rank}", zoe).start()
    terminal = server.text()
    for line in ("name Ada", f"join {cup.id}", "play"):
        terminal.ask(line)
    play_perfectly(zoe)
    cup.order("end")
    terminal.wait_for(f"Winner of {cup.id}: Zoe, with ")
    play_game(zoe)
    assert {event["event"] for event in zoe.events} == {"tournament"}


def test_a_table_is_left_by_its_id_even_during_a_lesson(server, zoe, ada):
    table = zoe.do("duel Ada yams")["id"]
    assert ada.refusal(f"leave {table}") == "not_found"
    ada.do("join")
    wait_until(lambda: zoe.ask("show").get("table") == table)
    lesson = Tournament(server, "yams", zoe).start()
    game = zoe.do("play")
    assert_fields(zoe.do(f"leave {table.lower()}"), type="table", id=table)
    assert zoe.refusal(f"leave {table}") == "not_found"
    assert_fields(zoe.do("show"), id=game["id"], tournament=lesson.id)


@pytest.mark.parametrize("crash", [False, True])
@pytest.mark.parametrize("asking", [["play tournament={}"], ["join {}", "play"]])
def test_a_paused_lesson_makes_way_for_homework(server, zoe, crash, asking):
    work = homework(server, zoe, options="yams games=2 coach=on")
    lesson = Tournament(server, "yams games=1", zoe).start()
    game = zoe.do("play", "reroll 1")
    assert lesson.id in zoe.ask(f"play tournament={work.id}")["message"]
    if crash:
        lesson.crash()
        zoe = server.login(zoe.code)
    else:
        lesson.order("pause")
    assert f"{lesson.id} is paused" in zoe.ask("play")["message"]
    assert zoe.do(*(line.format(work.id) for line in asking))["tournament"] == work.id
    assert zoe.refusal("hint") == "coach_closed"
    assert zoe.do("resign", "show")["id"] == game["id"]
    assert zoe.refusal("reroll 1") == zoe.refusal("play mastermind") == "not_running"
    zoe.do(f"join {lesson.id}")
    assert zoe.refusal("play") == "not_running"
    zoe.do(f"play tournament={work.id}", "reroll 1")
    lesson.crash()
    zoe = server.login(zoe.code)
    lesson.order("resume")
    assert_fields(zoe.do("play"), id=game["id"], dice=game["dice"])


@pytest.mark.clock
def test_overtime_shows_in_no_invitation_and_takes_no_latecomer(server):
    rows = import_class(server, "L1", "1,Curie,Marie,", "2,Noether,Emmy,", "3,Roy,Luc,")
    marie, emmy, luc = (server.login(row["code"]) for row in rows)
    lesson = Tournament(server, "yams games=2 minutes=10 class=L1", marie, emmy)
    lesson.admin.do("class time 1 50%")
    lesson.start()
    luc.do("table yams seats=3")
    names = [row["name"] for row in rows[:2]]
    assert [luc.refusal(f"invite {name}") for name in names] == ["not_allowed"] * 2
    server.advance(601)
    wait_until(lambda: lesson.show()["frozen"])
    first, second = (json.dumps(luc.do(f"invite {name}")).replace(name, "") for name in names)
    assert first == second
    marie.do("play")
    assert "invitation" not in [event["event"] for event in marie.events]
    late = luc.ask(f"join {lesson.id}")
    assert late["code"] == "not_running" and "time is up" in late["message"]


@pytest.mark.parametrize("lines", [["class forget L1"], ["forget Marie Curie"]])
def test_a_forgotten_class_leaves_nothing_running_and_no_group(server, zoe, ada, lines):
    admin = server.admin()
    import_class(server, "L2", "2,Roy,Luc,")
    import_class(server, "L1", "1,Curie,Marie,")
    admin.do("class move 1 Mimosas", "class move 2 Tulipes")
    kept = homework(server, options="yams class=L2 group=Tulipes")
    work = homework(server, options="yams class=L1 group=Mimosas")
    lesson = Tournament(server, "yams class=L1 group=Mimosas").start()
    for name in ("Zoe", "Ada"):
        work.order("admit", name)
        work.order("due", in_days(9), name)
    zoe.do(f"join {work.id}", "play")
    admin.do(*lines)
    for _ in range(2):
        for cup in (work, lesson):
            assert_fields(admin.do(cup.line("show")), state="ended", group="", absent=[])
        assert_fields(admin.do(kept.line("show")), state="running", group="Tulipes")
        for code in (zoe.code, ada.code):
            assert server.json().do(f"login {code}")["offers"] == []
        assert not any(b"Mimosas" in path.read_bytes() for path in server.data.glob("cornet.db*"))
        server.kill()
        admin = server.start().admin()
    server.stop()
    assert query(server, "SELECT 1 FROM admissions UNION SELECT 1 FROM entries WHERE due_at") == []

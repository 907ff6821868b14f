"""Groups, make-ups, admitting by name, and the roll call."""

import json

import pytest

from harness import TextClient, assert_fields, assert_in_order
from render.test_screens import assert_fits
from school import Tournament, play_next


def enroll(server, *rows):
    """Imports rows of "id,last name,first name,group" as L1, and gives the students by id."""
    path = server.data.parent / "list.csv"
    path.write_text("\n".join(("id,last name,first name,group", *rows, "")), encoding="utf-8")
    result = server.ctl("--json", "class", "import", "L1", path)
    return {student["id"]: student for student in json.loads(result.stdout)["students"]}


@pytest.fixture
def pupils(server):
    students = enroll(server, "a1,Roy,Ann,A", "a2,Roy,Bob,A", "a3,Roy,Cid,A", "a4,Roy,Dan,A",
                      "b1,Lee,Eve,B", 'b2,Lee,Fay,"B, C"')
    return {key: server.login(student["code"]) for key, student in students.items()}


def called(cup):
    shown = cup.show()
    return sorted(row["id"] for row in shown["rows"] + shown["absent"])


def let_in(cup, pupils):
    """Who can join. They leave again."""
    replies = {key: pupil.ask(f"join {cup.id}") for key, pupil in pupils.items()}
    assert {reply.get("code") for reply in replies.values()} <= {None, "not_allowed"}
    admitted = sorted(key for key, reply in replies.items() if reply["type"] != "error")
    for key in admitted:
        pupils[key].do("leave")
    return admitted


def lesson(server, options, *players):
    cup = Tournament(server, options, *players).start()
    for player in players:
        play_next(player)
    cup.order("end")
    return cup


@pytest.mark.parametrize("group, spelt, ids", [("b", "B", ["b1", "b2"]), ("C", "C", ["b2"])])
def test_a_group_alone_is_admitted_and_called(server, pupils, group, spelt, ids):
    cup = Tournament(server, f"yams class=L1 group={group}")
    assert_fields(cup.created, group=spelt, makeup=None)
    assert called(cup) == let_in(cup, pupils) == ids


def test_a_group_must_exist(admin, pupils):
    assert admin.refusal("tournament create yams group=A") == "bad_argument"
    reply = admin.ask("tournament create yams class=L1 group=Z")
    assert reply["code"] == "not_found" and "A / B" in reply["message"]


def test_a_move_counts_at_once_but_stops_nobody_who_has_begun(server, pupils):
    cup = Tournament(server, "yams class=L1 group=A", pupils["a1"]).start()
    pupils["a1"].do("play", "leave")
    cup.admin.do("class move a1 B", "class move a2 B", "class move b1 A")
    assert called(cup) == let_in(cup, pupils) == ["a1", "a3", "a4", "b1"]


def test_a_makeup_copies_the_settings_and_admits_the_absent(server, pupils):
    ann, bob, cid = pupils["a1"], pupils["a2"], pupils["a3"]
    first = Tournament(server, "yams-classic class=L1 group=A title=TP1 games=2 minutes=20 "
                       "rank=skill deals=same attempts=2", ann, bob, cid).start()
    ann.do("play")
    first.order("remove", "a3")
    first.order("lock")
    first.order("end")
    makeup = Tournament(server, f"makeup={first.id}")
    assert_fields(makeup.created, rules="yams-classic", group="A", title="TP1", games=2,
                  seconds_left=1200, rank="skill", deals="same", state="open", locked=False,
                  makeup=first.id)
    assert makeup.created["commitment"] != first.created["commitment"]
    assert called(makeup) == let_in(makeup, pupils) == ["a2", "a4"]
    assert called(Tournament(server, f"makeup={first.id} group=all")) == ["a2", "a4", "b1", "b2"]


def test_absence_is_judged_on_joining_and_in_the_whole_column(server, pupils):
    first = lesson(server, "yams class=L1 group=A title=TP1", pupils["a1"])
    makeup = Tournament(server, f"makeup={first.id}")
    lesson(server, "yams class=L1 title=tp1 merge=yes", pupils["a2"])
    lesson(server, "yams class=L1 title=TP2", pupils["a3"])
    assert let_in(makeup, pupils) == ["a3", "a4"]


def test_a_chain_of_untitled_makeups_outlives_its_first_and_a_crash(server, pupils):
    first = lesson(server, "yams class=L1 group=A", pupils["a1"])
    lesson(server, "yams class=L1", pupils["a3"])
    second = lesson(server, f"makeup={first.id}", pupils["a2"])
    third = Tournament(server, f"makeup={second.id}")
    assert third.created["makeup"] == first.id
    assert called(third) == ["a3", "a4"]
    first.order("delete")
    third.crash()
    assert called(third) == ["a1", "a3", "a4"]


def test_a_makeup_for_nobody_is_made_with_a_warning(server, pupils):
    first = lesson(server, "yams class=L1 group=B", pupils["b1"], pupils["b2"])
    result = server.ctl("tournament", "create", f"makeup={first.id}")
    assert result.returncode == 0 and "Warning: nobody is absent" in result.stdout
    assert "nobody is absent" in Tournament(server, f"makeup={first.id}").created["warning"]


def test_a_makeup_without_a_class_takes_whoever_did_not_play(server):
    players = {name: server.player(name) for name in ("Zoe", "Yan")}
    first = lesson(server, "yams", players["Zoe"])
    assert let_in(Tournament(server, f"makeup={first.id}"), players) == ["Yan"]


@pytest.mark.parametrize("words", ["yams", "title=Other", "class=L1"])
def test_a_makeup_stays_in_its_column(server, pupils, words):
    first = Tournament(server, "yams class=L1")
    assert first.admin.refusal(f"tournament create makeup={first.id} {words}") == "bad_argument"


def test_anyone_is_admitted_by_name_for_good(server, pupils):
    first = lesson(server, "yams class=L1 group=A", pupils["a1"])
    makeup = Tournament(server, f"makeup={first.id}")
    zoe = server.player("Zoe")
    makeup.order("lock")
    for name in ("Roy Ann", "b1", "Zoe", "Zoe"):
        makeup.order("admit", name)
    assert len(makeup.show()["absent"]) == 6
    makeup.crash()
    again = {key: server.login(pupil.code) for key, pupil in {**pupils, "zoe": zoe}.items()}
    assert let_in(makeup, again) == ["a1", "b1", "zoe"]
    assert makeup.refusal("admit", "Nobody") == "not_found"


def test_an_outsider_who_never_came_is_absent_in_the_export(server, pupils):
    server.player("Zoe")
    cup = Tournament(server, "yams class=L1 group=C").start()
    cup.order("admit", "Zoe")
    cup.order("end")
    result = server.ctl("tournament", "export", cup.id, "format=csv")
    assert result.returncode == 0 and len(result.stdout.splitlines()) == 3
    assert_in_order(result.stdout, "Fay", "Zoe")


def test_admitting_undoes_a_removal(server):
    zoe = server.player("Zoe")
    cup = Tournament(server, "yams", zoe).start()
    score = play_next(zoe)["score"]
    cup.order("admit", "Zoe")
    cup.order("remove", "Zoe")
    assert zoe.refusal(f"join {cup.id}") == "not_allowed"
    cup.order("admit", "Zoe")
    zoe.do(f"join {cup.id}")
    cup.crash()
    assert cup.column("score") == {"Zoe": score}
    cup.order("end")
    assert cup.refusal("admit", "Zoe") == "not_running"


@pytest.mark.parametrize("lang, labels", [
    ("en", ("Never connected (9)", "Not joined (8)", "No game started (8)", "or left (8)")),
    ("fr", ("Jamais connectés (9)", "Pas inscrits (8)", "commencée (8)", "ou partis (8)"))])
def test_the_roll_call_of_35_ends_with_what_matters(start_server, lang, labels):
    server = start_server("--lang", lang)
    students = enroll(server, *(f"s{n},{'Lefèvre-' * 5}Roy,Anaïs,A" for n in range(35)))
    players = [server.login(student["code"]) for student in students.values() if student["id"]
               not in {f"s{n}" for n in range(9)}]
    cup = Tournament(server, f"yams class=L1 group=A minutes=20 title={'W' * 60}",
                     *players[8:]).start()
    for player in players[16:24]:
        player.do("leave")
    for player in players[24:]:
        player.do("play")
    screen = TextClient(server.connect_admin()).ask(cup.line("show"))
    in_sight = "\r\n".join(screen.split("\r\n")[-24:])
    assert_fits(in_sight)
    assert_in_order(in_sight, cup.id, "18 ", *labels, "tournament end")

"""Naming a student, moving one, and extra time."""

import json
import resource

import pytest

from harness import assert_fields, assert_in_order
from school import Tournament, import_class, play_next

L1 = ('0072 "Lefèvre Anaïs" anais@example.org group=Été',
      '0073 "Martin Jean-Paul" "" group="Les bleus"',
      '0074 "Roy Léo" leo1@example.org', '0075 "Roy Léo" leo2@example.org')


def load(admin, name, rows, options=""):
    return admin.do(".roster", *(f".student {row}" for row in rows), f".import {name} {options}")


@pytest.fixture
def admin(server):
    return server.admin()


@pytest.fixture
def students(admin):
    return load(admin, "L1", L1)["students"]


@pytest.mark.parametrize("typed", ["0072", "72", "ANAIS@example.org", "anais lefevre",
                                   '"LEFÈVRE, Anaïs"', "Lefevre Anais[bot]"])
def test_the_admin_names_a_student_in_any_way(admin, students, typed):
    reply = admin.do(f"player {typed}")
    assert_fields(reply, name=students[0]["name"], group="Été")
    assert "warning" not in reply


def test_every_command_on_a_player_takes_a_student(admin, students):
    admin.do("ban anais lefevre")
    assert admin.do("player 72")["banned"]
    admin.do("unban 0072", "rename anais lefevre Nana")
    assert admin.do("reissue anais@example.org")["name"] == "Nana"
    admin.do("forget Lefevre Anais")
    assert admin.refusal("player 72") == "not_found"


def test_a_profile_has_the_group_the_time_and_the_exercises(server, admin, students):
    admin.do("class time 72 50%")
    server.json().do(f"exercise compare {students[0]['code']}")
    assert_in_order(server.ctl("player", "72").stdout, "Group: Été", "+50%", "compare")
    assert "compare" in json.dumps(admin.do("player 72")["exercises"])


def test_a_player_learns_nothing_by_a_real_name(server, students):
    zoe = server.player("Zoe")
    for typed in ("0072", "anais@example.org", "Anais Lefevre", "Roy Leo"):
        assert zoe.refusal(f"mute {typed}") == "not_found"
    server.admin().do(f"rename {students[1]['name']} 0072")
    assert "Lef" not in json.dumps(zoe.do("mute 0072"))


def test_namesakes_and_students_of_two_classes_get_a_list(server, admin, students):
    twin = load(admin, "L2", L1[:1])["students"][0]
    for line in ("ban leo roy", "class time leo roy 50%", "class move leo roy A"):
        reply = admin.ask(line)
        assert_fields(reply, type="error", code="ambiguous", count=2)
        assert [(row["id"], row["email"], row["class"], row["name"]) for row in reply["students"]] \
            == [(row["id"], row["email"], "L1", row["name"]) for row in students[2:]]
    assert_in_order(server.ctl("class", "time", "72", "10%").stderr,
                    students[0]["name"], "L1", twin["name"], "L2", "Nothing was done")
    assert admin.do("class time 72 10% class=l2")["name"] == twin["name"]
    assert admin.do(f"class move {students[3]['name']} B")["id"] == "0075"


def test_an_exact_name_wins_with_a_warning_but_not_in_class_commands(server, admin, students):
    impostor = server.player("0072")
    assert students[0]["name"] in admin.do("ban 0072")["warning"]
    assert impostor.event("kicked")
    assert "warning" not in admin.do("class list")
    assert not admin.do("player anais lefevre")["banned"]
    assert_in_order(server.ctl("unban", "0072").stdout, "may play", "Warning", "Anaïs")
    assert admin.do("class time 0072 50%")["name"] == students[0]["name"]
    server.player("Zoe")
    assert admin.refusal("class move Zoe A") == "not_found"


def test_a_new_list_changes_what_a_student_is_found_by(admin, students):
    load(admin, "L1", ['0072 "Durand Anaïs" anais@example.org'])
    assert admin.do("player anais durand")["id"] == "0072"
    assert admin.refusal("player anais lefevre") == "not_found"


@pytest.mark.parametrize("words, group", [
    ("jean paul martin B", "B"), ('"Martin Jean-Paul" ete', "Été"), ("73 Groupe B", "Groupe B"),
    ("jean paul martin les BLEUS", "Les bleus"), ('73 "Les verts"', "Les verts"), ("73 none", ""),
])
def test_a_move(admin, students, words, group):
    assert_fields(admin.do(f"class move {words}"), id="0073", group=group)


@pytest.mark.parametrize("line", [
    "class move jean paul martin", "class move 73 Dupont B", "class move 73 " + "x" * 65,
    "class time 73 50", "class time 73 -5%", "class time 73 301%", "class time 73 33.3%",
    "class time 73 %", "class time jean paul martin",
])
def test_what_is_unclear_changes_nothing(admin, students, line):
    before = admin.do("class show L1")
    assert admin.refusal(line) == "bad_argument"
    assert admin.do("class show L1") == before


def test_time_and_group_outlive_an_import_and_a_crash(server, admin, students):
    admin.do("class time jean paul martin 33 %", "class time 72 50%", "class time 74 25%",
             "class time 75 25%", "class time 74 none", "class time 75 0%", "class move 74 C")
    load(admin, "L1", ['0072 "Lefèvre Anaïs" new@example.org', *L1[1:]])
    before = admin.do("class show L1")["students"]
    server.kill()
    server.start()
    assert server.admin().do("class show L1")["students"] == before
    assert [(row["group"], row["extra_percent"]) for row in before] == [
        ("Été", 50), ("Les bleus", 33), ("C", 0), ("", 0)]


def test_a_long_class_ends_with_what_matters(server, admin):
    load(admin, "L2", [f'{i} "Name{i} Ann" "" group=TD{9 + i % 2}' for i in range(35)])
    admin.do("class time 0 50%")
    lines = server.ctl("class", "show", "L2").stdout.splitlines()
    assert "TD9" in lines[1] and lines[1].endswith("+50%")
    assert lines[-3:] == ["Class L2: 35 students.", "Groups: TD9 (18); TD10 (17).",
                          "Extra time: Name0 Ann +50%."]


def test_a_preview_stores_nothing_and_tells_the_same(admin, students):
    rows = ['0072 "Lefèvre Anaïs" "" group=B', '0080 "Neuf Zoé" ""']
    before = admin.do("class show L1")
    preview = load(admin, "L1", rows, "preview=yes")
    assert load(admin, "L1", ['0072 "Martin Jean-Paul" ""'], "preview=yes")["type"] == "conflicts"
    assert load(admin, "L9", rows, "preview=yes")["added"] == 2
    assert admin.do("class show L1") == before and len(admin.do("class list")["rows"]) == 1
    done = load(admin, "L1", rows)
    del done["students"][1]["code"]
    done["students"][1]["name"] = ""
    assert preview == {**done, "preview": True}


@pytest.mark.parametrize("real, plain", [
    ("LEBŒUF François", "LEBOEUF Francois"), ("Roy Lætitia", "Roy Laetitia"),
    ("Wałęsa Łucja", "Walesa Lucja"), ("Ødegård Søren", "Odegard Soren"),
    ("Đặng Đức", "Dang Duc"), ("Yıldız Işıl", "YILDIZ Isil"), ("Weiß Þórður", "Weiss Thordur")])
def test_a_name_spelt_in_ascii_is_the_same_student(server, admin, tmp_path, real, plain):
    (student,) = load(admin, "L1", [f'"" "{real}" ""'])["students"]
    admin.do(f'class time "{plain.lower()}" 50%')
    player = server.login(student["code"])
    cup = Tournament(server, "yams games=1 class=L1 title=TP", player).start()
    play_next(player)
    cup.order("end")
    path = tmp_path / "own.csv"
    path.write_text(f"Nom;Prénom\n{plain.replace(' ', ';')}\n", encoding="utf-8")
    filled = server.ctl("class", "export", "L1", f"into={path}").stdout
    assert filled.splitlines()[1].split(";")[2] != ""
    again = load(admin, "L1", [f'"" "{plain}" ""'])["students"]
    assert [row["name"] for row in again] == [student["name"]]


def test_players_names_keep_their_letters_apart(server):
    assert server.player("Lætitia").code != server.player("Laetitia").code


@pytest.mark.clock
def test_a_first_login_on_a_full_disk_is_recorded_later(server):
    (ann,) = import_class(server, "2B", "1,Lee,Ann,")
    lesson = Tournament(server, "yams class=2B")
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    player = server.login(ann["code"])
    assert player.refusal("play") == "storage"
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)
    player.do("play")
    server.advance(1)
    player.do("resign")
    lesson.crash()
    assert lesson.roll_call() == {ann["name"]: "not_joined"}

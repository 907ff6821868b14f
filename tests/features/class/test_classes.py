"""Classes on the server: who is who from one list to the next, and who may see real names."""

import json

import pytest

from harness import assert_fields, wait_until
from school import Tournament, import_class, play_next

ROWS = ("0071234,Lefèvre,Anaïs,anais.l@example.org", "0075678,Okonkwo,Chidi,chidi.o@example.org",
        "0079012,Vasseur,Maël,mael.v@example.org")
PERSONAL = [cell for row in ROWS for cell in row.split(",")]


@pytest.fixture
def students(server):
    return import_class(server, "L1", *ROWS)


def names(students):
    return [student["name"] for student in students]


def assert_anonymous(data):
    for cell in PERSONAL:
        assert cell.encode() not in data and json.dumps(cell)[1:-1].encode() not in data


def test_a_class_outlives_the_server(server, students):
    server.kill()
    admin = server.start().admin()
    assert admin.do("class list")["rows"] == [{"name": "L1", "students": 3}]
    assert admin.do("class show l1")["students"] == [
        {key: value for key, value in student.items() if key != "code"} for student in students]
    assert server.json().do(f"login {students[1]['code']}")["name"] == students[1]["name"]
    for verb in ("show", "reissue", "forget"):
        assert admin.refusal(f"class {verb} L2") == "not_found"


@pytest.mark.parametrize("row, known", [
    ("0071234,Lefèvre,Anaïs,new@example.org", True),
    ("0071234,Martin,Anaïs,anais.l@example.org", True),
    ("71234,Anaïs,Lefèvre,", True),
    ("0099999,Lefèvre,Anaïs,anais.l@example.org", True),
    (",Martin,Anaïs,ANAIS.L@example.org", True),
    (",LEFEVRE,anais,", True),
    ("0099999,Lefèvre,Inès,", False),
])
def test_a_second_list_is_matched_by_id_then_email_then_name(server, students, row, known):
    (student,) = import_class(server, "L1", row)
    assert (student["name"] == students[0]["name"]) == known == ("code" not in student)
    assert len(server.admin().do("class show L1")["students"]) == (3 if known else 4)
    server.login(students[0]["code"])


def test_a_first_login_keeps_the_settings_chosen_before_it(server, students):
    login = f"login {students[0]['code']}"
    person = server.text()
    person.ask("lang fr")
    assert "Welcome" not in (welcome := person.ask(login))
    server.kill()
    assert server.start().text().ask(login) == welcome


def test_namesakes_keep_their_own_players(server):
    first = import_class(server, "L1", "1,Martin,Léa,", "2,Martin,Léa,")
    assert names(import_class(server, "L1", "2,Martin,Léa,", "1,Martin,Léa,")) == names(first)[::-1]


def test_reissue_replaces_every_code(server, admin, students):
    seated = server.login(students[0]["code"])
    reissued = admin.do("class reissue L1")["students"]
    seated.read_to_end()
    assert names(reissued) == names(students)
    for old, new in zip(students, reissued):
        assert server.json().refusal(f"login {old['code']}") == "bad_code"
        server.login(new["code"])


def test_only_the_class_joins_its_tournament(server, students):
    cup = Tournament(server, "yams class=L1", server.login(students[0]["code"]))
    (outsider,) = import_class(server, "L2", "1,Roy,Luc,")
    for player in (server.player("Zoe"), server.login(outsider["code"])):
        assert player.refusal(f"join {cup.id}") == "not_allowed"


def test_the_roll_call(server, students):
    cup = Tournament(server, "yams games=1 class=L1").start()
    name, code = students[0]["name"], students[0]["code"]
    assert cup.roll_call() == dict.fromkeys(names(students), "never_connected")
    player = server.login(code)
    import_class(server, "L1", *ROWS)
    assert cup.roll_call()[name] == "not_joined"
    cup.crash()
    assert cup.roll_call()[name] == "not_joined"
    cup.order("resume")
    player = server.login(code)
    for line, status in ((f"join {cup.id}", "here"), ("play", "playing")):
        player.do(line)
        assert cup.roll_call()[name] == status
    player.close()
    wait_until(lambda: cup.roll_call()[name] == "dropped")
    server.login(code).do("resign")
    assert_fields(cup.show()["rows"][0], status="done", real_name=students[0]["real_name"])


@pytest.mark.parametrize("mode", ["text", "json"])
def test_real_names_never_reach_the_game_port(server, students, mode):
    cup = Tournament(server, "yams class=L1", server.login(students[1]["code"])).start()
    shown = server.text().script(
        f"mode {mode}", f"login {students[0]['code']}", f"join {cup.id}", "play", "who", "resign",
        "standings", "history", "top", "class show L1", cup.line("show"), f".games {cup.id} 0",
        f"player {students[1]['name']}")
    assert students[1]["name"] in shown
    assert_anonymous(shown.encode())
    assert_anonymous(server.log().encode())


def test_forgetting_a_class_leaves_no_trace(server, students):
    players = [server.login(student["code"]) for student in students]
    cup = Tournament(server, "yams", *players, server.player("Zoe")).start()
    for player in players:
        play_next(player)
        player.do("play")
    cup.admin.do("class forget L1")
    for path in server.data.glob("cornet.db*"):
        assert_anonymous(path.read_bytes())
        assert not any(name.encode() in path.read_bytes() for name in names(students))
    for _ in range(2):
        assert cup.admin.do("class list")["rows"] == [] and list(cup.column("games")) == ["Zoe"]
        assert server.json().refusal(f"login {students[0]['code']}") == "bad_code"
        cup.crash()


def test_forgetting_one_student(server, admin, students):
    admin.do(f"forget {students[0]['name']}")
    assert names(admin.do("class show L1")["students"]) == names(students)[1:]
    assert not any(b"anais.l" in path.read_bytes() for path in server.data.glob("cornet.db*"))


@pytest.mark.parametrize("whole", [True, False], ids=["class forget", "one by one"])
def test_a_new_class_does_not_inherit_the_tournaments_of_its_name(server, students, whole):
    old = Tournament(server, "yams class=L1")
    for line in ["class forget L1"] if whole else [f"forget {name}" for name in names(students)]:
        old.admin.do(line)
    (newcomer,) = import_class(server, "l1", "1,Roy,Luc,")
    new = Tournament(server, "yams class=L1")
    import_class(server, "L1", "1,Roy,Luc,")
    for outsider in ("Zoe", "Eva"):
        assert_fields(old.show(), absent=[], class_only=True, **{"class": None})
        assert server.player(outsider).refusal(f"join {old.id}") == "not_allowed"
        player = server.login(newcomer["code"])
        assert player.refusal(f"join {old.id}") == "not_allowed"
        player.do(f"join {new.id}")
        old.crash()

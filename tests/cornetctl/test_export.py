"""`tournament export` and `verify`."""

import csv
import json

import pytest

from harness import CORNETCTL, assert_in_order, finish_game, run
from school import Tournament, import_class, play_next

PAR = 109.374381


@pytest.fixture
def export(server, admin, tmp_path):
    """Exports an ended tournament of two games, which two students of three played."""
    path = tmp_path / "list.csv"
    path.write_text("id,name\n01,=DURAND Éva\n02,PETIT Luc\n03,ROUX Tom\n", encoding="utf-8")
    students = json.loads(server.ctl("--json", "class", "import", "B", path).stdout)["students"]
    key = admin.do("tournament create yams games=2 class=B")["id"]
    admin.do(f"tournament start {key}")
    for student in students[:2]:
        client = server.login(student["code"])
        client.do(f"join {key}")
        for _ in range(2):
            finish_game(client, client.do("play"))
    admin.ask(f"tournament end {key}")
    return lambda *options: server.ctl("tournament", "export", key, *options).stdout


def verify(folder, text):
    (folder / "export.json").write_text(text, encoding="utf-8")
    return run(CORNETCTL, "verify", folder / "export.json")


def test_csv_has_marks_disarmed_formulas_and_empty_cells_for_the_absent(export):
    text = export("format=csv")
    assert text.startswith("\ufeffid,email,")
    rows = {row["id"]: row for row in csv.DictReader(text[1:].splitlines())}
    assert rows["01"]["real_name"] == "'=DURAND Éva"
    assert rows["02"]["mark"] == f"{20 * float(rows['02']['skill']) / (2 * PAR):.2f}"
    assert [rows["03"][key] for key in ("rank", "games", "score", "skill", "mark")] == [""] * 5
    assert export() == text.replace(",", ";").replace(".", ",")
    assert export("format=moodle").splitlines() == text[1:].splitlines()[:3]


def moodle_export(server, rules, *rows):
    """All the students but the last play one game."""
    students = import_class(server, "B", *rows)
    players = [server.login(student["code"]) for student in students[:-1]]
    tournament = Tournament(server, f"{rules} games=1 class=B", *players).start()
    for player in players:
        play_next(player)
    tournament.admin.ask(tournament.line("end"))
    return server.ctl("tournament", "export", tournament.id, "format=moodle")


def test_moodle_gets_no_empty_grade_and_each_blank_email_is_named(server):
    result = moodle_export(server, "yams", "1,LEE,Ann,ann@example.org", "2,RAY,Bob,", "3,FOX,Cy,",
                           "4,KIM,Di,")
    rows = list(csv.DictReader(result.stdout.splitlines()))
    assert sorted(row["id"] for row in rows) == ["1", "2", "3"] and all(row["mark"] for row in rows)
    assert "erases the one in Moodle: 1\n" in result.stderr and "map `email`" in result.stderr
    blanks = [f"line {line}: {row['real_name']} has no `email`"
              for line, row in enumerate(rows, 2) if not row["email"]]
    assert len(blanks) == result.stderr.count("has no") == 2
    assert all(blank in result.stderr for blank in blanks)


def test_moodle_keeps_every_row_where_there_are_no_marks(server):
    result = moodle_export(server, "mastermind-8x9x3", "1,LEE,Ann,", "2,RAY,Bob,")
    assert [row["id"] for row in csv.DictReader(result.stdout.splitlines())] == ["1", "2"]
    assert "left out" not in result.stderr and "map `id`" in result.stderr


@pytest.mark.parametrize("option", ["format=xlsx", "format="])
def test_an_unknown_format_gets_the_list_of_formats(server, option):
    result = server.ctl("tournament", "export", Tournament(server).id, option)
    assert (result.returncode, result.stdout) == (1, "")
    assert_in_order(result.stderr, "excel", "csv", "moodle", "json")


def test_json_holds_no_real_name_and_verifies_with_no_server(export, tmp_path):
    text = export("format=json")
    assert "DURAND" not in text and len(json.loads(text)["games"]) == 4
    assert verify(tmp_path, text).returncode == 0


def test_verify_names_what_was_changed(export, tmp_path):
    text = export("format=json")
    for part, key, value, complaint in [
        ("games", "score", 999, '"score" is 999'), ("games", "skill", 999, '"skill" is 999'),
        ("games", "moves", ["guess 1234"], "move 1"), ("games", "number", 2, "listed twice"),
        ("games", "number", 3, "no such game"), ("rows", "rank", 2, '"rank" is 2'),
        ("rows", "mark", 21, '"mark" is 21'), (None, "seed", "00" * 32, "commitment"),
        (None, "rows", 3, '"rows" is missing'),
    ]:
        changed = json.loads(text)
        (changed[part][0] if part else changed)[key] = value
        result = verify(tmp_path, json.dumps(changed))
        assert result.returncode == 1 and complaint in result.stderr


@pytest.mark.parametrize("text", ["", "[]", "id;email", '{"type":"export"}'])
def test_verify_refuses_what_is_no_export(tmp_path, text):
    result = verify(tmp_path, text)
    assert result.returncode == 1 and result.stderr


def test_a_repeated_option_is_refused_wherever_it_is_typed(server, admin, client):
    assert admin.refusal("tournament create yams games=1 GAMES=2") == "bad_argument"
    assert admin.do("tournament list")["rows"] == []
    assert "deal= is given twice" in client.ask("play yams deal=1 deal=1")["message"]
    result = server.ctl("tournament", "export", Tournament(server).id, "format=csv", "format=json")
    assert (result.returncode, result.stdout) == (1, "") and "given twice" in result.stderr

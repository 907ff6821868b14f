"""`tournament export` and `verify`."""

import csv
import json

import pytest

from harness import CORNETCTL, finish_game, run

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
    moodle = export("format=moodle")
    rows = {row["id"]: row for row in csv.DictReader(moodle.splitlines())}
    assert rows["01"]["real_name"] == "'=DURAND Éva"
    assert rows["02"]["mark"] == f"{20 * float(rows['02']['skill']) / (2 * PAR):.2f}"
    assert [rows["03"][key] for key in ("rank", "games", "score", "skill", "mark")] == [""] * 5
    assert export() == "\ufeff" + moodle.replace(",", ";").replace(".", ",")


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

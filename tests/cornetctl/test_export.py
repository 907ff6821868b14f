"""`tournament export` and `verify`."""

import contextlib
import csv
import json
import sqlite3

import pytest

from desk import Desk
from harness import CORNETCTL, TESTS, assert_in_order, finish_game, run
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
    assert [row["id"] for row in rows] == ["1"] and rows[0]["mark"]
    assert "erases the one in Moodle: 1\n" in result.stderr and "map `email`" in result.stderr
    assert all(f"{name} has no `email` and is left out" in result.stderr
               for name in ("RAY Bob", "FOX Cy"))


def test_moodle_gets_the_scores_where_there_are_no_marks(server):
    result = moodle_export(server, "mastermind-8x9x3", "1,LEE,Ann,", "2,RAY,Bob,")
    [row] = csv.DictReader(result.stdout.splitlines())
    assert row["id"] == "1" and row["score"] and "mark" not in row and "map `id`" in result.stderr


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


def released():
    return json.loads((TESTS / "data" / "export-1.json").read_text(encoding="utf-8"))


def test_json_is_one_compact_line_with_its_games_last(export):
    text = export("format=json")
    assert text == json.dumps(json.loads(text), separators=(",", ":")) + "\n"
    assert list(json.loads(text)) == list(released())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_an_export_of_the_release_verifies_however_it_was_saved_again(tmp_path, encoding):
    """Wide margins carry its values across many blocks of the reader."""
    export = json.loads(json.dumps(released()).replace("Zoe", "Zoé"))
    for margin in (None, 2, 1009):
        text = json.dumps(export, indent=margin, sort_keys=True, ensure_ascii=False)
        (tmp_path / "export.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
        result = run(CORNETCTL, "verify", tmp_path / "export.json")
        assert (result.returncode, result.stderr) == (0, "")


def test_verify_reads_a_pipe(tmp_path):
    text = json.dumps(released(), sort_keys=True)
    assert run(CORNETCTL, "verify", "/dev/stdin", input=text).returncode == 0
    result = run(CORNETCTL, "verify", "/dev/stdin", input=text, env={"TMPDIR": tmp_path / "none"})
    assert result.returncode == 1 and "TMPDIR" in result.stderr


@pytest.mark.parametrize("old, new, complaint", [
    ('"games": [', '"games": [], "games": [', "not valid JSON"),
    ('"number": 2', '"number": 1, "number": 2', "not valid JSON"),
    ('"games": [', '"games": [,', "not valid JSON"),
    ("]}]}", "]},]}", "not valid JSON"), ("]}]}", "]}", "not valid JSON"),
    ("]}]}", "]}]}\n\n{}", "line 3"), ('"number": 2', '"number":' + " " * 10**6 + "2", "too large"),
], ids=["two arrays", "two keys", "first comma", "last comma", "cut", "more", "long game"])
def test_verify_refuses_a_broken_stream(tmp_path, old, new, complaint):
    result = verify(tmp_path, json.dumps(released()).replace(old, new))
    assert result.returncode == 1 and complaint in result.stderr


def test_verify_lists_ten_thousand_problems_and_counts_the_others(tmp_path):
    export = released()
    export["games"] += [{}] * 10003
    assert "not listed: 3." in verify(tmp_path, json.dumps(export)).stderr


def test_a_terminal_gets_a_bar_which_is_wiped(export, terminal, tmp_path):
    key, path = json.loads(export("format=json"))["id"], tmp_path / "export.json"
    shown = terminal("tournament", "export", key, "format=json", f"file={path}").read_to_end()
    assert_in_order(shown.decode(), "\rGames exported [", "] 0/4", " \rThe export is in")
    assert_in_order(terminal("verify", path).read_to_end().decode(), "\rGames replayed [#", " \r")


def test_a_long_export_goes_through_a_spool_and_arrives_whole_or_not_at_all(server, tmp_path):
    player = server.player("Ann")
    tournament = Tournament(server, "mastermind games=2", player).start()
    play_next(player)
    tournament.order("end")
    tournament.column("skill")
    server.stop()
    with contextlib.closing(sqlite3.connect(server.data / "cornet.db")) as db, db:
        db.execute("CREATE TEMP TABLE game AS SELECT * FROM games")
        for _ in range(5000):
            db.execute("UPDATE game SET id = id + 1")
            db.execute("INSERT INTO games SELECT * FROM game")
    words = ("tournament", "export", tournament.id, "format=json")
    result = server.start().ctl(*words, env={"TMPDIR": tmp_path})
    assert result.stderr == "" and len(json.loads(result.stdout)["games"]) == 5001
    with Desk(server) as desk:
        answer = desk.post("export", {"tournament": tournament.id, "format": "json"})
        assert answer.body.decode() == result.stdout
    assert list(tmp_path.glob("cornet-*")) == []
    result = server.ctl(*words, env={"TMPDIR": tmp_path / "none"})
    assert (result.returncode, result.stdout) == (1, "") and "TMPDIR" in result.stderr

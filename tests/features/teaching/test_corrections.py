"""Explaining a mark, correcting it, and keeping it private."""

import csv
import io
import json
import urllib.request

import pytest

from harness import assert_fields, wait_until
from school import Tournament, import_class, play_next

pytestmark = pytest.mark.clock
REASON = "a broken keyboard"


class Term:
    """Ann and Bob are in group A, and Cy in group B. Only Ann came to the lesson of group A."""

    def __init__(self, server):
        self.server = server
        students = import_class(server, "2B", "1,Lee,Ann,a@x.org", "2,Roy,Bob,b@x.org",
                                "3,Day,Cy,c@x.org")
        self.codes = [student["code"] for student in students]
        self.log_in()
        self.admin.do("class move 1 A", "class move 2 A", "class move 3 B")
        self.lesson = Tournament(server, 'yams games=2 class=2B group=A title="TP 1"', self.ann)
        self.lesson.start()
        self.games = [play_next(self.ann), play_next(self.ann)]
        self.lesson.order("end")
        (self.mark,) = self.lesson.column("mark").values()

    def log_in(self):
        self.ann, self.bob, self.cy = map(self.server.login, self.codes)
        self.admin = self.server.admin()

    def crash(self):
        self.lesson.crash()
        self.log_in()

    def cells(self, *words, column="TP 1"):
        result = self.server.ctl(*words or ("class", "export", "2B"), "format=csv")
        assert result.returncode == 0 and REASON not in result.stdout, result.stderr
        return {row["id"]: row[column] and float(row[column])
                for row in csv.DictReader(io.StringIO(result.stdout.lstrip("\ufeff")))}


@pytest.fixture
def term(start_server):
    return Term(start_server("--http-port", "0", "--idle-timeout", "0"))


def test_the_games_of_a_student_add_up_to_the_mark(term):
    shown = term.lesson.order("games", "Ann Lee")
    for game, played in zip(shown["games"], term.games, strict=True):
        review = term.ann.do(f"review {played['id']}")
        assert_fields(game, **{key: review[key] for key in ("id", "steps", "skill", "score")})
        assert 0 <= game["ended_at"] - game["started_at"] < 60
    (attempt,) = shown["attempts"]
    assert attempt["skill"] == pytest.approx(sum(game["skill"] for game in shown["games"]))
    assert shown["mark"] == term.mark == pytest.approx(
        20 * attempt["skill"] / (2 * attempt["par"]), abs=0.0051)
    assert f"= {term.mark:.2f}" in term.server.ctl(*term.lesson.line("games", 1).split()).stdout
    assert_fields(term.lesson.order("games", 2), games=[], mark=None)


def test_a_set_mark_is_in_every_export_and_its_reason_in_none(term, tmp_path):
    term.admin.do(f'class mark Ann Lee tp 1 12,5 reason="{REASON}"', 'class mark 2 "TP 1" 7')
    term.crash()
    assert term.cells() == {"1": 12.5, "2": 7, "3": ""}
    assert term.cells("tournament", "export", term.lesson.id, column="mark") == {"1": 12.5, "2": 7}
    assert_fields(term.lesson.show()["rows"][0]["set"], mark=12.5, reason=REASON)
    proof = term.server.ctl("tournament", "export", term.lesson.id, "format=json").stdout
    assert_fields(json.loads(proof)["rows"][0], mark=term.mark, set_mark=12.5)
    (tmp_path / "proof.json").write_text(proof)
    assert term.server.ctl("verify", tmp_path / "proof.json").returncode == 0
    assert_fields(term.ann.do("marks")["rows"][0], title="TP 1", mark=12.5, excused=False, set=True)
    assert REASON not in proof + term.server.log() + json.dumps(
        [term.ann.do(line) for line in ("marks", f"standings {term.lesson.id}", "history")])

    term.admin.do("class mark 1 TP 1 auto", "class mark 2 TP 1 excused")
    term.crash()
    assert term.cells() == {"1": term.mark, "2": "", "3": ""}
    assert_fields(term.bob.do("marks")["rows"][0], mark=None, excused=True)


@pytest.mark.parametrize("words, code", [
    ("1 TP 1 20.01", "bad_argument"), ("1 TP 1 -1", "bad_argument"), ("1 TP 1 nan", "bad_argument"),
    ("1 TP 1 1.234", "bad_argument"), ("1 TP 1 15/100", "bad_argument"),
    ("1 TP 2 10", "not_found"), ("9 TP 1 10", "not_found"), ("1 TP 1", "not_found"),
    ("1 TP 1 10 reason=" + "x" * 401, "bad_argument")])
def test_a_wrong_correction_changes_nothing(term, words, code):
    assert term.admin.refusal(f"class mark {words}") == code
    assert "set" not in term.lesson.show()["rows"][0]


@pytest.mark.parametrize("line", ["forget 1", "class forget 2B", "tournament delete {}"])
def test_a_reason_is_erased(term, line):
    term.admin.do(f'class mark 1 TP 1 3 reason="{REASON}"', line.format(term.lesson.id))
    term.server.stop()
    assert REASON.encode() not in b"".join(path.read_bytes() for path in term.server.data.iterdir())
    term.server.start()


def test_renaming_joins_columns_unless_a_student_would_have_two_marks(term):
    other = Tournament(term.server, "yams games=1 class=2B group=B title=TP1", term.cy).start()
    play_next(term.cy)
    other.order("end")
    term.admin.do("class mark 3 TP1 9")
    makeup = Tournament(term.server, f"makeup={other.id}")
    assert other.order("rename", "TP 1")["title"] == makeup.show()["title"] == "TP 1"
    term.crash()
    assert term.cells() == {"1": term.mark, "2": "", "3": 9}
    everyone = Tournament(term.server, "yams class=2B title=Quiz")
    assert everyone.refusal("rename", "tp 1") == "title_in_use"
    assert everyone.order("rename", "tp 1 merge=yes")["title"] == "tp 1"


def test_a_late_try_is_one_student_s_and_ends_once_played(term):
    late = term.lesson.order("due", "2099-01-01", "Bob Roy")
    assert late["commitment"] != term.lesson.show()["commitment"]
    assert term.lesson.order("due", "2099-02-01", 2)["id"] == late["id"]
    term.crash()
    assert term.ann.refusal(f"join {late['id']}") == "not_allowed"
    assert term.ann.do("homework")["rows"] == []
    assert term.bob.do(f"join {term.lesson.id}")["due"].startswith("2099-02-01")
    play_next(term.bob)
    play_next(term.bob)
    wait_until(lambda: term.bob.do("marks")["rows"][0]["mark"] is not None)
    assert term.cells() == {"1": term.mark, "2": term.bob.do("marks")["rows"][0]["mark"], "3": ""}

    term.lesson.order("due", "2099-01-01", 1)
    term.ann.do("join", "play", "resign", "play", "resign")
    term.lesson.order("due", "2099-01-01", 1)
    assert [offer["games_left"] for offer in term.ann.do("homework")["rows"]].count(2) == 1
    wait_until(lambda: sum(attempt["mark"] is not None
                           for attempt in term.ann.do("marks")["rows"][0]["attempts"]) == 2)
    (row,) = term.ann.do("marks")["rows"]
    assert [attempt["mark"] for attempt in row["attempts"] if attempt["counts"]] == [row["mark"]]
    assert row["mark"] == max(attempt["mark"] for attempt in row["attempts"]) >= term.mark


def test_a_student_has_marks_of_their_own_once_ended(term):
    Tournament(term.server, "yams games=1 class=2B title=Later due=2099-01-01", term.ann)
    play_next(term.ann)
    (row,) = term.ann.do("marks")["rows"]
    assert [game["id"] for game in row["attempts"][0]["games"]] == [g["id"] for g in term.games]
    assert_fields(term.bob.do("notes")["rows"][0], mark=None, status="absent", attempts=[])
    assert term.cy.do("marks")["rows"] == []
    assert [game["title"] for game in term.ann.do("history")["rows"]] == ["Later", "TP 1", "TP 1"]
    screen = term.server.text().script(f"login {term.codes[0]}", "marks")
    assert f"TP 1: {term.mark:.2f}/20" in screen and f"review {term.games[0]['id']}," in screen


def test_a_removal_is_named_in_a_filled_file_and_can_be_undone(term, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("id,last name,first name,TP 1\n1,Lee,Ann,14\n2,Roy,Bob,\n")
    term.lesson.order("remove", 1)
    assert term.ann.do("marks")["rows"][0]["status"] == "removed"
    assert len(term.lesson.order("games", 1)["games"]) == 2
    filled = term.server.ctl("class", "export", "2B", f"into={path}", "title=TP 1")
    assert "1,Lee,Ann,14" in filled.stdout and "keeps 14, which no longer stands" in filled.stderr
    term.lesson.order("admit", 1)
    term.crash()
    assert term.cells()["1"] == term.mark
    assert term.lesson.refusal("admit", 3) == "not_running"


def test_the_absent_of_an_ended_lesson_stay_who_they_were(term):
    term.admin.do("class move 2 B", "class move 3 A")
    for _ in range(2):
        assert [row["id"] for row in term.lesson.show()["absent"]] == ["2"]
        term.crash()


def public_rows(server, key):
    with urllib.request.urlopen(f"http://127.0.0.1:{server.http_port}/api/tournaments/{key}") as r:
        return json.load(r)["rows"]


def test_a_class_s_standings_are_for_the_room_alone(term):
    assert len(public_rows(term.server, term.lesson.id)) == 1
    term.server.advance(3600)
    assert public_rows(term.server, term.lesson.id) == []
    assert term.bob.do(f"standings {term.lesson.id}")["rows"] == []

    homework = Tournament(term.server, "yams games=1 class=2B due=2099-01-01", term.ann, term.bob)
    play_next(term.ann)
    play_next(term.bob)
    shown = term.bob.do(f"standings {homework.id}")
    assert shown["rows"] == [shown["you"]] and public_rows(term.server, homework.id) == []
    assert term.server.player("Nosy").do(f"standings {homework.id}")["rows"] == []

"""A whole term, from the teacher's own list to the same list with the marks in it."""

import csv
import datetime
import json
import sys

import pytest

from harness import TESTS, finish_game, run
from school import Tournament

PAR = 109.374381
GROUPS = "ABC"
BOTS = TESTS.parent / "contrib" / "bots"
COMPARE = """
import sys
for line in sys.stdin:
    words = line.split()
    secret, guess = words[2:6], words[6:]
    exact = sum(a == b for a, b in zip(secret, guess))
    common = sum(min(secret.count(digit), guess.count(digit)) for digit in set(guess))
    print(exact, common - exact, flush=True)
"""


def own_list():
    """Ninety students as a French spreadsheet saves them, with a title and namesakes."""
    rows = ["Licence 1 – 2026;;;;", "N° étudiant;Nom;Prénom;Groupe;Remarque"]
    for i in range(90):
        surname = "LEBŒUF" + "".join(chr(65 + digit) for digit in divmod(i // 2, 26))
        rows.append(f'{i:05};{surname};Zoé;{GROUPS[i % 3]};"a; b"')
    return "".join(row + "\r\n" for row in rows).encode("cp1252")


class Term:
    """The class, and the marks that it should get, worked out from each game's review."""

    def __init__(self, server, path):
        self.server = server
        imported = server.ctl("--json", "class", "import", "L1", path)
        self.codes = [student["code"] for student in json.loads(imported.stdout)["students"]]
        self.played = []

    def play(self, student, title, client, game, care):
        """Plays one game, in which `care` re-rolls come first, so that marks differ."""
        for _ in range(care):
            game = client.do("reroll 1")
        self.played.append((student, title, finish_game(client, game)["id"]))

    def lesson(self, title, options, students):
        lesson = Tournament(self.server, options)
        clients = {student: self.server.login(self.codes[student]) for student in students}
        for client in clients.values():
            assert client.do("join")["id"] == lesson.id
        lesson.start()
        for student, client in clients.items():
            self.play(student, title, client, client.do("play"), student % 3)
            client.close()
        lesson.admin.ask(lesson.line("end"))
        lesson.admin.close()
        return lesson

    def marks(self):
        best = {}
        for student, title, game in self.played:
            client = self.server.login(self.codes[student])
            mark = round(20 * client.do(f"review {game}")["skill"] / PAR, 2)
            best[student, title] = max(mark, best.get((student, title), 0))
            client.close()
        return best


def check_compare(term, student, *program):
    return run(sys.executable, BOTS / "cornet_bot.py", "--server", f"127.0.0.1:{term.server.port}",
               "--code", term.codes[student], "--check", "compare", "--", *program)


@pytest.mark.clock
def test_a_term_ends_in_the_teacher_s_own_file(server, tmp_path):
    (path := tmp_path / "liste.csv").write_bytes(own_list())
    term = Term(server, path)
    absent = {3, 4, 6}

    first = [term.lesson("Séance 1", f'yams games=1 class=L1 group={group} title="Séance 1"',
                         set(range(index, 90, 3)) - absent) for index, group in enumerate(GROUPS)]
    makeup = Tournament(server, f"makeup={first[0].id}")
    for student in (0, 4):  # one has a mark, and the other is not of that group
        assert server.login(term.codes[student]).refusal(f"join {makeup.id}") == "not_allowed"
    makeup.order("delete")
    term.lesson("Séance 1", f"makeup={first[0].id}", [3])
    term.lesson("Séance 2", 'yams games=1 class=L1 title="Séance 2"', range(1, 90))

    due = datetime.date.today() + datetime.timedelta(days=7)
    homework = Tournament(server, f"yams games=1 class=L1 title=Devoir attempts=2 due={due}")
    for student in range(10):
        client = server.login(term.codes[student])
        term.play(student, "Devoir", client, client.do("join", "play"), 3)
        if student % 2:
            client.do(f"retry {homework.id}", "play")
    homework.crash()
    for student in range(1, 10, 2):
        client = server.login(term.codes[student])
        term.play(student, "Devoir", client, client.do("show"), 0)
        assert client.refusal(f"retry {homework.id}") == "not_allowed"
    assert check_compare(term, 1, sys.executable, "-c", COMPARE).returncode == 0
    assert check_compare(term, 2, "sh", "-c", "while read q; do echo 0 0; done").returncode == 1
    server.advance(9 * 24 * 3600)
    admin = server.admin()
    expected = term.marks()

    filled = tmp_path / "notes.csv"
    result = server.ctl("class", "export", "L1", f"into={path}", f"file={filled}")
    assert result.returncode == 0, result.stderr
    assert path.read_bytes() == own_list()
    lines = filled.read_bytes().split(b"\r\n")
    assert all(map(bytes.startswith, lines, own_list().split(b"\r\n"))) and len(lines) == 93
    rows = list(csv.DictReader(filled.read_text("cp1252").splitlines()[1:], delimiter=";"))
    for student, row in enumerate(rows):
        for title in ("Séance 1", "Séance 2", "Devoir"):
            mark = expected.get((student, title))
            assert row[title] == ("" if mark is None else f"{mark:.2f}".replace(".", ","))
        assert (row["compare"], row["points"]) == ({1: "1", 2: "0"}.get(student, ""), "")
    assert len(set(expected.values())) > 50 and (4, "Séance 1") not in expected

    admin.do("class forget L1")
    server.stop()
    assert "LEBŒUF".encode() not in (server.data / "cornet.db").read_bytes()

"""`class export`: the gradebook, and the teacher's own list with the marks in it."""

import csv
import json
import random
import shlex

import pytest

from harness import TextClient
from school import Tournament, import_class, play_next

ROWS = ("00412,ÉTIENNE,Zoé,zoe@example.org", "00413,LE GOFF,Maël,mael@example.org",
        "01020,MARTIN,Léo,leo@example.org", "01021,MARTIN,Léo,leo2@example.org")


class Term:
    """Class B. Of its students, Zoé and the first Léo have a mark for "Dés"."""

    def __init__(self, server, folder):
        self.server, self.folder = server, folder
        self.students = import_class(server, "B", *ROWS)
        self.players = [server.login(student["code"]) for student in self.students]
        self.first, self.marks = self.hold("yams title=Dés", 0, 2, idle=[1])

    def hold(self, options, *playing, idle=()):
        """Returns the id of a tournament that has ended, and its marks by student id."""
        players = [self.players[i] for i in (*playing, *idle)]
        cup = Tournament(self.server, f"{options} games=1 class=B", *players).start()
        for i in playing:
            play_next(self.players[i])
        cup.admin.ask(cup.line("end"))
        text = self.server.ctl("tournament", "export", cup.id, "format=csv").stdout
        return cup.id, {row["id"]: row["mark"] for row in csv.DictReader(text[1:].splitlines())}

    def export(self, *options):
        return self.server.ctl("class", "export", "B", *options)

    def fill(self, original, *options):
        """Returns the filled list, or None if it was refused, and what was said."""
        source, target = self.folder / "own.csv", self.folder / "filled.csv"
        source.write_bytes(original)
        target.unlink(missing_ok=True)
        result = self.export(f"into={source}", f"file={target}", *options)
        assert source.read_bytes() == original and target.exists() == (result.returncode == 0)
        return target.read_bytes() if target.exists() else None, result.stderr


@pytest.fixture
def term(server, tmp_path):
    return Term(server, tmp_path)


def test_a_column_for_each_title_with_the_better_mark_and_nothing_for_an_absence(term):
    _, again = term.hold("yams title=DES merge=yes", 0, 1)
    untitled, third = term.hold("yams", 3)
    points, _ = term.hold("yams title=Points")
    term.hold('mastermind-4x6x9 title="=1+1"', 0)
    running = Tournament(term.server, "yams class=B title=Later").start()
    result = term.export("format=csv")
    best = max(term.marks["00412"], again["00412"], key=float)
    assert result.stdout.splitlines() == [
        f"\ufeffid,email,real_name,group,Dés,{untitled},Points ({points}),'=1+1,compare,points",
        f"00412,zoe@example.org,ÉTIENNE Zoé,,{best},,,,,",
        f"00413,mael@example.org,LE GOFF Maël,,{again['00413']},,,,,",
        f"01020,leo@example.org,MARTIN Léo,,{term.marks['01020']},,,,,",
        f"01021,leo2@example.org,MARTIN Léo,,,{third['01021']},,,,"]
    assert result.stderr.count("has two marks") == 1 and "ÉTIENNE Zoé (00412" in result.stderr
    assert "gives no marks" in result.stderr and f"{running.id} Later has not" in result.stderr
    assert f";;{best.replace('.', ',')};" in term.export().stdout


def test_a_bot_earns_its_students_mark(term):
    bot = term.server.login(term.students[3]["code"], "as=bot")
    cup = Tournament(term.server, "yams games=1 class=B entrants=bots title=Bots", bot).start()
    play_next(bot)
    cup.admin.ask(cup.line("end"))
    rows = term.export("format=moodle", "title=bots").stdout.splitlines()
    assert [row.split(",")[0] for row in rows] == ["id", "01021"]


def test_a_mark_follows_a_student_to_another_group_and_a_removal_takes_it(term):
    admin = term.server.admin()
    admin.do("class move 00412 A", "class move 00413 A")
    cup = Tournament(term.server, "yams games=2 class=B group=A title=TP", *term.players[:2])
    cup.start()
    for player in term.players[:2]:
        play_next(player)
    cup.order("remove", "00413")
    cup.order("end")
    admin.do("class move 00412 C")
    rows = list(csv.DictReader(term.export("format=moodle", "title=TP").stdout.splitlines()))
    assert [(row["id"], row["group"]) for row in rows] == [("00412", "C")]


def test_the_best_attempt_counts_and_all_are_in_the_proof(term):
    zoe, mael = term.players[:2]
    cup = Tournament(term.server, "yams games=1 class=B title=DM due=2099-01-15 attempts=3", zoe,
                     mael)
    play_next(zoe)
    zoe.do(f"retry {cup.id}")
    play_next(zoe)
    zoe.do(f"retry {cup.id}")
    cup.order("end")
    path = term.folder / "proof.json"
    term.server.ctl("tournament", "export", cup.id, "format=json", f"file={path}")
    proof = json.loads(path.read_text("utf-8"))
    assert proof["attempts"] == 3 and [game["number"] for game in proof["games"]] == [1, 2]
    for field, measure in ("attempt", "score"), ("marked_attempt", "skill"):
        counted = proof["games"][proof["rows"][0][field] - 1]
        assert counted[measure] == max(game[measure] for game in proof["games"])
    assert term.server.ctl("verify", path).returncode == 0
    assert term.export("format=moodle", "title=DM").stdout.splitlines()[1:] == [
        f"00412,zoe@example.org,ÉTIENNE Zoé,,{proof['rows'][0]['mark']:.2f}"]


def test_an_exercise_is_1_0_or_empty(term):
    def compare(case):
        secret, guess = case.split()[2:6], case.split()[6:]
        exact = sum(a == b for a, b in zip(secret, guess))
        return f"{exact} {sum(min(secret.count(d), guess.count(d)) for d in set(secret)) - exact}"

    reply = term.players[0].do("exercise compare")
    while reply["cases"]:
        reply = term.players[0].do("answers " + ",".join(map(compare, reply["cases"])))
    term.players[1].do("exercise compare")
    rows = csv.DictReader(term.export("format=csv").stdout.splitlines())
    assert [(row["compare"], row["points"]) for row in rows] == [
        ("1", ""), ("0", ""), ("", ""), ("", "")]


def test_one_who_started_no_game_is_absent_from_a_tournaments_export(term):
    assert term.marks["00413"] == term.marks["01021"] == "" != term.marks["00412"]
    path = term.folder / "marks.csv"
    result = term.server.ctl("tournament", "export", term.first, "format=moodle", f"file={path}")
    assert result.stdout == f"The export is in {path}.\n"
    assert sorted(line[:5] for line in path.read_text("utf-8").splitlines()[1:]) == [
        "00412", "01020"]


def test_moodle_gets_no_empty_cell_and_no_row_without_an_email(term):
    assert term.export("format=moodle").stdout.splitlines()[0] == "id,email,real_name,group,Dés"
    term.hold('yams title="It\'s $two"', 1)
    result = term.export("format=moodle")
    commands = [shlex.split(line) for line in result.stderr.splitlines() if line[:2] == "  "]
    assert (result.returncode, result.stdout, len(commands)) == (1, "", 2)
    files = [term.server.ctl(*command[1:-1]).stdout.splitlines() for command in commands]
    assert [[line[:5] for line in lines[1:]] for lines in files] == [["00412", "01020"], ["00413"]]
    [ana] = [row for row in import_class(term.server, "B", "7,AUTRE,Ana,") if "code" in row]
    term.players.append(term.server.login(ana["code"]))
    cup, _ = term.hold("yams title=Three", 0, 4)
    for result in (term.export("format=moodle", "title=Three"),
                   term.server.ctl("tournament", "export", cup, "format=moodle")):
        assert [line[:5] for line in result.stdout.splitlines()[1:]] == ["00412"]
        assert "AUTRE Ana has no `email` and is left out" in result.stderr


def test_a_title_is_not_given_twice_to_the_same_students_by_accident(term):
    admin = term.server.admin()
    admin.do("class move 00412 A", "class move 00413 C")
    create = "tournament create yams class=B "
    for options in ("title=DES", "title=des group=C", "title=Dés due=2099-01-01 preview=yes"):
        assert admin.refusal(create + options) == "title_in_use"
    admin.do(create + "title=Dés merge=yes", f"tournament create makeup={term.first}")
    term.hold("yams title=TP group=A", 0)
    assert admin.do(create + "title=TP group=C preview=yes")
    admin.do("class move 00412 C")
    assert admin.refusal(create + "title=TP group=C") == "title_in_use"


def random_list(rng, marks):
    """A list as pieces of text, and for each piece what adding the columns puts after it."""
    separator = rng.choice(";,\t|")
    notes = ["", "", "x", " y ", '""', f'"a{separator}b"', '"say ""é"""', '"two\nlines"', '5" ']
    rows = [["id", "Nom", "Prénom", "Avis", "Suite"]]
    for row in rng.sample([*ROWS, "9,AUTRE,Ana,"], 5):
        cells = [rng.choice(["{}", '"{}"', " {} "]).format(cell) for cell in row.split(",")[:3]]
        rows.append(cells + rng.choices(notes, k=rng.randrange(3)))
    pieces = [(rng.choice(["", "Liste des élèves\n\n", f"sep={separator}\r\n"]), "")]
    for cells in rows:
        mark = marks.get(cells[0].strip('" '), "").replace(".", "," if separator == ";" else ".")
        added = ["Dés", "compare", "points"] if cells is rows[0] else [mark, "", ""]
        pieces.append((separator.join(cells), separator * (6 - len(cells)) + separator.join(added)))
        pieces.append((rng.choice(["\n", "\r\n", "\r", "\n\n", f"\n{separator * 4}\r\n"]), ""))
    return pieces[:rng.choice([-1, None])]


def test_every_byte_of_a_list_stays_around_the_added_columns(term):
    rng = random.Random(14)
    forms = [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be"),
             ("", "utf-16-le"), ("", "cp1252"), ("", "mac-roman", "encoding=macintosh")]
    for start, encoding, *options in forms * 8:
        pieces = random_list(rng, term.marks)
        original = (start + "".join(text for text, _ in pieces)).encode(encoding)
        filled, said = term.fill(original, *options)
        assert filled == (start + "".join(map("".join, pieces))).encode(encoding), said
        assert said.count("matches nobody") == 1 and "AUTRE Ana" in said


def test_one_column_keeps_its_quotes_and_the_cells_of_the_absent(term):
    text = 'Nom;id;Note;Avis\r\nÉTIENNE Zoé;412;"{}";"a;b"\nLE GOFF Maël;413;abs\rMARTIN Léo;1020{}'
    filled, said = term.fill(text.format("3", "").encode("cp1252"), "title=Dés", "column=note")
    zoe, leo = (term.marks[key].replace(".", ",") for key in ("00412", "01020"))
    assert filled == text.format(zoe, f";{leo}").encode("cp1252")
    assert f"line 2: ÉTIENNE Zoé had 3, and now has {zoe}" in said


def test_namesakes_get_no_mark_until_the_teacher_says_who_they_are(term):
    text = "Nom\nMARTIN Léo\nMARTIN Léo\nLE GOFF Maël\n".encode()
    filled, said = term.fill(text, "title=Dés")
    assert filled.decode() == "Nom;Dés\nMARTIN Léo;\nMARTIN Léo;\nLE GOFF Maël;\n"
    assert said.count("no telling") == 2
    filled, _ = term.fill(text, "title=Dés", f"same=3:{term.students[2]['name']}")
    assert filled.decode().splitlines()[1:3] == [
        "MARTIN Léo;", f"MARTIN Léo;{term.marks['01020'].replace('.', ',')}"]


def test_what_cannot_be_done_is_refused_with_its_cause(term):
    term.hold("yams title=Łódź")
    original = "id;Nom;Note\n412;ÉTIENNE Zoé;\n".encode("cp1252")
    for options, cause in [((), '"Łódź" cannot be written in Windows-1252'),
                           (["title=Nope"], "Choose among: Dés, Łódź, compare, points."),
                           (["format=csv"], "leave out format="),
                           (["title=Dés", "column=Nom"], "not one for marks"),
                           (["title=Dés", "title=Dés"], "twice"), (["colour=red"], "colour")]:
        filled, said = term.fill(original, *options)
        assert filled is None and cause in said
    path = term.folder / "own.csv"
    (term.folder / "link.csv").symlink_to(path)
    result = term.export(f"into={path}", f"file={term.folder / 'link.csv'}")
    assert "would replace" in result.stderr and path.read_bytes() == original
    assert json.loads(term.server.ctl("--json", "class", "export", "Z").stdout)["type"] == "error"
    french = term.server.ctl("class", "export", "B", "title=x", env={"LC_ALL": "fr_FR.UTF-8"})
    assert "Choisissez" in french.stderr


@pytest.mark.parametrize("rules", ["yams", "mastermind"])
def test_the_debrief_fits_a_screen(term, rules):
    cup, _ = term.hold(rules, 0, 1, 2, 3)
    console = TextClient(term.server.connect_admin())
    for lang, heading in [("en", "most common"), ("fr", "les plus fréquentes")]:
        console.ask(f"lang {lang}")
        screen = console.ask(f"tournament debrief {cup}")
        assert heading in screen and len(screen.splitlines()) <= 23

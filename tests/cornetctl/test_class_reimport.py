"""A second import: it never moves an account, and each conflict can be settled."""

import json
import sqlite3
from contextlib import closing

import pytest

from harness import assert_in_order

ANN, BOB, CY = "Ann Lee,ann@example.org", "Bob Ray,bob@example.org", "Cy Fox,cy@example.org"
RENUMBERED = (f"1,{CY}", f"2,{ANN}", f"3,{BOB}")


class Class:
    def __init__(self, server, path):
        self.server, self.path = server, path

    def run(self, rows, *options, **settings):
        self.path.write_text("\n".join(("id,name,email", *rows)), encoding="utf-8")
        return self.server.ctl("class", "import", "B", self.path, *options, **settings)

    def load(self, rows, *options):
        """The rows' names in the game."""
        result = self.run(rows, "--json", *options)
        assert result.returncode == 0, result
        return [student["name"] for student in json.loads(result.stdout)["students"]]

    def conflicts(self, rows, *options):
        before = self.show()
        result = self.run(rows, "--json", *options)
        assert result.returncode == 1 and self.show() == before
        return {each["line"]: each["doubt"] for each in json.loads(result.stdout)["conflicts"]}

    def show(self):
        return {row["name"]: ",".join((row["id"], row["real_name"], row["email"]))
                for row in self.server.admin().do("class show B")["students"]}


@pytest.fixture
def group(server, tmp_path):
    return Class(server, tmp_path / "list.csv")


@pytest.fixture
def pair(group):
    return group.load([f"1,{ANN}", f"2,{BOB}"])


@pytest.mark.parametrize("rows, conflicts", [
    (RENUMBERED, {2: "stranger", 3: "crossed"}),
    (["1,Bob Ray,ann@example.org", "2,Ann Lee,bob@example.org"], {2: "crossed", 3: "crossed"}),
    (["2,Ann Lee,"], {2: "crossed"}),
    (["9,Bob Ray,ann@example.org"], {2: "crossed"}),
    (["1,Ann Lee,", "9,Ann Fox,ann@example.org"], {3: "shared"}),
    ([f"2,{BOB}", "9,Ann Lee,"], {3: "namesake"}),
    ([",Ann Lee,other@example.org"], {2: "namesake"}),
    ([',"LEE, Ann",'], {2: "namesake"}),
    (["8,Ann Lee,", ",Ann Lee,"], {2: "namesake", 3: "namesake"}),
])
def test_a_doubtful_row_imports_nothing(group, pair, rows, conflicts):
    assert group.conflicts(rows) == conflicts


def test_a_conflict_names_lines_students_and_cures_and_spares_the_slips(group, pair, tmp_path):
    ann, bob = pair
    result = group.run(RENUMBERED, f"slips={tmp_path / 'slips.html'}")
    assert_in_order(result.stderr, "line 2: Cy Fox", "the id of Ann Lee", ann, "line 3: Ann Lee",
                    bob, "the email of Ann Lee", "Nothing was imported", "same=", "match=email")
    assert not list(tmp_path.glob("slips*"))
    assert "ligne 3 : Ann Lee" in group.run(RENUMBERED, env={"LANG": "fr_FR.UTF-8"}).stderr


@pytest.mark.parametrize("options", ["match=email", "match=name", "new=2 same=3:{}"])
def test_a_renumbered_list_is_settled_for_good(group, pair, server, options):
    cy, *others = group.load(RENUMBERED, *options.format(pair[0]).split())
    assert others == pair and cy not in pair
    server.kill()
    server.start()
    assert group.show() == dict(zip([cy, *pair], RENUMBERED))
    assert group.load(RENUMBERED) == [cy, *pair]


def test_two_lines_cannot_be_settled_as_one_student(group, pair):
    assert group.conflicts([f"1,{ANN}", f"9,{CY}"], f"same=3:{pair[0]}") == {3: "shared"}


def test_an_id_or_an_email_given_to_a_newcomer_leaves_its_holder(group, pair):
    ann, bob = pair
    [cy] = group.load(["1,Cy Fox,bob@example.org"], "new=2")
    assert group.show() == {ann: f",{ANN}", bob: "2,Bob Ray,", cy: "1,Cy Fox,bob@example.org"}


def test_an_id_keeps_its_zeros_and_gains_them(group):
    ann, bob = group.load([f"00412,{ANN}", f"413,{BOB}"])
    group.load(["412,Ann Lee,", "00413,Bob Ray,"])
    assert group.show() == {ann: f"00412,{ANN}", bob: f"00413,{BOB}"}


def test_namesakes_get_ids_only_on_the_teachers_word(group):
    bare, numbered = [",Léo Martin,"] * 2, ["1,Léo Martin,", "2,Léo Martin,"]
    first, second = group.load(bare)
    assert group.load(bare) == [first, second]
    assert group.conflicts(bare[:1]) == {2: "namesake"}
    assert group.conflicts(numbered) == {2: "namesake", 3: "namesake"}
    assert group.load(numbered, f"same=2:{second}") == [second, first]


def test_renumbered_namesakes_are_all_doubted_with_every_candidate(group):
    old = ["1,Léo Martin,", "2,Léo Martin,"]
    rows = ["1,Zoé Abel,", "2,Léo Martin,", "3,Léo Martin,"]
    leos = group.load(old)
    assert group.load([*old, "9,Cy Fox,"])[:2] == leos
    assert group.conflicts(rows) == {2: "stranger", 3: "namesake", 4: "namesake"}
    assert group.conflicts(rows[1:]) == {2: "namesake", 3: "namesake"}
    conflicts = json.loads(group.run(rows, "--json", "new=2").stdout)["conflicts"]
    assert [[each["name"] for each in row["students"]] for row in conflicts] == [leos, leos]
    assert group.conflicts(rows, "new=2", f"same=4:{leos[0]}") == {3: "namesake"}
    assert group.load(rows, "new=2", f"same=3:{leos[0]},4:{leos[1]}")[1:] == leos
    assert group.load(rows)[1:] == leos


def test_a_student_stored_twice_is_settled_by_the_teacher(group, pair, server):
    server.kill()
    with closing(sqlite3.connect(server.data / "cornet.db")) as database, database:
        database.execute("UPDATE students SET id = '001', real_name = 'Ann Lee',"
                         " email = 'ann@example.org' WHERE id = '2'")
    server.start()
    assert group.conflicts([f"1,{ANN}"]) == {2: "twice"}
    group.load([f"1,{ANN}"], f"same=2:{pair[1]}")
    assert group.show() == {pair[0]: ",Ann Lee,", pair[1]: f"001,{ANN}"}


def test_an_import_ends_with_who_is_new_changed_and_gone(group, pair):
    rows = ["7,Ann Roy,ann@example.org", f"3,{CY}"]
    assert_in_order(" ".join(group.run(rows).stdout.split()), "New: Cy Fox",
                    f"Changed: Ann Roy ({pair[0]}), id was 1 and is now 7, name was Ann Lee",
                    f"No longer in the file: Bob Ray ({pair[1]})")
    reply = json.loads(group.run([f"7,{ANN}", f"3,{CY}"], "--json").stdout)
    assert [row.get("was") for row in reply["students"]] == [
        {"id": "7", "real_name": "Ann Roy", "email": "ann@example.org", "group": "",
         "extra_percent": 0}, None]
    assert [row["name"] for row in reply["absent"]] == pair[1:]
    assert group.run([f"7,{ANN}", f"3,{CY}", f"2,{BOB}"]).stdout.endswith("changed or gone.\n")

"""The groups of a class list, and their slips."""

import json
import re

import pytest

from harness import assert_in_order


@pytest.fixture
def load(server, tmp_path):
    def run(text, *options):
        path = tmp_path / "list.csv"
        path.write_text(text, encoding="utf-8")
        return server.ctl("class", "import", "L1", path, *options)
    return run


def groups(server):
    return [row["group"] for row in server.admin().do("class show L1")["students"]]


@pytest.mark.parametrize("heading", ["Group", "GROUPE", "Section", "Division", "TD", "TP",
                                     "Gr. TD", "Groupe de TP", "Classe"])
def test_a_group_column_is_kept_with_one_spelling(server, load, heading):
    result = load(f"Nom;{heading}\nAnn Lee;Été\nBob Ray;ETE\nCy Fox;\n")
    assert f"{heading} (group)" in result.stdout
    assert groups(server) == ["Été", "Été", ""]


def test_a_later_list_moves_a_student_and_keeps_what_it_does_not_say(server, load):
    load("Name,Group\nAnn Lee,A\nBob Ray,B\n")
    assert "Nobody is new" in load("Name\nAnn Lee\nBob Ray\n").stdout
    assert "Nobody is new" in load("Name,Group\nAnn Lee,a\nBob Ray,\n").stdout
    assert "group was A and is now B" in load("Name,Group\nAnn Lee,b\nBob Ray,B\n").stdout
    result = load("Name,Group\nBob Ray,B\nCy Fox,B\n", "group=Les verts")
    assert re.search(r"Cy Fox .* Les verts \S{14}\n", result.stdout)
    assert groups(server) == ["B", "Les verts", "Les verts"]


def test_of_two_columns_it_says_which_and_how_to_choose(server, load):
    text = "Nom;TP;TD\nAnn Lee;1b;1\n"
    assert_in_order(load(text).stdout, "from the column TD", 'group-column="TP"')
    assert groups(server) == ["1"]
    for options in (["group-column=TQ"], ["group-column=TP", "group=A"], ["group=" + "x" * 65]):
        assert "Nothing was imported" in load(text, *options).stderr
    load(text, "group-column=tp")
    assert groups(server) == ["1b"]


def test_a_column_of_marks_is_not_one_of_groups(server, load):
    text = "Nom;TP\n" + "".join(f"Ann Lee{'e' * i};{i + 8},5\n" for i in range(6))
    assert "seems to hold marks" in load(text).stdout
    assert groups(server) == [""] * 6


def test_a_damaged_group_is_left_out_and_a_long_report_is_summed_up(server, load):
    rows = [f"{i};Ann Lee;" for i in range(1, 36)]
    result = load("Id;Nom;TD\n" + "".join(f"{row}\ufffdt\ufffd\n" for row in rows))
    assert "unreadable character: 35, from line 2" in result.stdout
    lines = load("Id;Nom;TD\n" + "".join(f"{row}Groupe B\n" for row in rows)).stdout.splitlines()
    assert lines[-3:] == ["In all: 0 new, 35 changed, 0 no longer in the file.",
                          "Class L1: 35 students.", "Groups: Groupe B (35)."]


def test_a_pasted_sheet_may_have_its_groups_elsewhere(server, load):
    load("Nom;Prénom;TD;Note\nLee;Ann;A;12\nNom;Prénom;Note;TD\nRay;Bob;13;B\n")
    assert groups(server) == ["A", "B"]


def test_a_student_of_several_groups_belongs_to_each(server, load):
    result = load(f'Name,Groups\nAnn Lee,"TD1, TP2"\nBob Ray,"TD2, {"x" * 70}"\n', "--json")
    assert_in_order(result.stderr, "several groups", "from line 3")
    assert groups(server) == ["TD1, TP2", "TD2"]
    ann, bob = (server.login(row["code"]) for row in json.loads(result.stdout)["students"])
    number = server.admin().do("tournament create yams class=L1 group=tp2")["id"]
    ann.do(f"join {number}")
    assert bob.refusal(f"join {number}") == "not_allowed"


def test_slips_are_sorted_by_group_and_one_can_be_reissued(server, load, tmp_path):
    slips, one = tmp_path / "slips.html", tmp_path / "one.html"
    load("Name,Group\nAnn Lee,\nBob Ray,TD10\nCy Fox,TD2\nDee Poe,<i>\nEd Orr,td2\n",
         f"slips={slips}")
    assert_in_order(slips.read_text(encoding="utf-8"), "Dee Poe", "&#60;i&#62;", "Cy Fox", "TD2",
                    "Ed Orr", "TD2", "Bob Ray", "TD10", "Ann Lee")
    assert server.ctl("reissue", "nobody", f"slips={one}").returncode == 1 and not one.exists()
    assert server.ctl("reissue", "ray", "bob", f"slips={one}").returncode == 0
    page = one.read_text(encoding="utf-8")
    assert_in_order(page, "Bob Ray", "L1", "TD10", "nc ")
    (code,) = re.findall(r'class="code">([^<]+)', page)
    assert server.json().do(f"login {code}")["name"] in page

"""`class import` and `class reissue`: class lists as they are saved, and the slips."""

import json

import pytest

from harness import assert_in_order

STUDENTS = [("007", "CŒURÉ Anaïs", "anais@example.org"), ("010", "D'ARC Noé", "noe@example.org"),
            ("011", "D'ARC Noé", "noe2@example.org")]
ROWS = "007,CŒURÉ,Anaïs,anais@example.org\n010,D'ARC,Noé,noe@example.org\n" \
       "011,D'ARC,Noé,noe2@example.org\n"
PLAIN = "id,last name,first name,email\n" + ROWS
FRENCH = ("Groupe B,,,\n,,,\nN° étudiant,NOM,Prénom,Courriel\n" + ROWS + ",,,\n").replace(",", ";")


@pytest.fixture
def load(server, tmp_path):
    def run(content, *options, **settings):
        path = tmp_path / "list.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return server.ctl("class", "import", "B", path, *options, **settings)

    return run


def students(result):
    assert result.returncode == 0, result
    return json.loads(result.stdout)["students"]


@pytest.mark.parametrize("content", [
    pytest.param(PLAIN, id="plain"),
    pytest.param(PLAIN.encode("utf-8-sig"), id="BOM"),
    pytest.param(PLAIN.replace("\n", "\r").rstrip(), id="CR"),
    pytest.param(FRENCH.replace("\n", "\r\n").encode("cp1252"), id="Windows-1252"),
    pytest.param(PLAIN.replace(",", "\t").encode("utf-16"), id="UTF-16"),
    pytest.param(PLAIN.encode("utf-16-be"), id="UTF-16 with no BOM"),
    pytest.param("sep=;\n" + FRENCH, id="sep"),
    pytest.param(PLAIN.replace("é", "e\u0301"), id="NFD"),
    pytest.param(PLAIN.replace("007", '="007"'), id="shielded id"),
])
def test_a_list_reads_the_same_however_it_was_saved(load, content):
    found = students(load(content, "--json"))
    assert [(row["id"], row["real_name"], row["email"]) for row in found] == STUDENTS


@pytest.mark.parametrize("content, cause", [
    (PLAIN + "007,A,B,\n", 'line 5: "007" is already on line 2'),
    (PLAIN + "8,A,B,NOE@example.org\n", "already on line 3"),
    (PLAIN + '8,"A,B,\n9,"C",D,\n', "line 5: a double quote"),
    (PLAIN + "8,,,\n", "line 5: there is no name"),
    (PLAIN + "8,A,B,,C\n", "line 5: the number of cells"),
    (PLAIN + "2.2E+11,A,B,\n", "line 5: a spreadsheet has rounded"),
    (PLAIN.encode() + b"8,A,Zo\xe9,\n", "mixes them"),
    (ROWS, "no known header"),
    ("Nom,Nom\nA,B\n", "line 1: the columns"),
    ("", "no student"),
    (b"PK\3\4", "save it as CSV"),
    pytest.param("A\n" * 10_001, "10,000 students", id="too many"),
    pytest.param("A" * 10_000_001, "10 MB", id="too large"),
])
def test_a_broken_list_imports_nothing_and_says_why(load, admin, content, cause):
    result = load(content)
    assert result.returncode == 1 and cause in result.stderr
    assert admin.refusal("class show B") == "not_found"


def test_other_columns_are_named_and_never_stored(load, server):
    result = load("Élève;Né(e) le\nDURAND Éva;17/04/2008\n")
    assert_in_order(result.stdout, "UTF-8", "semicolons", "taken:\n  Élève",
                    "ignored: Né(e) le")
    assert b"17/04/2008" not in b"".join(path.read_bytes() for path in server.data.glob("*.db*"))


def test_slips_are_escaped_and_survive_an_import_with_no_new_student(load, server, tmp_path):
    slips = tmp_path / "slips.html"
    [student] = students(load("<i>Éva\n", "--json", f"slips={slips}"))
    page = slips.read_text(encoding="utf-8")
    assert_in_order(page, "&#60;i&#62;Éva", student["name"], student["code"], str(server.port))
    assert "no new code" in load("<i>Éva\n", f"slips={slips}").stderr
    assert slips.read_text(encoding="utf-8") == page
    [renewed] = students(server.ctl("--json", "class", "reissue", "B", f"slips={slips}"))
    assert renewed["code"] in slips.read_text(encoding="utf-8")


@pytest.mark.parametrize("slips", ["missing/slips.html", "list.csv"])
def test_slips_that_cannot_be_written_stop_the_import(load, admin, tmp_path, slips):
    assert load(PLAIN, f"slips={tmp_path / slips}").returncode == 1
    assert admin.refusal("class show B") == "not_found"

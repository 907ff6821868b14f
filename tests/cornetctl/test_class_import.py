"""`class import` and `class reissue`: class lists as they are saved, and the slips."""

import json
import re

import pytest

from harness import assert_in_order
from terminal import Terminal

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
    (PLAIN + "7,A,B,\n", 'line 5: "7" is already on line 2'),
    ("Nom\nA\nBĄK Michał\n".encode("cp1250"), 'line 3: "B¥K Micha³" holds a stray'),
    ("Nom\nROY Zoé\n".encode("mac-roman"), "encoding=macintosh"),
    ("Nom\nROY Irène\n".encode("mac-roman"), "encoding="),
    ("Nom\nROY Zoé\n".encode("cp850"), "encoding="),
    (b"Name\nAnn\0Lee\n", "line 2"),
    *((f"Nom\n{name}\n".encode().decode("cp1252"), "encoded twice")
      for name in ("Anaïs", "Côme", "Angêla", "CŒUR", "Émile")),
    (ROWS, "no known header"),
    ("Nom,Nom\nA,B\n", "line 1: the columns"),
    ("", "no student"),
    (b"PK\3\4", "damaged or has a password"),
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


NAMES = ["CŒURÉ Anaïs", "D'ARC Noé"]
EMAILS = ["a@example.org", "n@example.org"]
IDS = ["007", "010"]
NONE = ["", ""]


@pytest.mark.parametrize("content, ids, names, emails, skipped", [
    pytest.param(
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz\n,,,,,Manual Posting\n"
        '  Points Possible,,,,,10\n"CŒURÉ, Anaïs",91,007,a,G1,\n"D\'ARC, Noé",92,010,n,G1,\n'
        '"Student, Test",99,,0f3a,G1,\n',
        IDS, ["CŒURÉ, Anaïs", "D'ARC, Noé"], NONE, [2, 3, 6], id="Canvas"),
    pytest.param(
        "Last Name,First Name,Email Address,Quiz\nDate,,,3 May\nPoints,,,10\n"
        "CŒURÉ,Anaïs,a@example.org,\nD'ARC,Noé,n@example.org,\n",
        NONE, NAMES, EMAILS, [2, 3], id="Google Classroom"),
    pytest.param(
        "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n#007,CŒURÉ,Anaïs,#\n"
        "#010,D'ARC,Noé,#\n", IDS, NAMES, NONE, [], id="Brightspace"),
    pytest.param(
        "XX-APO_COLONNES-XX\napoL_a01_code\tEtudiant\tNuméro\tNom\n" + "apoL_c0001\tEPR\n" * 60
        + "XX-APO_VALEURS-XX\napoL_a01_code\tapoL_a02_nom\tapoL_a03_prenom\n\n"
        "007\tCŒURÉ\tAnaïs\n010\tD'ARC\tNoé\n", IDS, NAMES, NONE, [], id="Apogée"),
    pytest.param(
        "Identifiant unique*;Premier prénom*;Deuxième prénom;Nom de famille*;Nom d'usage\n"
        "007;Anaïs;Zoé;CŒURÉ;\n010;Noé;;D'ARC;\n", IDS, NAMES, NONE, [], id="Pix"),
    pytest.param(
        "identifier,github_username,github_id,name\nCŒURÉ Anaïs,ana,5,Nana\nD'ARC Noé,,,\n",
        NONE, NAMES, NONE, [], id="GitHub Classroom"),
    pytest.param(
        "Identifier,Full name,Email address,Status\n,,,(sent)\n"
        "Participant 31,CŒURÉ Anaïs,a@example.org,\nParticipant 32,D'ARC Noé,n@example.org,\n"
        "Total,,,2\n", NONE, NAMES, EMAILS, [2, 5], id="Moodle"),
    pytest.param("Numéro;Nom;Prénom\n007;CŒURÉ;Anaïs\nNuméro;Nom;Prénom\n010;D'ARC;Noé\nTotal;2\n",
                 IDS, NAMES, NONE, [3, 5], id="pages and a total"),
    pytest.param("Nom;Prénom\nClasse;Léa\nDate;Ken\nEffectif : 2\n",
                 NONE, ["Classe Léa", "Date Ken"], NONE, [4], id="surnames"),
    pytest.param("Classe Terminale\nCLASSE Léa\nDATE Ken\n-----\nTotal\n",
                 NONE, ["CLASSE Léa", "DATE Ken"], NONE, [1, 4, 5], id="surnames with no header"),
])
def test_lists_as_school_software_writes_them(load, content, ids, names, emails, skipped):
    result = load(content, "--json")
    assert [(row["id"], row["real_name"], row["email"]) for row in students(result)] == list(
        zip(ids, names, emails))
    assert [int(line) for line in re.findall(r"Skipped line (\d+)", result.stderr)] == skipped


@pytest.mark.parametrize("name, codec, encoding", [
    ("BĄK Michał", "cp1250", "windows-1250"), ("ROY Irène", "mac-roman", "macintosh")])
def test_a_named_encoding(load, name, codec, encoding):
    [student] = students(load(name.encode(codec), "--json", f"encoding={encoding}"))
    assert student["real_name"] == name


def test_what_names_do_hold_is_never_taken_for_a_misreading(load):
    names = ["N’DIAYE Awa", "D´ARC Noé", "ROY–LEE Zoé", "GAL·LA Pau", "Ann (Jr.) #2", "JOÃO Åsa",
             "Kaʻiulani", "李 明", "ジョン・スミス", "प्रिया", "Mª José"]
    found = students(load("\n".join(["Name", *names, "LE\u00a0GOFF"]), "--json"))
    assert [row["real_name"] for row in found] == [*names, "LE GOFF"]


@pytest.mark.parametrize("options, cause", [
    ("encoding=klingon", "not a known encoding"), ("encoding=", "needs a value"),
    ("encoding=utf-8 encoding=utf-8", "twice"), ("new=2 new=3", "commas"), ("slip=a", "none of"),
    ("match=id", "email or name"), ("new=1", "no student"), ("new=x", "new=3,7"),
    ("same=2", "same=3:"), ("new=2 same=2:Zoe", "only once"), ("same=2:Zoe", "plays as Zoe"),
])
def test_a_wrong_option_imports_nothing(load, server, admin, options, cause):
    server.player("Zoe")
    result = load(PLAIN, *options.split())
    assert result.returncode == 1 and cause in result.stderr
    assert admin.refusal("class show B") == "not_found"


def answer(server, reply, *words):
    terminal = Terminal(server, *words)
    try:
        terminal.wait_for("[y/N]")
        terminal.press(reply + "\r")
        return terminal.status()
    finally:
        terminal.close()


@pytest.mark.parametrize("verb", ["forget", "reissue"])
def test_a_terminal_is_asked_before_codes_are_lost(load, server, verb):
    code = students(load(PLAIN, "--json"))[0]["code"]
    assert answer(server, "", "class", verb, "B") == 1
    server.login(code)
    assert answer(server, "y", "class", verb, "B") == 0
    assert server.json().refusal(f"login {code}") == "bad_code"


def test_a_terminal_is_asked_before_slips_are_replaced(server, admin, tmp_path):
    path, slips = tmp_path / "list.csv", tmp_path / "slips.html"
    path.write_text(PLAIN, encoding="utf-8")
    slips.write_text("old")
    words = ("class", "import", "B", path, f"slips={slips}")
    assert answer(server, "n", *words) == 1
    assert slips.read_text() == "old" and admin.refusal("class show B") == "not_found"
    assert answer(server, "y", *words) == 0
    assert "Anaïs" in slips.read_text(encoding="utf-8")

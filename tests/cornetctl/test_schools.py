"""A mark reaches each program's file with its true value, and workbooks are read as lists."""

import contextlib
import csv
import io
import sqlite3
import zipfile

import pytest

from desk import Desk
from harness import Server
from school import Tournament, import_class, play_next

PEOPLE = [("00412", "ÉTIENNE", "Zoé", "zoe@example.org"),
          ("00413", "LE GOFF", "Maël", "mael@example.org"),
          ("00977", "N'DIAYE", "Lætitia", "laetitia@example.org")]


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """Under "TP 1", Zoé has 15 and Maël 10. Lætitia was absent."""
    server = Server(tmp_path_factory.mktemp("school")).start()
    students = import_class(server, "B", *map(",".join, PEOPLE))
    players = [server.login(student["code"]) for student in students[:2]]
    cup = Tournament(server, 'yams games=1 class=B title="TP 1"', *players).start()
    for player in players:
        play_next(player)
    cup.admin.ask(cup.line("end"))
    server.ctl("class", "export", "B")
    server.stop()
    with contextlib.closing(sqlite3.connect(server.data / "cornet.db")) as database:
        database.executescript("UPDATE games SET skill = 109.3744 * (4 - id) / 4")
    with Desk(server.start()) as server.desk:
        yield server
    server.close()


def fill(school, original, **options):
    """The filled file or None, which the desk must agree on, and what the console said."""
    source, target = school.data.parent / "own", school.data.parent / "filled"
    source.write_bytes(original)
    target.unlink(missing_ok=True)
    if "column" in options:
        options["title"] = "TP 1"
    said = school.ctl("class", "export", "B", f"into={source}", f"file={target}",
                      *map("=".join, options.items())).stderr
    filled = target.read_bytes() if target.exists() else None
    answer = school.desk.post("fill", {"class": "B", **options}, original)
    assert (answer.body if answer.status == 200 else None) == filled
    return filled, said


def table(head, row, *cells):
    """Rows are apart by newlines and cells by "¦". Each of `cells` ends one student's row."""
    names = ("id", "last", "first", "email")
    rows = [row.format(**dict(zip(names, one))) + end for one, end in zip(PEOPLE, cells)]
    return [line.split("¦") for line in head.split("\n") + rows]


def save(rows, separator=",", encoding="utf-8", end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue().encode(encoding)


CANVAS = ("Student¦ID¦SIS User ID¦Section¦{}¦Current Score{}\n"
          " Points Possible¦¦¦¦100.00¦(read only){}")
CANVAS_ROW = "{last}, {first}¦5{id}¦{id}¦TP1¦"
WORKSHEET = ("Identifier¦Full name¦ID number¦Email address¦Status¦Grade¦{}",
             "Participant 8{id}¦{last} {first}¦{id}¦{email}¦No submission¦")
BLACKBOARD = ("Last Name¦First Name¦Student ID¦Lab [Total Pts: 100 Score] |70412¦"
              "Total [Total Pts: up to 100 Score] |7¦Remarks [Total Pts: 0 Text] |8",
              "{last}¦{first}¦{id}¦")
BRIGHTSPACE = "OrgDefinedId¦Lab Points Grade <Numeric MaxPoints:100>¦Lab Scheme Symbol¦{}" \
              "End-of-Line Indicator"
APOGEE = ("XX-APO_COLONNES-XX\napoL_c0001¦EPR¦INF1¦¦2026¦1¦1¦N¦INF1 - TP¦1¦1¦Note\n"
          "apoL_c0002¦EPR¦INF1¦¦2026¦1¦1¦B¦¦1¦1¦Barème\nXX-APO_VALEURS-XX\n"
          "apoL_a01_code¦apoL_a02_nom¦apoL_a03_prenom¦apoL_c0001¦apoL_c0002",
          "{id}¦{last}¦{first}¦")
APOGEE_CSV = ("XX_CONTEXTE_SAISIE_XX\nBareme_saisie_note¦100\nXX_ETUDIANTS_XX\n"
              "Code_etudiant¦Nom_patronymique¦Prenom¦Note¦Bareme¦Note_reportee",
              "{id}¦{last}¦{first}¦")
MOODLE = "First name¦Last name¦Email address¦Assignment: {} (Real)¦Course total (Real){}"
MOODLE_ROW = "{first}¦{last}¦{email}¦"


def same_head(form, before, after):
    return table(*form, *before), table(*form, *after)


# The column asked for, the file, the filled file with "@" for its decimal point, and a remark.
FILES = {
    "canvas": (None, *same_head((CANVAS.format("TP 1 (881)", "", ""), CANVAS_ROW),
                                ["¦", "¦", "60.00¦"], ["75@00¦", "50@00¦", "60.00¦"]),
               "its maximum of 100"),
    "canvas, new": (None, table(CANVAS.format("Lab (8)", "", ""), CANVAS_ROW, "¦", "¦", "¦"),
                    table(CANVAS.format("Lab (8)", "¦TP 1", "¦20"), CANVAS_ROW,
                          "¦¦15@00", "¦¦10@00", "¦¦"), ""),
    "blackboard": ("Lab", *same_head(BLACKBOARD, ["¦¦"] * 3, ["75@00¦¦", "50@00¦¦", "¦¦"]), ""),
    "brightspace": ("lab", *same_head((BRIGHTSPACE.format(""), "#{id}¦"), ["¦¦#"] * 3,
                                      ["75@00¦¦#", "50@00¦¦#", "¦¦#"]), ""),
    "brightspace, new": (None, table(BRIGHTSPACE.format(""), "#{id}¦", *["¦¦#"] * 3),
                         table(BRIGHTSPACE.format("TP 1 Points Grade¦"), "#{id}¦",
                               "¦¦15@00¦#", "¦¦10@00¦#", "¦¦¦#"), "out of 20"),
    "worksheet": ("Grade", *same_head((WORKSHEET[0].format("Maximum Grade"), WORKSHEET[1]),
                                      ["¦100,00"] * 3, ["75@00¦100,00", "50@00¦100,00", "¦100,00"]),
                  ""),
    "apogée": ("INF1", *same_head(APOGEE, ["7¦40", "ABI¦", "¦"], ["30@00¦40", "ABI¦", "¦"]),
               "LE GOFF Maël keeps ABI"),
    "apogée, no maximum": (
        "apoL_c0001", *same_head(APOGEE, ["¦"] * 3, ["15@00¦20", "10@00¦20", "¦"]),
        "states no maximum"),
    "apogée, csv": (
        "Note", *same_head(APOGEE_CSV, ["¦¦0"] * 3, ["75@00¦100¦0", "50@00¦100¦0", "¦¦0"]),
        ""),
    "moodle": (None, *same_head((MOODLE.format("TP 1", ""), MOODLE_ROW), ["-¦-", "-¦-", "9¦9"],
                                ["15@00¦-", "10@00¦-"]), "states no maximum"),
    "moodle, new": (None, table(MOODLE.format("Lab", ""), MOODLE_ROW, *["-¦-"] * 3),
                    table(MOODLE.format("Lab", "¦TP 1"), MOODLE_ROW, "-¦-¦15@00", "-¦-¦10@00"),
                    "left out"),
    "own": ("TP 1", *same_head(("Nom¦Prénom¦TP 1 /40", "{last}¦{first}¦"), ["abs", "", ""],
                               ["30@00", "20@00", ""]), "had abs"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_gets_true_marks_however_it_was_saved_and_the_same_again(school, name):
    column, before, after, remark = FILES[name]
    options = {"column": column} if column else {}
    for form in [(",", "utf-8-sig", "\n"), (";", "cp1252", "\r\n"), ("\t", "utf-16", "\r")]:
        point = "," if form[0] == ";" else "."
        right = save([[cell if "@e" in cell else cell.replace("@", point) for cell in row]
                      for row in after], *form)
        filled, said = fill(school, save(before, *form), **options)
        assert filled == right and remark in said, said
        assert fill(school, right, **options)[0] == right


@pytest.mark.parametrize("rows, column, cause", [
    (FILES["canvas"][1], "Current Score", '"Current Score" is read only'),
    (FILES["canvas"][1], "ID", "not one for marks"),
    (table(WORKSHEET[0].format("Scale"), WORKSHEET[1], *["¦Fail\rPass"] * 3), "Grade", "a scale"),
    (FILES["worksheet"][1], "Status", "These can take a mark: Grade\n"),
    (FILES["blackboard"][1], "Total", "not one for marks"),
    (FILES["blackboard"][1], "Remarks", "not one for marks"),
    (FILES["apogée"][1], "apoL_c0002", "apoL_c0001 (INF1 - TP)"),
    (FILES["moodle"][1], "Course total (Real)", "not one for marks"),
    (table("Nom¦Avis", "{last} {first}¦", "Très bien", "Moyen"), "Avis", "not one for marks"),
    (table("Nom¦Lab", "{last} {first}¦", "", "", "60"), "Lab", "holds 60, so it is not out of 20"),
])
def test_a_column_that_takes_no_mark_is_refused_by_name(school, rows, column, cause):
    filled, said = fill(school, save(rows, end="\r\n"), column=column)
    assert filled is None and cause in said


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def xlsx(strings="", **sheets):
    relations = "".join(f'<Relationship Id="{name}" Target="{name}.xml"/>' for name in sheets)
    return zipped({
        "xl/workbook.xml": "<workbook>%s</workbook>" % "".join(
            f'<sheet name="{name}" r:id="{name}"/>' for name in sheets),
        "xl/_rels/workbook.xml.rels":
            f'<R>{relations}<Relationship Type="x/sharedStrings" Target="/xl/s.xml"/></R>',
        "xl/s.xml": f"<sst>{strings}</sst>",
        **{f"xl/{name}.xml": f"<sheetData>{rows}</sheetData>" for name, rows in sheets.items()}})


def ods(rows):
    return zipped({"content.xml": f'<d><table:table table:name="Notes">{rows}</table:table></d>'})


def ods_row(*cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">%s</table:table-row>' % "".join(
        cell if cell[0] == "<" else f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>"
        for cell in cells)


STRINGS = "<si><t>Id</t></si><si><r><t>N</t></r><r><t>om</t></r><rPh><t>x</t></rPh></si>"
SHEET = ('<row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c></row>'
         '<row><c r="B3"><v>2.20123456789E+11</v></c>'
         '<c r="D3" t="str"><f>A1</f><v>ROY, Éva</v></c></row>')


def imported(server, tmp_path, data, *options):
    (tmp_path / "list").write_bytes(data)
    result = server.ctl("class", "import", "W", tmp_path / "list", *options)
    students = server.admin().ask("class show W").get("students", [])
    return [(one["id"], one["real_name"]) for one in students], result.stdout + result.stderr


def test_the_sheet_that_holds_a_list_is_taken_and_a_long_id_stays_whole(server, tmp_path):
    note = '<row><c t="inlineStr"><is><t>À rendre</t></is></c></row>'
    students, said = imported(server, tmp_path, xlsx(STRINGS, A=SHEET, B=SHEET, C=note))
    assert students == [] and "several sheets hold a list: A, B. Choose one with sheet=" in said
    assert "Choose among: A" in imported(server, tmp_path, xlsx(STRINGS, A=SHEET), "sheet=Z")[1]
    for book, *options in [[xlsx(STRINGS, C=note, B=SHEET)],
                           [xlsx(STRINGS, A=SHEET, B=SHEET), "sheet=b"]]:
        students, said = imported(server, tmp_path, book, *options)
        assert students == [("220123456789", "ROY, Éva")]
        assert "sheet B" in said and "header is on line 2" in said


def test_a_workbook_is_filled_as_csv(school):
    number = ('<table:table-cell office:value-type="float" office:value="412"><text:p>4E2</text:p>'
              "</table:table-cell>")
    empty = '<table:table-cell table:number-columns-repeated="16000"/>'
    name = "ÉTIENNE<text:s/>Zoé</text:p><office:annotation><text:p>!</text:p></office:annotation>" \
           "<text:p>"
    book = ods(ods_row("Id", "Nom", "Avis", empty) + ods_row(number, name, "=1+1")
               + ods_row(empty, times=1048570))
    filled, said = fill(school, book, title="TP 1")
    assert filled.decode() == "\ufeffId,Nom,Avis,TP 1\r\n412,ÉTIENNE Zoé ,'=1+1,15.00\r\n"
    assert "the sheet Notes as CSV" in said


@pytest.mark.parametrize("make, cause", [
    (lambda: ods(" " * 101_000_000), "over the limit"),
    (lambda: ods("<a>" * 1_000_000), "over the limit"),
    (lambda: ods('<a b="%s"/>' % ("x" * 20_000_000)), "over the limit"),
    (lambda: ods(ods_row("x" * 100, times=1_000_000)), "over the limit"),
    (lambda: ods(ods_row("Nom") + "<"), "damaged"),
    (lambda: xlsx(A=SHEET), "damaged"),
    (lambda: zipped({"word/document.xml": "<a/>"}), "no .xlsx or .ods"),
    (lambda: ods(""), "is empty"),
])
def test_a_workbook_that_is_too_large_or_damaged_is_refused(server, tmp_path, make, cause):
    students, said = imported(server, tmp_path, make())
    assert students == [] and cause in said


def test_a_colour_code_a_class_label_and_a_macintosh(server, tmp_path):
    text = "Nom;Libellé classe\n\033[32mLecœur Ana\033[0m;2B\n"
    students, said = imported(server, tmp_path, "Nom\nLecœur Ana\n".encode("mac-roman"))
    assert students == [] and "encoding=macintosh" in said
    assert imported(server, tmp_path, text.encode())[0] == [("", "Lecœur Ana")]
    assert server.admin().do("class show W")["students"][0]["group"] == "2B"


def test_a_workbook_keeps_the_zeros_that_its_format_shows(school):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as book:
        book.writestr("xl/workbook.xml", '<w><sheet name="A" id="r"/></w>')
        book.writestr("xl/_rels/workbook.xml.rels", '<r><Relationship Id="r" Target="a.xml"/></r>')
        book.writestr("xl/styles.xml", '<s><numFmt numFmtId="164" formatCode="00000"/><xf/>'
                                       '<cellXfs><xf/><xf numFmtId="164"/></cellXfs></s>')
        book.writestr("xl/a.xml", '<s><row><c t="str"><v>id</v></c><c t="str"><v>Nom</v></c></row>'
                                  '<row><c s="1"><v>412</v></c><c t="str"><v>ÉTIENNE Zoé</v></c>'
                                  '</row></s>')
    assert "00412,ÉTIENNE Zoé,15.00" in fill(school, packed.getvalue(), title="TP 1")[0].decode()


def test_a_worksheet_s_only_column_takes_the_only_mark_and_takes_it_again(school):
    sheet = (b"Identifier,Full name,Email address,Grade,Maximum Grade\n"
             b"Participant 7,Zoe Etienne,zoe@example.org,,100.00\n")
    filled, _ = fill(school, sheet)
    assert filled == sheet.replace(b",,", b",75.00,") and fill(school, filled)[0] == filled

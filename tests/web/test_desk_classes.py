"""A term at the desk: a class list, its slips, a student's page and the gradebook."""

import re

import pytest

from browser import DESKTOP, open_browser  # noqa: F401
from desk import Desk
from harness import wait_until
from school import Tournament, import_class, play_perfectly

TABLET = (768, 1024)
MARKUP = "<img src=x onerror=alert(1)>"
ROWS = ("1,Lefèvre,Zoé,zoe@example.org", f"2,{MARKUP},Bob,bob@example.org",
        "3,Lee,Ann,ann@example.org")
HEADER = "id,last name,first name,email"
APOGEE = ("XX-APO_COLONNES-XX\r\n"
          "apoL_c0001\tEPR\tINF1\t\t2026\t1\t1\tN\tINF1 - Écrit\t1\t1\tNote\r\n"
          "apoL_c0002\tEPR\tINF1\t\t2026\t1\t1\tB\t\t1\t1\tBarème\r\n"
          "XX-APO_VALEURS-XX\r\n"
          "apoL_a01_code\tapoL_a02_nom\tapoL_a03_prenom\tapoL_c0001\tapoL_c0002\r\n"
          "1\tLefèvre\tZoé\t{}\t{}\r\n3\tLee\tAnn\t\t\r\n")
CODES = "return [...document.querySelectorAll('.code')].map((each) => each.textContent)"
DROP = """const dataTransfer = new DataTransfer();
dataTransfer.items.add(new File([new Uint8Array(arguments[1])], arguments[0]));
document.querySelector('.drop').dispatchEvent(new DragEvent('drop', {dataTransfer}));"""


@pytest.fixture
def server(start_server):
    return start_server()


@pytest.fixture
def sit(server, open_browser, tmp_path):  # noqa: F811
    def open_desk(size=DESKTOP, lang="en"):
        page = open_browser(size, lang)
        page.download_to(tmp_path)
        page.driver.get(desk.url)
        page.find("#title")
        return page

    with Desk(server) as desk:
        yield open_desk


def write(page, selector, text):
    """As a paste does, so that a tab stays a tab."""
    page.script("arguments[0].focus(); arguments[0].select()", page.find(selector))
    page.driver.execute_cdp_cmd("Input.insertText", {"text": text})


def choose(page, selector, text):
    page.until(lambda: text in page.texts(f"{selector} option"), text)
    page.all(f"{selector} option")[page.texts(f"{selector} option").index(text)].click()


def downloaded(path):
    wait_until(lambda: path.exists() and path.stat().st_size > 0)
    return path.read_bytes()


def printed_codes(page, batch=".slips"):
    desk = page.tab
    page.click(f"{batch} .print")
    [tab] = page.until(lambda: page.tabs() - {desk})
    page.switch(tab)
    page.find(".code")
    page.until(lambda: page.script("return document.readyState") == "complete", "the last slip")
    codes = page.script(CODES)
    page.driver.close()
    page.switch(desk)
    return codes


def students(server):
    return server.admin().do("class show 2B")["students"]


def test_a_pasted_list_is_previewed_printed_updated_and_erased(server, sit, tmp_path):
    page = sit()
    page.wait_for("Import your class list")
    write(page, "#class-name", "2B")
    write(page, "#pasted", "\n".join((HEADER, *ROWS)).replace(",", "\t"))
    page.click("#check")
    page.wait_for(MARKUP, "#new")
    assert "last name" in page.texts("#summary")[0]
    assert server.admin().do("class list")["rows"] == []
    page.click("#import")
    page.wait_for("3 slips to print")
    page.click("#to-gradebook")
    page.wait_for("No marks yet")
    page.click("#to-class")
    page.click(".slips .away")
    page.click("#no")
    codes = printed_codes(page)
    page.driver.refresh()
    page.click(".slips .save")
    assert all(code.encode() in downloaded(tmp_path / "slips-2B.html") for code in codes)
    assert len(codes) == 3 and server.login(codes[0])
    assert page.all("main img") == []

    page.click("#update")
    write(page, "#pasted", f"{HEADER}\n1,Lefèvre,Zoé,z@example.org\n3,Ray,Ann,\n4,Wu,Li,")
    page.click("#check")
    page.click("#line-3 input")
    page.click("#check")
    page.wait_for("Ray", "#changed ins")
    page.wait_for("z@example.org", "#changed ins")
    page.wait_for(MARKUP, "#gone")
    page.wait_for("Wu", "#new")
    page.click("#import")
    page.wait_for("1 slip to print")
    assert [student["id"] for student in students(server)] == ["1", "2", "3", "4"]

    page.click("#reissue")
    page.wait_for("4 students will stop working", "dialog")
    page.click("#yes")
    page.wait_for("4 slips to print")
    assert len(page.all(".slips")) == 1
    assert server.json().ask(f"login {codes[0]}")["code"] == "bad_code"
    page.click("tbody th a")
    page.find("#move")
    page.click("#reissue")
    page.click("#yes")
    page.wait_for("1 slip to print")
    page.click("#to-class")
    page.wait_for("3 slips to print")
    codes = printed_codes(page, ".slips + .slips")
    assert len(codes) == 3 and all(map(server.login, codes))
    page.click("#forget")
    page.wait_for("4 students, with their games and their marks", "dialog")
    page.click("#yes")
    page.wait_for("Import your class list")


def test_a_wrong_encoding_is_cured_by_a_choice_and_an_outage_loses_nothing(server, sit):
    page = sit(TABLET, "fr")
    page.find(".drop")
    page.script(DROP, "2B.csv", list("Nom;Prénom\nWałęsa;Michał\n".encode("cp1250")))
    page.wait_for("2B.csv", "form > .problem")
    choose(page, "#encoding", "Europe centrale (Windows)")
    page.wait_for("Wałęsa", "#new")
    server.kill()
    page.click("#import")
    page.wait_for("Le serveur ne répond pas", "#link")
    server.start()
    page.click("#import")
    page.wait_for("1 fiche à imprimer")
    assert page.texts("#link") == [""] and not page.scrolls_sideways()
    assert "Wałęsa" in students(server)[0]["real_name"]


def test_a_student_is_found_and_marks_are_sorted_and_taken_away(server, sit, tmp_path):
    zoe, bob, _ = import_class(server, "2B", *ROWS)
    players = [server.login(student["code"]) for student in (zoe, bob)]
    lesson = Tournament(server, "mastermind class=2B games=1 coach=on title=<b>Pegs", *players)
    lesson.start()
    play_perfectly(players[0])
    players[1].do("play", "resign")
    lesson.order("end")

    page = sit()
    write(page, "#search", "EVRE zoe")
    page.until(lambda: page.texts("tbody th") == [zoe["real_name"]])
    page.press("\t" * 5, "\n")
    page.wait_for("<b>Pegs 20.00", "#marks")
    page.wait_for("Won", "#games")
    write(page, "#group", 'TD "1"')
    page.press("\n")
    page.wait_for("Now in group", "#news")
    write(page, "#extra", "33")
    page.press("\n")
    page.wait_for("extra time", "#news")
    assert [students(server)[0][key] for key in ("group", "extra_percent")] == ['TD "1"', 33]
    page.click("#reissue")
    page.click("#yes")
    [code] = printed_codes(page)
    assert server.json().do(f"login {code}")["name"] == zoe["name"]

    page.click("#to-class")
    page.click("#hide-names")
    page.driver.refresh()
    page.wait_for(zoe["name"], "tbody th")
    assert not re.search("Zoé|example.org|33%", page.texts("body")[0])
    page.click("#hide-names")
    page.click("#to-gradebook")
    page.wait_for("1 absent", ".summaries")
    for first, second in ((bob, zoe), (zoe, bob)):
        page.click("th.number .sort")
        assert page.texts("tbody th")[:2] == [first["real_name"], second["real_name"]]
    page.click("#export-excel")
    assert b";20,00" in downloaded(tmp_path / "2B-excel.csv")
    page.click("#export-moodle")
    assert b"ann@" not in downloaded(tmp_path / "2B-moodle.csv")
    page.find("#export-notes .notice")

    (tmp_path / "apogee.txt").write_bytes(APOGEE.format("", "").encode("cp1252"))
    page.find("#file").send_keys(str(tmp_path / "apogee.txt"))
    choose(page, "#fill-column", "INF1 - Écrit (apoL_c0001)")
    choose(page, "#fill-title", "<b>Pegs")
    page.click("#fill")
    assert downloaded(tmp_path / "apogee-filled.txt").decode("cp1252") == APOGEE.format("20.00", 20)
    page.wait_for(MARKUP, "#fill-notes")


def test_a_long_list_is_sorted_and_searched_whole_and_a_student_is_erased(server, sit):
    import_class(server, "2B", *(f"{n},Lee{n},Ann," for n in range(1, 151)))
    page = sit()
    page.click("#language")
    page.wait_for("150 élèves")
    page.click(".class-cards h2 a")
    page.click(".sort")
    page.click(".sort")
    assert "Lee150" in page.texts("tbody th")[0] and len(page.all("tbody tr")) == 100
    page.click(".more button")
    assert len(page.all("tbody tr")) == 150 and page.all(".more button") == []
    write(page, "#search", "lee149")
    page.click("tbody a")
    page.wait_for("Effacer l’élève")
    page.click("#forget")
    page.wait_for("perd toutes ses parties", "dialog")
    page.click("#yes")
    page.wait_for("149 élèves")


def test_namesakes_are_told_apart_in_the_gradebook_and_in_a_filled_list(server, sit, tmp_path):
    first, second, _ = import_class(server, "2B", "1,Roy,Léo,", "2,ROY,Leo,", "3,Lee,Ann,")
    player = server.login(second["code"])
    lesson = Tournament(server, "mastermind class=2B games=1 coach=on title=Pegs", player).start()
    play_perfectly(player)
    lesson.order("end")
    page = sit()
    page.click(".class-cards h2 a")
    page.click("#to-gradebook")
    page.find(".book")
    assert page.texts("tbody th") == [
        f"Roy Léo 1 · {first['name']}", f"ROY Leo 2 · {second['name']}", "Lee Ann"]
    page.click("#hide-names")
    assert page.texts("tbody th")[:2] == [first["name"], second["name"]]
    page.click("#hide-names")

    page.script(DROP, "old.csv", list(b"id,name\n3,Lee Ann\n"))
    page.wait_for("or a new one", "#fill-column")
    with server.paused():
        page.click("#fill")
        page.wait_for("One moment", ".waiting")
        page.script(DROP, "new.csv", list(b"name,Grade\nRoy Leo,\nRoy Leo,\nLee Ann,\n"))
        page.wait_for("new.csv", ".drop")
    choose(page, "#fill-column", "Grade")
    page.click("#fill")
    page.wait_for("no mark to write")
    write(page, "#same", f"2:{second['name']}, 3:{first['name']}")
    page.click("#fill")
    assert downloaded(tmp_path / "new-filled.csv") == (
        b"name,Grade\nRoy Leo,20.00\nRoy Leo,\nLee Ann,\n")
    assert page.all(".waiting") == []


def test_a_lesson_is_offered_to_each_of_a_students_groups(server, sit):
    [ann] = import_class(server, "2B", "1,Lee,Ann,")
    server.admin().do(f'class move {ann["name"]} "TD 10, TD 2"')
    page = sit()
    page.click("nav a[href='#/lessons']")
    page.click("#new-lesson")
    page.until(lambda: page.texts("#group option") == ["All", "TD 2", "TD 10"])


def test_a_wide_gradebook_and_a_doubtful_list_come_a_part_at_a_time(server, sit):
    import_class(server, "B", *(f"{n},Lee,Ann," for n in range(1, 54)), "54,Ray,Bob,")
    admin = server.admin()
    for number in range(27):
        key = admin.do(f"tournament create mastermind class=B title=T{number}")["id"]
        admin.do(f"tournament start {key}", f"tournament end {key}")
    page = sit()
    page.script("location.hash = '#/gradebook/B'")
    write(page, "#search", "bob")
    assert page.texts(".book .sort")[2:] == [f"T{number}" for number in range(2, 27)]
    choose(page, "#columns", "T0 – T1")
    assert page.texts(".book .sort")[2:] == ["T0", "T1"]
    assert page.texts(".book tbody th") == ["Ray Bob"]

    page.script("location.hash = '#/import/B'")
    write(page, "#pasted", "\n".join([HEADER, *(f"{n},Fox,Cy," for n in range(1, 54))]))
    page.click("#check")
    page.wait_for("Others to come: 3.")
    assert len(page.all(".question")) == 50


def test_a_title_in_use_is_asked_about_and_moodle_gets_a_file_a_column(server, sit, tmp_path):
    players = [server.login(one["code"]) for one in import_class(server, "2B", *ROWS)]
    for title, player in zip(("One", "Two"), players):
        lesson = Tournament(server, f"yams games=1 class=2B coach=on title={title}", player).start()
        play_perfectly(player)
        lesson.admin.ask(lesson.line("end"))
    page = sit()
    page.script("location.hash = '#/gradebook/2B'")
    page.click("#export-moodle")
    page.until(lambda: page.texts("#split button") == ["One", "Two"])
    page.click("#split button")
    assert downloaded(tmp_path / "2B-One-moodle.csv").count(b"\n") == 2

    page.script(DROP, "sheet.csv", list(
        b"Identifier,Name,Email,Status,Grade,Maximum Grade\n"
        b"Participant 1,A,zoe@example.org,,,50\n"))
    page.until(lambda: page.texts("#fill-column option:checked") == ["Grade"])
    assert len(page.all("#fill-column option")) == 2
    choose(page, "#fill-title", "One")
    page.click("#fill")
    assert downloaded(tmp_path / "sheet-filled.csv").endswith(b",50.00,50\n")

    page.script("location.hash = '#/lessons/new/lesson'")
    write(page, "#lesson-title", "one")
    page.click("#create")
    page.wait_for("only the better mark counts", "dialog")
    page.click("#yes")
    wait_until(lambda: len(server.admin().do("tournament list")["rows"]) == 3)

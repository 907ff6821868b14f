"""A term on the teacher's desk, by clicks alone: from the class list to the gradebook."""

import csv

import pytest

from browser import open_browser  # noqa: F401
from desk import Desk
from school import Tournament, hold_grades, play_next, release_grades

TABLET = (768, 1024)
ENTER = "\ue007"
TITLE = 'TP <b>"1"</b>'
LIST = ("id,last name,first name,email\n1,Abel,Ann,ann@example.org\n"
        "2,Bell,Bob,bob@example.org\n3,Cole,Zoé,zoe@example.org\n")


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0)


@pytest.fixture
def visit(server, open_browser, tmp_path):  # noqa: F811
    with Desk(server) as desk:
        def start(**settings):
            page = open_browser(**settings)
            page.download_to(tmp_path / "downloads")
            page.driver.get(desk.url)
            return page
        yield start


def write(page, selector, text):
    page.find(selector).clear()
    page.find(selector).send_keys(text)


def set_date(page, selector, date):
    """The keys that a date's field takes depend on the system's locale."""
    page.script("arguments[0].value = arguments[1]", page.find(selector), date)


def open_form(page, kind):
    page.click("nav a[href='#/lessons']")
    page.click(f"#new-{kind}")


def create(page):
    page.click("#create")
    page.find("#console")
    return page.driver.current_url.rpartition("/")[2]


def wait_for_roll(page, *expected):
    page.until(lambda: page.script(
        "return [...document.querySelectorAll('#roll tbody tr')].map((row) =>"
        " `${row.querySelector('th > :first-child').innerText} ${row.dataset.status}`)")
        == list(expected), expected)


def manage(page, student):
    page.click(f"#roll tr[data-name='{student['name']}'] button")


def end(page):
    page.click("#end")
    page.wait_for("cannot be started again", "dialog")
    page.click("#yes")
    page.find("#debrief")


def downloaded(page, tmp_path):
    """The rows of the one file that was downloaded, by email."""
    path, = page.until(lambda: list(tmp_path.glob("downloads/*.csv")), "a download")
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
    path.unlink()
    return {row["email"].partition("@")[0]: row for row in rows}


def import_list(page, server):
    write(page, "#class-name", "2B")
    write(page, "#pasted", LIST)
    page.click("#check")
    page.click("#import")
    page.find("#to-gradebook")
    admin = server.admin()
    return [row | {"code": admin.do(f"reissue {row['name']}")["code"]}
            for row in admin.do("class show 2B")["students"]]


def make_lesson(page):
    open_form(page, "lesson")
    page.wait_for("These are enough games", "#advice")
    page.click("#rules option[value=yams]")
    page.until(lambda: page.find("#games").get_property("value") == "8")
    write(page, "#games", "1")
    write(page, "#lesson-title", TITLE)
    page.wait_for("It takes 8 games", "#advice")
    write(page, "#minutes", "soon" + ENTER)
    page.wait_for("Give a number of minutes", ".problem")
    assert page.find("#lesson-title").get_property("value") == TITLE
    write(page, "#minutes", "20")
    return create(page)


def run_lesson(page, server, ann, bob, zoe):
    lesson = make_lesson(page)
    assert page.texts("h1, #clock") == [TITLE, "20:00"]
    assert page.find("#projector").get_property("href").endswith(f":{server.http_port}/t/{lesson}")
    first, second = server.login(ann["code"]), server.login(bob["code"])
    first.do(f"join {lesson}")
    second.do(f"join {lesson}")
    wait_for_roll(page, f"{zoe['real_name']} never_connected", f"{ann['real_name']} here",
                  f"{bob['real_name']} here")
    page.click("#hide-names")
    assert zoe["name"] in page.texts("body")[0] and "Cole" not in page.texts("body")[0]
    page.click("#go")
    page.wait_for("Running", "#facts")

    page.click("#speak")
    page.press('Say "when"')
    play_next(first)
    page.find("#roll tr[data-status=done]")
    page.press(", please" + ENTER)
    assert second.event("notice")["message"].endswith('Say "when", please')
    second.do("play")
    server.advance(100)
    wait_for_roll(page, f"{bob['name']} stuck", f"{zoe['name']} never_connected",
                  f"{ann['name']} done")
    manage(page, bob)
    page.click("#give")
    page.wait_for("Time added", "#news")
    assert second.do("show")["seconds_left"] > 1200

    server.kill()
    page.wait_for("not answering", "#link")
    server.start()
    page.wait_for("Resume", "#go")
    page.click("#go")
    page.find("#roll tr:first-child[data-status=dropped]")
    for key, flag in (("#freeze", "Standings frozen"), ("#lock", "Closed to newcomers")):
        page.click(key)
        page.wait_for(flag, "#facts")
    assert page.texts("#roll tr[data-status=done] .number")[:4] == ["•••", "1/1", "•••", "•••"]
    end(page)
    page.click("#hide-names")


def debrief(page):
    page.click("#debrief")
    page.until(lambda: len(page.all("#luck circle")) == 2)
    assert len(page.all(".mistake")[0].find_elements("css selector", ".position .die")) == 5
    assert not page.find(".better").is_displayed()
    page.click(".reveal")
    assert page.find(".better").is_displayed()
    assert "Abel" not in page.driver.page_source
    page.click("#back")


def run_makeup(page, server, ann, zoe):
    page.click("#makeup")
    page.wait_for("1 student", "#advice")
    makeup = create(page)
    player = server.login(zoe["code"])
    player.do(f"join {makeup}")
    page.click("#admit")
    page.press(ann["real_name"] + ENTER)
    wait_for_roll(page, f"{ann['real_name']} not_joined", f"{zoe['real_name']} here")
    page.click("#go")
    page.wait_for("Running", "#facts")
    play_next(player)
    end(page)
    return player


def run_homework(page, server, player, bob, zoe):
    open_form(page, "homework")
    page.wait_for("unsupervised", "#advice")
    write(page, "#games", "1")
    write(page, "#lesson-title", "At home")
    homework = create(page)
    page.click("#time")
    set_date(page, "#answer", "2090-01-15T18:00")
    page.click("#give")
    page.wait_for("Jan 15, 2090", "#clock")
    manage(page, bob)
    set_date(page, "#answer", "2090-01-20T18:00")
    page.click("#give")
    page.wait_for("until Jan 20, 2090", "#roll")
    player.do(f"join {homework}")
    play_next(player)
    page.find(f"#roll tr[data-name='{zoe['name']}'][data-status=done]")
    end(page)


@pytest.mark.clock
def test_a_term(server, visit, tmp_path):
    page = visit()
    ann, bob, zoe = import_list(page, server)
    run_lesson(page, server, ann, bob, zoe)
    debrief(page)
    page.click("#marks")
    page.click("#save")
    marks = downloaded(page, tmp_path)
    assert marks["ann"]["mark"] != "" and marks["zoe"]["mark"] == ""
    page.driver.refresh()
    player = run_makeup(page, server, ann, zoe)
    run_homework(page, server, player, bob, zoe)

    page.click("nav a[href='#/classes']")
    page.click("a[href='#/class/2B']")
    page.click("#to-gradebook")
    page.click("#export-csv")
    book = downloaded(page, tmp_path)
    assert book["ann"][TITLE] == marks["ann"]["mark"] and book["zoe"][TITLE] != ""
    assert book["ann"]["At home"] == "" and book["zoe"]["At home"] != ""


def test_pegs_removal_and_deletion_in_french_on_a_tablet(server, visit):
    ann, bob = server.player("Ann"), server.player("Bob")
    cup = Tournament(server, "mastermind games=1", ann, bob).start()
    play_next(ann)
    page = visit(size=TABLET, lang="fr")
    page.click("nav a[href='#/lessons']")
    page.click(f"#lesson-{cup.id}")
    page.script("arguments[0].focus()", page.find("#roll tr[data-name=Ann] button"))
    cup.order("remove", "Bob")
    page.find("#roll tr:first-child[data-name=Ann]")
    assert not page.scrolls_sideways()
    page.press(ENTER)
    page.click("#remove")
    page.wait_for("Ann perd sa place", "dialog")
    page.click("#no")
    page.click("#close")
    assert cup.roll_call()["Ann"] == "done"
    page.click("#end")
    page.click("#yes")
    page.click("#debrief")
    page.find(".mistake .deed .peg")
    assert not page.scrolls_sideways()
    page.click("#back")
    page.click("#delete")
    page.wait_for("les notes de 1 joueur", "dialog")
    page.click("#yes")
    page.wait_for("Pas encore de séance")


@pytest.mark.clock
def test_the_desk_shows_the_wait_for_grades(server, visit):
    ours, other = hold_grades(server, "B", "C")
    page = visit()
    page.script("location.hash = arguments[0]", f"#/lesson/{other}")
    page.click("#marks")
    page.click("#save")
    page.wait_for("Games graded: 0 / 2", "dialog")
    release_grades(server, other)
    page.until(lambda: not page.all("dialog"))
    page.script("location.hash = '#/gradebook/B'")
    page.wait_for("Games graded: 0 / 2")
    release_grades(server, ours)
    page.wait_for("LEE", ".book")


def test_dates_are_typed_and_shown_in_the_browsers_zone(visit, admin):
    page = visit()
    page.driver.execute_cdp_cmd("Emulation.setTimezoneOverride", {"timezoneId": "America/St_Johns"})
    open_form(page, "homework")
    set_date(page, "#due", "2090-01-15T18:00")
    homework = create(page)
    assert admin.do(f"tournament show {homework}")["due_at"] == 3788199000  # 21:30 UTC
    page.wait_for("6:00", "#clock")
    page.click("#time")
    assert page.find("#answer").get_attribute("value") == "2090-01-15T18:00"
    set_date(page, "#answer", "2090-01-16T18:00")
    page.click("#give")
    page.wait_for("16", "#clock")
    assert admin.do(f"tournament show {homework}")["due_at"] == 3788199000 + 24 * 3600

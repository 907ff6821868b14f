"""A disputed mark, from the teacher's gradebook to the school's file and the student's phone."""

import pytest

from browser import PHONE, open_browser  # noqa: F401
from desk import Desk
from school import Tournament, import_class, play_next

ENTER = "\ue007"
REASON = 'a <b>"broken"</b> keyboard'


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0)


@pytest.fixture
def students(server):
    """Ann and Bob are in group A, and Cy in group B."""
    rows = import_class(server, "2B", "1,Lee,Ann,a@x.org", "2,Roy,Bob,b@x.org", "3,Day,Cy,c@x.org")
    server.admin().do("class move 1 A", "class move 2 A", "class move 3 B")
    return rows


@pytest.fixture
def lesson(server, students):
    """Group A's, which has ended. Only Ann came."""
    ann = server.login(students[0]["code"])
    lesson = Tournament(server, 'yams games=2 class=2B group=A title="TP 1"', ann).start()
    play_next(ann)
    play_next(ann)
    lesson.order("end")
    return lesson


@pytest.fixture
def desk(server, lesson, open_browser, tmp_path):  # noqa: F811
    with Desk(server) as program:
        page = open_browser()
        page.download_to(tmp_path / "downloads")
        page.driver.get(program.url)
        page.click("a[href='#/gradebook/2B']")
        page.find(".book")
        yield page


@pytest.fixture
def phone(server, open_browser):  # noqa: F811
    def log_in(student, lang="en"):
        page = open_browser(PHONE, lang).visit(server, f"/#login={student['code']}")
        page.find("#to-marks")
        return page
    return log_in


def cells(desk):
    desk.find(".book")
    return desk.texts(".book tbody td.number")


def open_cell(desk, student):
    desk.click(f"a.awarded[href$='/games/{student['name']}']")


def resign(page):
    page.click("#resign")
    page.click("#yes")
    page.find("#result")


def test_a_disputed_mark(students, lesson, desk, phone, tmp_path):
    (mark,) = (f"{value:.2f}" for value in lesson.column("mark").values())
    assert sorted(cells(desk)) == sorted([mark, "absent", "–"])
    open_cell(desk, students[0])
    desk.wait_for(f"= {mark}", ".sum")
    desk.click(".played summary")
    moves = lesson.order("games", 1)["games"][0]["steps"]
    desk.until(lambda: len(desk.all(".played tbody tr")) == len(moves))
    desk.find("#reason").send_keys(REASON)
    desk.find("#mark").send_keys("21", ENTER)
    desk.wait_for("from 0 to 20", ".problem")
    desk.find("#mark").clear()
    desk.find("#mark").send_keys("14,5", ENTER)
    desk.wait_for(f"Computed mark: {mark}. Reason: {REASON}", "#correction")

    desk.click("#to-gradebook")
    assert "set 14.50" in cells(desk)
    (tmp_path / "school.csv").write_text("id,last name,first name,TP 1 /40\n1,Lee,Ann,\n")
    desk.find("#file").send_keys(str(tmp_path / "school.csv"))
    desk.click("#fill")
    filled = tmp_path / "downloads" / "school-filled.csv"
    desk.until(lambda: filled.exists() and "1,Lee,Ann,29" in filled.read_text())
    assert "keyboard" not in filled.read_text()

    ann = phone(students[0], "fr")
    ann.click("#to-marks")
    ann.wait_for("14,50/20", ".awarded")
    assert ann.find(".awarded").rect["width"] > 60
    assert "keyboard" not in ann.driver.page_source and not ann.scrolls_sideways()
    ann.click(".attempt a")
    ann.until(lambda: len(ann.all(".steps tbody tr")) == len(moves))


def test_a_late_try_a_removal_and_a_new_title(students, lesson, desk, phone):
    ann, bob, _ = students
    open_cell(desk, bob)
    desk.click("#excuse")
    desk.wait_for("excused", "#verdict")
    desk.click("#auto")
    desk.wait_for("absent", "#verdict")
    desk.click("#late")
    desk.click("#allow")
    desk.find("#awaited")
    page = phone(bob)
    page.wait_for("Late try", "#homework")
    page.click("#homework button")
    resign(page)
    page.click("#assignment button")
    resign(page)
    page.click("#to-marks")
    page.wait_for("/20", ".awarded")

    desk.click("#to-lesson")
    desk.click("#rename")
    desk.find("#answer").send_keys("Lab ", ENTER)
    desk.wait_for("Lab", "h1")
    mark = lesson.column("mark")[ann["name"]]
    open_cell(desk, ann)
    desk.click("#remove")
    desk.wait_for(f"{ann['real_name']} ({ann['name']})", "dialog")
    desk.click("#yes")
    desk.wait_for("removed", "#verdict")
    assert len(desk.all(".played")) == 2

    address = desk.driver.current_url
    desk.new_tab()
    desk.driver.get(address)
    desk.click("#restore")
    desk.wait_for(f"{mark:.2f}", "#verdict")


def test_a_phone_through_a_pause_two_attempts_and_the_next_lesson(server, students, phone):
    first = Tournament(server, "yams games=1 attempts=2 class=2B title=First")
    page = phone(students[0])
    page.click(f"#join-{first.id}")
    page.find("#standings")
    first.start()
    page.wait_for("–", ".rank")
    page.click("#next")
    page.find(".game")
    first.order("pause")
    first.admin.do("say Eyes up")
    page.find("#paused")
    page.driver.refresh()
    page.wait_for("Eyes up", "#notices")
    first.order("resume")
    page.until(lambda: not page.all("#paused"))
    page.script("document.getElementById('notices').style.display = 'none'")
    resign(page)
    page.click("#retry")
    page.wait_for("attempt 2 of 2", "#situation")

    second = Tournament(server, "yams class=2B title=Second")
    page.script("location.hash = arguments[0]", f"join={second.id}")
    page.wait_for("First", "h1")
    page.click("#next")
    resign(page)
    page.click("#to-history")
    page.wait_for("First · attempt 2", "#past")
    page.script("location.hash = arguments[0]", f"join={second.id}")
    page.wait_for("Waiting for the start", "#situation")


def test_homework_says_that_it_is_paused_or_taken_away(server, students, phone):
    homework = Tournament(server, "yams class=2B due=2099-01-01", server.login(students[0]["code"]))
    homework.order("pause")
    page = phone(students[0])
    page.wait_for("Paused", "#homework")
    homework.order("remove", 1)
    page.wait_for("has removed you", "#homework")


@pytest.mark.clock
def test_the_projector_keeps_nothing_private_or_deleted(server, lesson, open_browser):  # noqa: F811
    page = open_browser().visit(server, f"/t/{lesson.id}")
    page.find(".winner")
    server.advance(3600)
    page.until(page.find("#private").is_displayed)
    assert not page.find("#podium").is_displayed()
    server.admin().do(lesson.line("delete"))
    page.wait_for("No such tournament")
    assert page.texts("body") == ["Cornet No such tournament"]

"""A student's phone through a term: the lesson that is offered, its start, and homework."""

import pytest

from browser import PHONE, open_browser  # noqa: F401
from school import Tournament, import_class
from test_web_play import ENTER

HOMEWORK = "yams class=2B due=2099-01-15"


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0, "--public-url", "https://games.example.edu/cornet")


@pytest.fixture
def visit(server, open_browser):  # noqa: F811
    [ann] = import_class(server, "2B", "1,Lee,Ann,ann@example.org")

    def log_in(lang="en"):
        page = open_browser(PHONE, lang).visit(server, f"/#login={ann['code']}")
        page.wait_for(ann["name"], "#account")
        return page

    return log_in


def game_on(page):
    return page.find(".game").get_attribute("id")


def resign(page):
    page.click("#resign")
    page.click("#yes")
    page.find("#result")


def test_a_lesson_is_offered_and_its_start_cannot_be_missed(server, visit):
    page = visit()
    page.find("#lobby")
    lesson = Tournament(server, "yams class=2B title=Dice")
    page.click(f"#join-{lesson.id}")
    page.wait_for("Waiting for the start", "#situation")
    page.click("#to-boards")
    page.script("navigator.vibrate = () => { window.buzzed = true; }")
    lesson.start()
    page.wait_for("It has started!", "[role=alert]")
    assert page.driver.title.startswith("● It has started")
    assert page.script("return window.buzzed")
    page.find("#next").send_keys(ENTER)
    page.wait_for("Game 1 of 3", "#situation")
    assert page.all("#started") == []


def test_homework_waits_through_other_homework_practice_and_a_lesson(server, visit):
    first, second = Tournament(server, HOMEWORK), Tournament(server, HOMEWORK)
    page = visit()
    page.wait_for("Due Thu, 15 Jan 2099, 23:59", f"#homework-{first.id}")
    page.click(f"#join-{first.id}")
    game = game_on(page)
    page.click("#later")
    page.click(f"#join-{first.id}")
    assert game_on(page) == game
    page.click("#later")
    page.click(f"#join-{second.id}")
    page.wait_for(second.id, "#assignment")
    page.click("#later")
    page.click("#play-yams")
    assert game_on(page) != game and page.all("#assignment") == []
    lesson = Tournament(server, "yams games=2 class=2B").start()
    page.click("#to-tournament")
    page.click(f"#join-{lesson.id}")
    page.click("#next")
    page.wait_for("Game 1 of 2", "#situation")
    page.click("#to-tournament")
    page.click("#leave")
    page.click("#yes")
    page.find("#tournament-id")
    page.click(f"#join-{first.id}")
    page.find(f"#{game} #resign")
    page.driver.refresh()
    page.wait_for("Game 1 of 3", "#assignment")
    assert list(first.column("games").values()) == [0]


def test_homework_waits_through_a_table(server, visit):
    homework = Tournament(server, HOMEWORK)
    page = visit("fr")
    page.click(f"#join-{homework.id}")
    game = game_on(page)
    page.click("#later")
    page.click("#friend-yams")
    page.wait_for("https://games.example.edu/cornet/#join=", "#table-link")
    page.click("#house-easy")
    page.wait_for("[maison]")
    page.click("#leave-table")
    page.click("#yes")
    page.click(f"#join-{homework.id}")
    page.find(f"#{game} #resign")


def test_an_attempt_can_be_retried_until_none_is_left(server, visit):
    homework = Tournament(server, f"{HOMEWORK} games=1 attempts=2")
    page = visit("fr")
    page.wait_for("1 partie à jouer · essai 1 sur 2", "#homework")
    page.click(f"#join-{homework.id}")
    resign(page)
    page.click(f"#retry-{homework.id}")
    page.wait_for("Partie 1 sur 1 · essai 2 sur 2", "#assignment")
    resign(page)
    page.wait_for("Terminé", "#assignment")
    assert page.all("#assignment button") == []
    page.click("#to-tournament")
    page.click("#homework a")
    page.find("#standings .you")
    assert not page.scrolls_sideways()


def test_the_end_of_a_lesson_stays_on_screen_while_homework_is_set_aside(server, visit):
    homework = Tournament(server, HOMEWORK)
    page = visit()
    page.click(f"#join-{homework.id}")
    waiting = game_on(page)
    lesson = Tournament(server, "yams class=2B")
    page.click(f"#join-{lesson.id}")
    page.wait_for("Waiting for the start", "#situation")
    lesson.start()
    page.click("#next")
    page.wait_for("Game 1 of 3", "#situation")
    shown = game_on(page)
    lesson.order("end")
    page.find("#result")
    assert game_on(page) == shown != waiting

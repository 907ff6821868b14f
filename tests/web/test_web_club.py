"""The lobby, ratings, daily games and profiles, on a phone."""

import re

import pytest

from browser import PHONE, open_browser  # noqa: F401
from harness import play_game, wait_until

ENTER = "\ue007"

HOSTILE = '<img src=x onerror="document.title=1">'

IN_SIGHT = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
    return box.top >= 0 && box.bottom <= innerHeight"""


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0)


@pytest.fixture
def visit(server, open_browser):  # noqa: F811
    """Opens the page on a new phone, as a guest or as a new player."""
    def visit(name=None, fragment="play", **settings):
        login = f"login={server.player(name).code}&" if name else ""
        return open_browser(size=PHONE, **settings).visit(server, f"/#{login}{fragment}")
    return visit


def take_name(page, name):
    page.find("#name").send_keys(name, ENTER)
    page.click("#yes")


def test_a_terminal_and_a_phone_find_each_other_with_no_name_or_id_exchanged(server, visit):
    page, terminal = visit(), server.text()
    page.find("#club")
    terminal.ask("name Ann")
    terminal.ask("duel yams")
    page.wait_for("Ann", "#club li")
    page.click("#find")
    take_name(page, "Bob")
    page.find("#sheet")
    assert "1500" in page.texts("#sheet thead")[0]
    terminal.wait_for("Bob")
    terminal.ask("resign")
    page.wait_for("Bob 1662 (+162)", "#ratings")
    terminal.ask("chat well played")
    page.wait_for("well played", "#notices")

    page.find("#rematch")
    server.options = ("--http-port", server.http_port)
    server.restart()
    page.until(lambda: page.all("#finale") and not page.all("#rematch"), "Rematch to go")


@pytest.mark.clock
def test_the_lobby_chats_declines_seats_and_offers_the_house(server, visit):
    page, ann = visit("Bob"), server.player("Ann")
    ann.do("lobby")
    page.wait_for("Ann", "#people")
    ann.do(f"chat {HOSTILE}")
    page.wait_for(HOSTILE, "#lines")
    page.find("#say").send_keys("hello", ENTER)
    assert [ann.event("chat")["name"] for _ in range(2)] == ["Ann", "Bob"]
    assert page.all("main img") == [] and not page.scrolls_sideways()

    ann.do("duel Bob")
    page.click(".invited .decline")
    assert ann.event("declined")["name"] == "Bob"
    page.click("#find")
    page.find("aside #house")
    server.advance(21)
    page.until(lambda: page.all("#status + #house"), "the house to come first")
    page.click("#leave-table")
    page.click("#yes")
    page.click("#join-" + ann.do("table mastermind style=swap")["id"])
    page.find("#chooser")
    page.press("1122", ENTER)
    page.until(lambda: len(page.all("#chosen .peg")) == 4, "the chosen code")


def test_the_daily_game_has_no_coach_and_ends_in_lines_to_share(server, visit):
    secret = server.player("Ann").do("daily mastermind", "resign")["secret"]
    page = visit("Bob", lang="fr")
    page.click("#daily-mastermind")
    page.wait_for("partie du jour", "#progress")
    assert page.all("#hint") == []
    page.click("#to-home")
    page.click("#take-up")
    page.find("#tools")
    page.press(secret, ENTER)
    page.wait_for("1 1 Échec 1", "#tally")
    assert page.all("#review, #again") == [] and not page.scrolls_sideways()
    page.click("#copy")
    page.wait_for("copié", "#notices")
    page.click("#other")
    page.wait_for("1 jour", "#streak")
    page.click("#daily-mastermind")
    page.wait_for("####", "#boast")


def test_boards_open_on_the_last_game_and_lead_to_profiles(server, visit):
    ann = server.player("Ann")
    for _ in range(3):
        play_game(ann)
    wait_until(lambda: len(ann.do("profile")["rows"][0]["trend"]) == 3)
    page = visit(fragment=f"login={ann.code}&boards")
    page.find("#ranking a.who")
    assert page.find("#board-by").get_attribute("value") == "skill"
    page.click("#ranking a.who")
    page.wait_for("Yam’s", "#played-yams")
    assert len(page.all(".trend circle")) == 3 and not page.scrolls_sideways()
    assert not re.search("brelan|carre", page.texts("#habit")[0])
    page.click("#habit a")
    page.find("#skill")

    first = page.new_tab()
    page.visit(server, "/#join=ZZZZ").find("#dead-link")
    page.switch(first)
    page.wait_for("in another tab", "#parted")


def test_a_guest_who_takes_a_name_sees_a_rank(visit):
    page = visit()
    page.click("#play-mastermind")
    page.click("#to-home")
    page.click("#play-yams")
    page.click("#yes")
    page.click("#box-brelan")
    page.click("#resign")
    page.click("#yes")
    page.click("#result a")
    take_name(page, "Bob")
    page.wait_for("number 1", "#standing")


def test_the_dice_come_into_sight_with_ones_turn(server, visit):
    page, ann = visit("Bob", "tables"), server.player("Ann")
    page.find("#new-style").send_keys("Race")
    page.find("#new-rules").send_keys("Yahtzee")
    page.until(lambda: page.find("#new-style").get_attribute("value") == "turns", "the usual style")
    assert page.all("option[value=yams-free]") == []
    page.click("#join-" + ann.do("table yahtzee seats=2")["id"])
    page.wait_for("Ann is playing", "#status")
    page.script("scrollTo(0, 2000)")
    ann.do("score chance")
    page.find("#called")
    assert page.script(IN_SIGHT, "#kitchen")

"""Tables, played in a real browser against JSON clients and the house."""

import pytest

from browser import PHONE, open_browser  # noqa: F401

ENTER = "\ue007"

HOSTILE = '<img src=x onerror="document.title=1"> "so" \\o/'


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0)


@pytest.fixture
def visit(server, open_browser):  # noqa: F811
    """Opens the page on a new phone, at a fragment."""
    return lambda fragment="", **settings: (
        open_browser(size=PHONE, **settings).visit(server, "/" + fragment))


def link_of(server, name):
    return f"#login={server.player(name).code}"


def take_name(page, name):
    page.find("#name").send_keys(name, ENTER)
    page.find("#new-code")
    page.click("#yes")


def focus(page):
    return page.script("return document.activeElement.id")


def test_a_link_seats_a_guest_who_plays_chats_and_outlives_a_kill(server, visit):
    ann = server.player("Ann")
    table = ann.do("table yams seats=2")["id"]
    page = visit(f"#join={table}")
    page.wait_for("Ann’s table", "h1")
    take_name(page, "Bob")
    page.wait_for("Ann is playing", "#status")
    dice = " ".join(map(str, ann.do("reroll 1 2")["dice"]))
    page.wait_for(f"Ann throws: {dice}", "#speech")
    assert page.find("#rival-cup .hand").get_attribute("aria-label") == dice
    assert len(page.all(".held")) == 3 and "Your turn" not in page.driver.title

    score = ann.do("score brelan")["score"]
    page.find("#called")
    assert page.driver.title.startswith("● Your turn")
    assert page.texts("#line-brelan td")[0] == str(score)
    assert focus(page) == "throw" and not page.scrolls_sideways()

    page.find("#say").send_keys("12 " + HOSTILE, ENTER)
    assert ann.event("chat")["text"] == "12 " + HOSTILE
    page.wait_for(HOSTILE, "#lines")
    assert page.all("main img, .holder[aria-pressed=true]") == []
    ann.do("chat hurry up")
    page.click("#mute-Ann")
    page.wait_for("Unmute Ann", "#chat")
    assert "hurry" not in page.texts("#lines")[0]

    server.options = ("--http-port", server.http_port)
    server.kill()
    page.find("#outage")
    server.start()
    ann = server.login(ann.code)
    page.until(lambda: not page.all("#outage"), "the link")
    page.click("#box-brelan")
    page.wait_for("Ann is playing", "#status")
    page.driver.refresh()
    page.wait_for("Ann is playing", "#status")

    page.click("#leave-table")
    page.click("#no")
    assert ann.do("table")["seats"][1]["game"]["status"] == "playing"
    page.click("#leave-table")
    page.click("#yes")
    page.find("#lobby")
    assert ann.do("table")["seats"][1]["game"]["status"] == "resigned"


def test_one_who_waits_alone_plays_the_house_whose_turn_is_replayed(visit):
    page = visit(lang="fr")
    page.click("#friend-yams")
    take_name(page, "Zoé")
    page.wait_for("/#join=", "#table-link")
    page.until(lambda: page.script("return document.getElementById('qr').naturalWidth"), "the QR")
    page.click("#house-easy")
    page.click("#box-brelan")
    page.find("#skip")
    assert page.texts("#line-total td")[1] == "0" and page.all("#throw") == []
    page.click("#skip")
    page.wait_for("À vous de jouer", "#called")
    assert len(page.all("tbody td:last-child b")) == 1


def test_a_swap_hides_guesses_and_ends_in_a_story_and_a_rematch(server, visit):
    page = visit(link_of(server, "Bob"))
    page.wait_for("Bob", "#account")
    ann = server.player("Ann")
    ann.do("table mastermind style=swap", "invite Bob")
    page.click(".invited .accept")
    page.find("#chooser")
    page.press("1122", ENTER)
    page.wait_for("Waiting for Ann", "#status")
    ann.do("secret 3456", "guess 1211")
    page.until(lambda: page.all(".strip .marks"), "Ann’s answer")
    assert page.find(".strip .marks").get_attribute("aria-label") == "1 in place, 2 misplaced"
    assert page.all(".strip .peg") == []
    page.press("3456", ENTER)
    page.wait_for("Waiting for Ann", "#status")
    ann.do("guess 1122")
    page.wait_for("You win!", "#finale")
    page.wait_for("Bob", "#best-luck")
    assert page.texts("#record li") in (["Ann 0 – 1 Bob"], ["Bob 1 – 0 Ann"])
    assert not page.scrolls_sideways()
    ann.do("rematch")
    page.wait_for("Accept the rematch", "#rematch")
    page.click("#rematch")
    page.find("#chooser")


@pytest.mark.clock
def test_the_board_leads_a_guest_to_watch_and_the_clock_warns(server, visit):
    ann, bob = server.player("Ann"), server.player("Bob")
    page = visit("board")
    bob.do("join " + ann.do("table mastermind seats=2 clock=600")["id"])
    page.click("#tables a")
    page.wait_for("Waiting for Ann, Bob", "#status")
    ann.do("guess 1234")
    page.wait_for("? ? ? ?", ".board li")
    page.visit(server, f"/#login={bob.code}")
    page.find("#called")
    assert page.all("#turn-clock.urgent") == []
    server.advance(ann.do("table")["seconds_left"] - 9)
    page.find("#turn-clock.urgent")
    page.wait_for("Seconds left", "#speech")


def test_a_friend_gets_a_private_table_and_the_winner_finishes_the_game(server, visit):
    page, ann = visit(link_of(server, "Bob")), server.player("Ann")
    page.wait_for("Bob", "#account")
    page.click("#friend-yams")
    page.wait_for("/#join=", "#table-link")
    assert ann.do("tables")["rows"] == []
    ann.do("join " + page.texts("#table-link")[0][-4:])
    page.find("#called")
    ann.do("leave")
    page.wait_for("You win!", "#finale")
    page.wait_for("Ann has left the table", "#finale")
    page.wait_for("Finish my game", "#other")
    page.click("#other")
    page.click("#box-brelan")
    page.until(lambda: not page.all("#finale, button#box-brelan:enabled"), "the game to go on")


@pytest.mark.clock
def test_the_page_says_what_the_clock_did(server, visit):
    bob = server.player("Bob")
    bob.do("table yams house=good")
    page = visit(f"#login={bob.code}")
    page.find("#called")
    server.advance(61)
    page.wait_for("the clock played for you. A second time in a row", ".last-chance")
    page.until(lambda: page.all("#skip") or "2" in page.texts("#progress")[0], "the next round")
    server.advance(61)
    page.wait_for("time ran out", "#finale")
    page.wait_for("No mistake of their own. The clock played 1 turn.", "#regrets")
    assert "resigned" not in page.texts("#finale")[0]


def test_notices_leave_the_menu_clear_and_go_with_their_player(server, visit):
    page = visit(link_of(server, "Ann") + "&account")
    page.find("#logout")
    server.admin().do("say Hello")
    page.wait_for("Hello", "#notices")
    menu = page.find("#menu").rect
    assert page.find("#notices").rect["y"] > menu["y"] + menu["height"]
    page.click("#logout")
    page.script("location.hash = arguments[0]", link_of(server, "Bob"))
    page.wait_for("Change player?", "dialog")
    page.click("dialog:last-of-type #yes")
    page.wait_for("Bob", "#account")
    page.until(lambda: not page.all("dialog, .notice"), "Ann’s dialog and notice to go")

"""What the pages explain to a newcomer, on a phone and in both languages."""

import time

import pytest

from browser import PHONE, open_browser  # noqa: F401
from harness import finish_game, play_game
from school import Tournament, play_next


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0)


@pytest.fixture(params=["en", "fr"])
def page(request, open_browser):  # noqa: F811
    browser = open_browser(PHONE, request.param)
    browser.says = lambda selector, english, french: browser.wait_for(
        french if request.param == "fr" else english, selector)
    yield browser
    assert not browser.scrolls_sideways()


def log_in(page, server, player):
    page.visit(server, f"/#login={player.code}")
    page.wait_for("Zoé", "#account")


def test_the_sheet_explains_its_bonus_and_the_joker(server, page):
    zoe = server.player("Zoé")
    zoe.ask("play yahtzee deal=66666,66666,55555,55555,44444,12346")
    zoe.ask("score yams")
    log_in(page, server, zoe)
    page.says(".bonus", "0 of 63", "0 sur 63")
    page.says("#bonuses", "35 points once Ones to Sixes add up to 63", "35 points dès que")
    page.says("#joker", "100 more points. It must go in Sixes.", "aller dans la case Six.")
    page.click("#box-sixes")
    page.says(".bonus", "30 of 63 0", "30 sur 63 0")
    page.click("#box-fives")
    page.says("#joker", "in a lower box", "dans une case de figure")
    page.click("#box-large")
    page.click("#box-fours")
    page.says(".bonus", "75 of 63 35", "75 sur 63 35")
    page.says("#bonuses", "Jokers have added 400 points.", "Les jokers ont ajouté 400 points.")
    assert page.all("#joker") == []


def test_the_rules_give_the_number_of_rerolls(server, page):
    page.visit(server).click("#rules-yams")
    page.says("#dialog-body", "any of them, up to 3 times", "3 fois")
    page.driver.refresh()
    page.click("#rules-yams-3dice")
    page.says("#dialog-body", "3 of them at most, once", "3 au plus, une seule fois")


def test_the_review_shows_its_costliest_move_without_scrolling(server, page):
    zoe = server.player("Zoé")
    zoe.ask("play yams deal=22255,33334,66666,44445")
    for box in ("full", "carre", "brelan", "yams"):
        game = zoe.ask(f"score {box}")
    steps = zoe.ask("review")["steps"]
    assert max(steps, key=lambda step: step["loss"])["turn"] == 3
    log_in(page, server, zoe)
    page.visit(server, f"/#review={game['id']}")
    page.says("#costliest", "At turn 3", "Au tour 3")
    page.says("#costliest dl", "Played 3 of a kind Best move Yam’s", "Brelan Meilleur coup Yam’s")
    box = page.find("#costliest").rect
    assert box["y"] + box["height"] <= PHONE[1]


def test_a_custom_size_has_a_board_on_both_pages(server, page):
    play_game(server.player("Zoé"), "mastermind-3x8x2")
    for path, prefix, names in (("/#boards", "#board-", "#ranking"), ("/board", "#", "#ladder")):
        page.visit(server, path)
        page.click(f"{prefix}rules option[value=mastermind-5x8x12]")
        page.click(f"{prefix}pegs option[value=mastermind-3x8x12]")
        page.click(f"{prefix}tries option[value=mastermind-3x8x2]")
        page.wait_for("Zoé", names)
        page.says(f"{prefix}rules :checked", "your size", "sur mesure")
        assert page.texts("option:checked")[-3:] == ["3", "8", "2"]


def test_the_history_says_when_and_where_and_goes_back(server, page):
    zoe = server.player("Zoé")
    oldest = play_game(zoe, "mastermind-2x2x1")
    for _ in range(18):
        play_game(zoe, "mastermind-2x2x1")
    cup = Tournament(server, "yams games=1", zoe).start()
    play_next(zoe)
    cup.admin.ask(cup.line("end"))
    table = zoe.do("table mastermind house=easy")
    zoe.do("resign")
    finish_game(zoe, zoe.do("play yams deal=66666"))
    log_in(page, server, zoe)
    page.visit(server, "/#history")
    page.says("#past tbody tr:nth-child(1)", "Finished · unranked", "Terminée · non classée")
    page.wait_for(time.strftime("%Y"), "#past tbody tr:nth-child(1)")
    page.wait_for(f"table {table['id']}", "#past tbody tr:nth-child(2)")
    page.says("#past tbody tr:nth-child(3)", f"tournament {cup.id}", f"tournoi {cup.id}")
    assert len(page.all("#past tbody tr")) == 20
    page.click("#older")
    page.find(f"#review-{oldest['id']}")
    assert len(page.all("#past tbody tr")) == 22
    assert page.all("#older") == []

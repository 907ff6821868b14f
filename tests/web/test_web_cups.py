"""Cups on the desk, on phones and on the projector."""

import pytest

from browser import PHONE, open_browser  # noqa: F401
from desk import Desk
from harness import wait_until
from school import Tournament

pytestmark = pytest.mark.clock
TITLE = "<b>Cup</b>"


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0, "--idle-timeout", 0)


@pytest.fixture
def phone(server, open_browser):  # noqa: F811
    def phone(name, fragment, **settings):
        code = server.player(name).code
        return open_browser(size=PHONE, **settings).visit(server, f"/#login={code}&{fragment}")
    return phone


def seat(player, cup, number):
    """The player's table in that round, once it is open."""
    def table():
        shown = player.do(f"standings {cup}")
        return [match["table"] for match in shown["matches"]
                if match["round"] == number and shown["you"]["name"] in match["names"]]
    wait_until(lambda: table() == [player.ask("table").get("id")])
    return table()[0]


def test_eight_from_the_desk_to_the_podium(server, phone, open_browser):  # noqa: F811
    server.options = (*server.options[2:], "--http-port", server.http_port)
    desk, wall = open_browser(), open_browser()
    with Desk(server) as running:
        desk.driver.get(running.url)
        desk.click("nav a[href='#/lessons']")
        desk.click("#new-cup")
        desk.find("#lesson-title").send_keys(TITLE)
        desk.click("#rules [value=yams]")
        desk.click("#pairing [value=knockout]")
        desk.click("#create")
        cup = desk.find("#projector").get_attribute("href")[-4:]
        wall.visit(server, f"/t/{cup}")
        page = phone("Zoé", f"join={cup}", lang="fr")
        page.wait_for("Zoé", "#entrants")
        others = {seed: server.player(f"Seed{seed}") for seed in range(2, 9)}
        for player in others.values():
            player.do(f"join {cup}")
        desk.click("#go")

        page.find("#called")
        assert len(desk.until(lambda: desk.all(".match.live"))) == 4
        seat(others[8], cup, 1)
        others[8].do("score yams")
        wall.wait_for("Seed8", "#top")
        assert wall.texts("#top #line-yams td") == ["", ""] and wall.all("#top .die") == []
        page.click("#line-yams button")
        wall.until(lambda: all(wall.texts("#top #line-yams td")), "the closed turn")

        others[8].do("resign")
        page.click(f"#watch-{seat(others[4], cup, 1)}")
        page.wait_for("Seed5", "#sheet")
        assert not page.scrolls_sideways()
        server.kill()
        server.start()
        others = {seed: server.login(others[seed].code) for seed in range(2, 7)}
        desk.wait_for("Resume", "#go")
        desk.click("#go")
        page.wait_for("Quarts de finale", "#situation")
        others[5].do("resign")
        others[6].do("resign")
        others[2].do("score yams")
        server.advance(30)  # The seventh seed never came back.
        wait_until(lambda: others[2].do("table")["round"] == 2)
        others[2].do("score full")
        server.advance(30)
        page.wait_for("0:1", "#clock")
        wall.wait_for("Next: Semi-finals", "#phase")
        assert wall.texts("#match-5 bdi") == ["Zoé", "Seed4"]

        for number, losers in (2, (4, 3)), (3, (2,)):
            wait_until(lambda: others[2].do("standings")["break_left"])
            server.advance(15)
            page.wait_for(f"Seed{losers[0]}", ".table:has(#called) #sheet")
            for seed in losers:
                seat(others[seed], cup, number)
                others[seed].do("resign")
        page.wait_for("Vous avez gagné", "#finale")
        assert page.all("#rematch") == []
        page.click("#next")
        page.wait_for("1 Zoé", "#standings .you")
        wall.wait_for("Zoé", "#podium [data-rank='1']")
        assert wall.texts("#title") == [TITLE] and len(wall.all(".match")) == 7
        desk.wait_for("Zoé", "#match-7 .through")


def test_friends_open_a_swiss_and_join_it_from_the_lobby(server, phone):
    ann, bob = phone("Ann", "play"), phone("Bob", "play")
    ann.click("#to-cup")
    ann.click("#open-cup")
    cup = ann.find("#table-link").text[-4:]
    server.advance(1)
    bob.click(f"#join-{cup}")
    ann.wait_for("Bob", "#entrants")
    cy = server.player("Cy")
    cy.do(f"join {cup}")
    assert bob.all("#start-cup") == []
    ann.click("#start-cup")
    bob.click("#leave-table")
    bob.click("#yes")
    bob.wait_for("Coming next: Round 2 of 2", "#situation")
    server.advance(15)
    bob.wait_for("you have a bye", "#situation")
    bob.click("#matches button")
    bob.wait_for("Cy", "#rivals, #sheet")
    bob.click("#next")
    bob.click("#leave")
    bob.click("#yes")
    bob.wait_for("no longer in it", "#situation")


def test_the_projector_names_who_played_best_and_had_the_luck(server, open_browser):  # noqa: F811
    ann, bob = server.player("Ann"), server.player("Bob")
    cup = Tournament(server, "yams pairing=knockout", ann, bob).start()
    while (table := ann.do("table"))["state"] != "ended":
        for player in ann, bob:
            player.do("score " + min(player.do("show")["open"]))
    wall = open_browser().visit(server, f"/t/{cup.id}")
    wall.wait_for("Played best", "#laureates")
    assert {cup.show()["best"], cup.show()["luckiest"]} <= {seat["name"] for seat in table["seats"]}

"""The board of skill, hints and practice, in a browser."""

import pytest

from browser import PHONE, open_browser  # noqa: F401


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0)


@pytest.fixture
def page(server, open_browser):  # noqa: F811
    ann = server.player("Ann")
    page = open_browser(PHONE, "en").visit(server, f"/#login={ann.code}")
    page.wait_for("Ann", "#account")
    return page


def test_a_first_hint_is_asked_about_and_puts_the_game_on_the_boards(server, page):
    page.click("#play-yams")
    page.click("#hint")
    page.wait_for("Practise", "dialog")
    assert server.json().do("top yams")["rows"] == []
    page.click("#yes")
    page.wait_for("counts as 0", "#progress")
    page.visit(server, "/board?rules=yams")
    page.wait_for("Ann", "table")
    assert "Skill" in page.texts("th")


def test_practice_has_free_hints_and_no_rank(server, page):
    page.click("#practise-yams")
    page.wait_for("unranked", "#progress")
    page.click("#hint")
    page.find("#advice")
    page.click("#resign")
    page.click("#yes")
    page.find("#result")
    assert server.json().do("top yams")["rows"] == []

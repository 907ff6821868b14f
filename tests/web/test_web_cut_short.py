"""A game that the clock or the admin ends is never shown as its player's resignation."""

import pytest

from browser import PHONE, open_browser  # noqa: F401
from school import Tournament

WORDS = {
    ("clock", "en"): "Time ran out",
    ("clock", "fr"): "Temps écoulé",
    ("end", "en"): "Game resigned by the admin",
    ("end", "fr"): "Partie arrêtée par l’administrateur",
    ("remove", "en"): "Game resigned by the admin",
}


def expect(page, words, selector):
    page.wait_for(words, selector)
    shown = page.texts("#view")[0].lower().replace(words.lower(), "")
    assert "resign" not in shown and "abandon" not in shown


@pytest.mark.clock
@pytest.mark.parametrize("cause, lang", WORDS)
def test_each_screen_says_what_ended_the_game(
        start_server, open_browser, cause, lang):  # noqa: F811
    server = start_server("--http-port", 0)
    zoe = server.player("Zoe")
    cup = Tournament(server, "yams minutes=5" if cause == "clock" else "yams", zoe).start()
    game = zoe.do("play")
    cup.order("pause")
    page = open_browser(PHONE, lang).visit(server, f"/#login={zoe.code}")
    page.find(".hand")
    words = WORDS[cause, lang]

    if cause == "clock":
        cup.order("resume")
        server.advance(301)
    elif cause == "end":
        cup.order("end")
    else:
        cup.order("remove", "Zoe")
        page.wait_for("has removed you", "#situation")
        cup.order("end")  # Until then, its games are kept from view.
    if cause != "remove":
        expect(page, words, "#result h2")

    page.visit(server, "/#history")
    expect(page, words, "#past td")
    page.visit(server, f"/#review={game['id']}")
    expect(page, words, "#ending")
    expect(page, words, ".steps tbody tr:last-child")

"""The game page, played in a real browser."""

import re

import pytest

from browser import PHONE, open_browser  # noqa: F401
from harness import assert_fields

TAB, ENTER, BACKSPACE, ESCAPE = "\ue004", "\ue007", "\ue003", "\ue00c"

HOSTILE = '<img src=x onerror="document.title=1"><b>bold</b>'

# Lets the next line reach the server, and loses its answer, as a bad link would.
LOSE_NEXT_ANSWER = """
    const real = window.fetch;
    window.fetch = async (url, request) => {
        const response = await real(url, request);
        if (!url.endsWith("line")) return response;
        window.fetch = real;
        throw new TypeError("the link broke");
    };"""


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0)


@pytest.fixture
def visit(server, open_browser):  # noqa: F811
    """Opens the page in a new browser, at a fragment."""
    return lambda fragment="", **settings: open_browser(**settings).visit(server, "/" + fragment)


def dealt(server, game, name="Zoe"):
    """The link of a player whose game has known draws."""
    player = server.player(name)
    player.do(f"play {game}")
    return f"#login={player.code}"


def restart(server):
    """On the same web port, which is where the page will look for it."""
    server.options = ("--http-port", server.http_port)
    server.restart()


def labels(page, selector):
    return page.script(
        "return [...document.querySelectorAll(arguments[0])].map((each) => each.ariaLabel)",
        selector)


def faces(page):
    return "".join(label[-1] for label in labels(page, ".holder"))


def focus(page):
    return page.script("return document.activeElement.id || document.activeElement.tagName")


def tab_to(page, name):
    page.find(f"#{name}")
    for _ in range(40):
        if focus(page) == name:
            return
        page.press(TAB)
    pytest.fail(f"Tab never reaches #{name}")


def guess(page, code):
    page.find(".draft")
    played = len(page.all(".played"))
    for digit in code:
        page.click(f"#color-{digit}")
    page.click("#guess")
    page.until(lambda: len(page.all(".played")) == played + 1, "the answer")


def fill_sheet(page):
    """Takes the first box on offer until the game is over."""
    page.find("button.box")
    while not page.all("#result"):
        filled = len(page.all(".box.filled"))
        page.click("button.box")
        page.until(lambda: len(page.all(".box.filled")) == filled + 1, "a filled box")


def submit(page, field, text):
    page.find(f"#{field}").clear()
    page.find(f"#{field}").send_keys(text, ENTER)


def test_mastermind_is_won_and_reviewed(server, visit):
    page = visit(dealt(server, "mastermind deal=1161"))
    guess(page, "1612")
    assert labels(page, ".marks") == ["1 in place, 2 misplaced"]
    assert page.texts("#speech") == ["1 6 1 2, 1 in place, 2 misplaced."]
    guess(page, "1161")
    page.wait_for("Found in 2 tries", "#result")
    assert page.texts(".score") == ["9 points"]
    page.click("#review")
    page.wait_for("9", "#score")
    skill, luck = (float(page.texts(f"#{name} dd")[0]) for name in ("skill", "luck"))
    assert skill + luck == pytest.approx(9, abs=0.11)
    assert len(page.all(".steps tbody tr")) == 2


def test_a_lost_game_shows_the_secret_in_french(server, visit):
    page = visit(dealt(server, "mastermind-2x3x1 deal=32"), lang="fr")
    guess(page, "11")
    page.wait_for("Plus aucun essai", "#result")
    assert labels(page, "#result .pegs, .marks") == ["3 2", "aucun bon pion"]
    assert page.script("return document.documentElement.lang") == "fr"


def test_held_dice_stay_and_the_sheet_shows_what_each_box_pays(server, visit):
    page = visit(dealt(server, "yams deal=42434,11"), motion=True)
    for place in 1, 3, 5:
        page.click(f"#die-{place}")
    page.click("#throw")
    page.until(lambda: faces(page) == "41414")
    assert page.texts("button.box b") == ["+22", "0", "+34", "0"]
    assert len(page.all(".holder[aria-pressed=true]")) == 3
    page.click("#box-full")
    page.wait_for("34", "#total")
    assert page.all(".holder[aria-pressed=true]") == []


def test_a_throw_is_offered_only_when_the_rules_allow_it(server, visit):
    page = visit(dealt(server, "yams-3dice deal=66123,666"))
    page.wait_for("Hold 2 dice or more", "#throw[aria-disabled=true]")
    page.press("12", ENTER)
    page.wait_for("Choose a box", "#throw[aria-disabled=true]")
    assert faces(page) == "66666"
    assert page.script("return document.getAnimations().length") == 0, "motion was not reduced"


def test_a_guest_finishes_a_game_then_takes_a_name_and_a_rank(server, visit):
    page = visit()
    page.click("#play-yams")
    fill_sheet(page)
    score = int(page.texts("#total")[0])
    page.click("#result a")
    server.player("Taken")
    submit(page, "name", "taken")
    page.wait_for("is taken. If it is yours, log in with your code.", "#name-problem")
    submit(page, "name", "Zoé")
    code = page.find("#new-code").text
    page.driver.refresh()
    assert page.find("#new-code").text == code
    page.click("#yes")
    page.click("#to-boards")
    page.find("#board-rules").send_keys("Yam")
    page.wait_for("%", "tr.you")
    page.click('#board-by [value="total"]')
    page.until(lambda: page.texts("tr.you") == [f"1 Zoé 1 {score}"])
    page.click("#to-history")
    page.wait_for(f"Finished {score}", "#past")
    page.driver.refresh()
    page.find("#past")
    assert code not in page.driver.page_source
    assert server.login(code).do("history")["rows"][0]["score"] == score


def test_a_hint_asks_first_and_prepares_its_move(visit):
    page = visit()
    page.click("#play-mastermind")
    page.click("#hint")
    page.click("#yes")
    page.wait_for("Possible codes: 1,296", "#advice")
    page.wait_for("counts as 0", "#progress")
    advised = labels(page, "#advice .pegs")
    page.click("#guess")
    page.until(lambda: labels(page, ".played .pegs") == advised)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_what_the_page_shows_of_a_message_never_says_what_to_type(server, admin, lang):
    taken = server.player("Taken")
    first, second = (admin.do("tournament create yams")["id"] for _ in range(2))
    client = server.json()
    client.do(f"lang {lang}")

    def check(reply):
        shown = reply.get("brief", reply["message"])
        assert reply["message"].startswith(shown) and shown.endswith(".")
        assert not re.search(r'(?i)\b(type|tapez)\b|["«]', shown)

    def refused(*lines):
        for line in lines:
            check(client.ask(line))

    refused("name ?", "name Taken", f"name {taken.code}", "login wrong", f"join {first}",
            "hint", "review", "review 999", "leave")
    client.do("name Zoe", "play yams")
    refused("name Max", "play yams", "guess 1234", "join 0000")
    client.do("resign", f"join {first}")
    refused(f"join {second}")
    admin.do(f"tournament start {first}")
    check(client.event("tournament"))
    refused("play mastermind", "resign", "review")
    admin.do(f"tournament end {first}")
    check(client.event("tournament"))


def test_the_rules_in_fields_are_those_of_the_screen(client):
    listed = client.do("rules")
    for rules in listed["rows"]:
        reply = client.do(f"rules {rules['id']}")
        terms = [term[key] for term in reply["terms"] for key in ("needs", "pays") if term[key]]
        screen = " ".join(reply["text"].split())
        assert terms and all(words in screen for words in reply["paragraphs"] + terms)
    for end in "min", "max":
        sizes = {size: ends[end] for size, ends in listed["custom"].items()}
        reply = client.do("rules mastermind-{pegs}x{colors}x{tries}".format(**sizes))
        assert_fields(reply["rows"][0], **sizes)


def test_every_rule_set_explains_itself(server, visit):
    page = visit(size=PHONE)
    for rules in server.json().do("rules")["rows"]:
        page.click(f"#rules-{rules['id']}")
        page.find("dialog dt")
        terms = page.texts("dialog dt")
        if rules["family"] == "yams":
            assert {"3 of a kind", "Full house", "Yam’s"} <= set(terms)
        else:
            assert len(page.all("dialog dt .mark")) == len(terms) == 2
        assert "Type" not in page.texts("dialog")[0]
        page.press(ESCAPE)
        page.until(lambda: not page.all("dialog"))


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_no_view_is_wider_than_a_phone(server, visit, lang):
    page = visit(f"#login={server.player('W' * 20).code}", size=PHONE, lang=lang, scheme="dark")

    def fits(selector):
        page.find(selector)
        assert not page.scrolls_sideways(), selector

    fits("#lobby")
    page.click("#play-yahtzee")
    fits(".sheet")
    fill_sheet(page)
    fits("#result")
    page.click("#review")
    fits(".steps")
    page.click("#to-play")
    page.click("#other")
    page.find("#pegs").send_keys("8")
    page.find("#colors").send_keys("9")
    page.click("#play-custom")
    guess(page, "12345679")
    fits(".marks")
    page.click("#to-boards")
    page.find("#board-rules").send_keys("Yahtzee")
    fits("tr.you")
    for view, selector in ("history", "table"), ("tournament", "#contest"), ("account", "#logout"):
        page.click(f"#to-{view}")
        fits(selector)


def test_the_keyboard_alone_plays_both_games(server, visit):
    page = visit(dealt(server, "mastermind deal=1161"))
    page.find(".draft")
    page.press("1235", BACKSPACE, "4", ENTER)
    page.until(lambda: labels(page, ".played .pegs") == ["1 2 3 4"])
    assert focus(page) == "guess"
    page.press("1161", ENTER)
    page.find("#result")
    assert focus(page) == "H2"
    for name in "other", "play-yams":
        tab_to(page, name)
        page.press(ENTER)
    page.find(".hand")
    before = faces(page)
    page.press("1234", ENTER)
    page.wait_for("Re-rolls left: 2", "#speech")
    assert faces(page)[:4] == before[:4]
    for turn, box in enumerate(["brelan", "carre", "full", "yams"], 1):
        page.wait_for(f"Turn {turn}", "#progress")
        assert focus(page) == "throw"
        tab_to(page, f"box-{box}")
        page.press(ENTER)
    page.find("#result")
    assert focus(page) == "H2"


def test_a_guest_survives_a_reload(visit):
    page = visit()
    page.click("#play-mastermind")
    page.click("#resign")
    page.click("#yes")
    page.click("#other")
    page.click("#play-yams")
    page.click("#box-yams")
    page.wait_for("Turn 2", "#progress")
    before = faces(page)
    page.driver.refresh()
    page.wait_for("Turn 2", "#progress")
    assert faces(page) == before
    page.click("#box-full")
    page.wait_for("Turn 3", "#progress")


def test_a_move_whose_answer_is_lost_counts_once(server, visit):
    link = dealt(server, "mastermind deal=1161")
    page = visit(link)
    page.find(".draft")
    page.script(LOSE_NEXT_ANSWER)
    guess(page, "1234")
    assert page.all("#outage") == []
    assert len(server.login(link.partition("=")[2]).do("show")["guesses"]) == 1


@pytest.mark.parametrize("crash", [False, True])
def test_a_player_comes_back_after_a_restart_and_a_reload(server, visit, crash):
    page = visit(dealt(server, "mastermind deal=1161"))
    guess(page, "1234")
    page.click("#color-5")
    server.kill() if crash else server.stop()
    page.find("#outage")
    restart(server)
    page.until(lambda: not page.all("#outage"), "the link")
    guess(page, "555")
    page.driver.refresh()
    page.until(lambda: labels(page, ".played .pegs") == ["1 2 3 4", "5 5 5 5"])


def test_a_guest_is_told_of_a_game_lost_in_a_restart(server, visit):
    page = visit()
    page.click("#play-yams")
    page.find(".hand")
    restart(server)
    page.wait_for("Your game was lost", "#notices")
    page.find("#lobby")


def test_one_code_is_one_seat(server, visit):
    first = server.player("Zoe")
    first.do("play mastermind deal=1161")
    page = visit(f"#login={first.code}")
    first.event("replaced")
    guess(page, "1234")
    terminal = server.text()
    terminal.ask(f"login {first.code}")
    page.wait_for("another connection", "#parted")
    terminal.ask("5555")
    page.click("#return")
    page.until(lambda: labels(page, ".played .pegs") == ["1 2 3 4", "5 5 5 5"])
    assert b"takes your seat" in terminal.read_to_end()


def test_a_link_replaces_a_stored_code_only_when_asked_to(server, visit):
    zoe, max_ = server.player("Zoe"), server.player("Max")
    page = visit(f"#login={zoe.code}")
    page.wait_for("Zoe", "#account")
    for answer, name in ("#no", "Zoe"), ("#yes", "Max"):
        page.driver.get("about:blank")
        page.visit(server, f"/#login={max_.code}")
        page.wait_for("forget the code of Zoe", "dialog")
        assert "login" not in page.driver.current_url
        page.click(answer)
        page.find("#lobby")
        assert page.texts("#account") == [name]


def test_login_and_logout(server, visit):
    code = server.player("Zoe").code
    page = visit("#account")
    submit(page, "code", 'wrong" as=bot')
    page.wait_for("That code is not right", "#code-problem")
    submit(page, "code", code.upper())
    page.wait_for("Zoe", "#account")
    page.find("#lobby")
    page.click("#to-account")
    page.click("#logout")
    page.click("#yes")
    page.find("#guest")
    assert page.script("return localStorage.length") == 0


def test_a_code_that_was_reissued_is_forgotten(server, visit):
    page = visit(dealt(server, "yams"))
    page.find(".hand")
    server.admin().do("reissue Zoe")
    page.click("#return")
    page.wait_for("no longer works", "#notices")
    page.find("#lobby")


def test_hostile_words_stay_text(server, visit):
    admin = server.admin()
    title = HOSTILE.replace('"', '\\"')
    tournament = admin.do(f'tournament create yams title="{title}"')["id"]
    page = visit(f"#join={tournament}")
    submit(page, "name", HOSTILE)
    page.wait_for("A name has", "#name-problem")
    submit(page, "name", "O'Neil")
    page.click("#yes")
    page.wait_for(HOSTILE, "#contest h1")
    admin.do(f"say {HOSTILE}")
    page.wait_for(HOSTILE, "#notices")
    assert page.all("main img, #notices img, h1 b, #notices b") == []


def test_a_tournament_is_played_from_a_link(server, visit):
    admin = server.admin()
    tournament = admin.do("tournament create yams games=2 minutes=30 title=Final")["id"]
    page = visit(f"#login={server.player('Zoe').code}&join={tournament}", size=PHONE)
    page.wait_for("Waiting for the start", "#situation")
    admin.do(f"tournament start {tournament}")
    page.click("#next")
    page.wait_for("Game 1 of 2", "#situation")
    admin.do(f"tournament pause {tournament}")
    page.wait_for("Paused", "#situation")
    page.click("button.box")
    page.wait_for("paused", ".refusal")
    admin.do(f"tournament extend {tournament} 100", f"tournament resume {tournament}")
    page.wait_for("Time left: 12", "#clock")
    fill_sheet(page)
    score = int(page.texts("#total")[0])
    page.wait_for("Play game 2", "#next")
    page.find("#next").send_keys(ENTER)
    page.wait_for("Game 2 of 2", "#situation")
    admin.do(f"tournament end {tournament}")
    page.wait_for("Game resigned", "#result")
    page.find("#next").send_keys(ENTER)
    page.wait_for(f"1 Zoe 2 {score}", "tr.you")
    assert not page.scrolls_sideways()
    assert_fields(admin.do(f"tournament show {tournament}")["rows"][0], name="Zoe", score=score)

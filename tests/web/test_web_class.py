"""The game page as a class uses it: shared browsers, bad links, and a teacher who steps in."""

import contextlib
import http.client
import json
import secrets

import pytest

from browser import PHONE, Browser, open_browser  # noqa: F401
from chromium import Chromium
from harness import TIMEOUT, assert_fields, wait_until
from school import Tournament, import_class
from test_web_play import ENTER, dealt, faces, fill_sheet, labels, restart, submit

# From now on the server hears each line, and the page no answer.
LOSE_ANSWERS = """
    const real = window.fetch;
    window.fetch = async (url, request) => {
        const response = await real(url, request);
        if (url.endsWith("line")) throw new TypeError("the link broke");
        return response;
    };"""

# Keeps the answers to lines from the page until it calls `release()`.
HOLD_ANSWERS = """
    const real = window.fetch;
    const held = new Promise((resolve) => { window.release = resolve; });
    window.fetch = async (url, request) => {
        const response = await real(url, request);
        if (url.endsWith("line")) await held;
        return response;
    };"""

# A sleeping phone: it hears nothing until it calls `wake()`, not even what was on its way.
SLEEP = """
    const real = window.fetch;
    let asleep = false;
    window.sleep = () => { asleep = true; };
    window.wake = () => { asleep = false; };
    window.fetch = async (url, request) => {
        const response = await real(url, request);
        if (asleep) throw new TypeError("asleep");
        return response;
    };"""

ALL_LINKS = """
    const linksIn = (root) => [...root.querySelectorAll("*")].flatMap((each) =>
        each.shadowRoot ? linksIn(each.shadowRoot) : each.getAttribute("href") ?? []);
    return linksIn(document);"""

both_languages = pytest.mark.parametrize("lang", ["en", "fr"])


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0)


@pytest.fixture
def visit(server, open_browser):  # noqa: F811
    return lambda fragment="", lang="en": open_browser(PHONE, lang).visit(server, "/" + fragment)


def said(lang, english, french):
    return french if lang == "fr" else english


def log_out(page):
    page.click("#logout")
    page.click("#yes")
    page.wait_for(said(page.script("return document.documentElement.lang"), "Sign in",
                       "S’identifier"), "#account")


def two_students(server):
    return import_class(server, "2B", "1,Lee,Ann,ann@example.org", "2,Ray,Bob,bob@example.org")


@both_languages
def test_a_game_goes_to_the_student_who_logged_in_last(server, visit, lang):
    ann, bob = two_students(server)
    cup = Tournament(server, "yams games=1 class=2B").start()
    page = visit(f"#login={ann['code']}&join={cup.id}", lang)
    page.wait_for(ann["name"], "#playing-as")
    first = page.new_tab()
    page.visit(server).find("#next")
    second = page.switch(first)
    page.find("#parted")
    log_out(page)
    page.switch(second)
    page.wait_for(said(lang, "has logged out", "a fermé sa session"), "#parted")
    page.switch(first)
    page.visit(server, f"/#join={cup.id}")
    submit(page, "code", bob["code"])
    page.wait_for(bob["name"], "#playing-as")
    page.switch(second)
    page.wait_for(bob["name"], "#return")
    page.click("#return")
    page.click("#next")
    fill_sheet(page)
    assert cup.column("games") == {ann["name"]: 0, bob["name"]: 1}


def test_a_tab_that_missed_the_change_plays_no_move(server, visit):
    ann, bob = server.player("Ann"), server.player("Bob")
    ann.do("play yams")
    page = visit(f"#login={ann.code}")
    page.find("#box-yams")
    page.script("""
        const slot = Object.keys(localStorage).find((key) => key.endsWith("player"));
        localStorage.setItem(slot, JSON.stringify({name: "Bob", code: arguments[0]}));
        document.querySelector("#box-yams").click();""", bob.code)
    page.wait_for("Bob", "#return")
    assert server.login(ann.code).do("show")["sheet"] == {}


def test_a_second_tab_cannot_take_another_name_over_the_first(server, visit):
    page = visit("#account")
    page.find("#name")
    first = page.new_tab()
    page.visit(server, "/#account").find("#name")
    second = page.switch(first)
    submit(page, "name", "Ann")
    code = page.find("#new-code").text
    page.switch(second)
    page.wait_for("Ann is now playing, in another tab", "#parted")
    assert page.all("#name") == []
    assert code in page.script("return JSON.stringify(localStorage)")


@both_languages
def test_the_name_stays_in_sight_during_a_tournament(server, visit, lang):
    cup = Tournament(server, "yahtzee").start()
    page = visit(f"#login={server.player('W' * 20).code}&join={cup.id}", lang)
    page.click("#next")
    page.find(".sheet")
    server.admin().do("say Ten minutes left")
    page.wait_for("Ten minutes", "#notices")
    assert page.script("""
        scrollTo(0, document.body.scrollHeight);
        const name = document.querySelector("#playing-as bdi");
        const {x, y, height} = name.getBoundingClientRect();
        return scrollY > 0 && document.elementFromPoint(x + 1, y + height / 2) === name;""")
    assert not page.scrolls_sideways()


@pytest.mark.parametrize("mishap", ["reload", "closed tab", "crash"])
def test_a_code_whose_reply_is_lost_is_still_shown(server, visit, mishap):
    page = visit("#account")
    page.find("#name")
    page.script(LOSE_ANSWERS)
    submit(page, "name", "Zoe")
    page.find("#outage")
    if mishap == "crash":
        server.kill()
        restart(server)
    if mishap == "closed tab":
        page.driver.get("about:blank")
        page.new_tab()
        page.visit(server)
    else:
        page.driver.refresh()
    code = page.find("#new-code").text
    assert server.json().do(f"login {code}")["name"] == "Zoe"


class Session:
    """The page's side of the web port, without a browser."""

    def __init__(self, server):
        self.port, self.token, self.sequence = server.http_port, "new", 0
        self.token = json.loads(self.post("session", "en")[1])["token"]

    def post(self, route, body, key=None):
        self.sequence += 1
        headers = {"X-Cornet-Session": self.token, "X-Cornet-Sequence": str(self.sequence)}
        if key:
            headers["X-Cornet-Key"] = key
        link = http.client.HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT)
        link.request("POST", f"/api/{route}", body, headers)
        with link.getresponse() as response:
            answer = response.status, response.read()
        link.close()
        return answer

    def ask(self, line, key=None):
        return json.loads(self.post("line", line, key)[1])


def test_a_code_is_told_again_only_to_the_holder_of_its_key(server):
    key = secrets.token_hex(32)
    code = Session(server).ask("name Zoe", key)["code"]
    for other in None, secrets.token_hex(32):
        assert Session(server).ask("name Zoe", other)["code"] == "name_taken"
    assert Session(server).ask("name Max", key)["code"] != code
    server.admin().do("signup closed")
    assert_fields(Session(server).ask("name Zoe", key), name="Zoe", code=code)
    server.admin().do("ban Zoe")
    assert Session(server).ask("name Zoe", key)["code"] == "banned"
    server.admin().do("unban Zoe", "signup open", "reissue Zoe")
    assert Session(server).ask("name Zoe", key)["code"] == "name_taken"


def test_a_key_that_is_not_one_is_refused(server):
    for key in "abcd", "g" * 64, "a" * 66:
        assert Session(server).post("line", "name Zoe", key)[0] == 400
    server.player("Zoe")


@pytest.fixture
def whole_browser():
    """One that keeps a history."""
    with contextlib.closing(Chromium(whole=True)) as chromium:
        with contextlib.closing(Browser(chromium, PHONE, private=False)) as browser:
            yield browser


def test_a_slip_is_not_among_the_visited_pages(server, whole_browser):
    zoe, max_ = server.player("Zoe"), server.player("Max")
    page = whole_browser.visit(server, f"/#login={zoe.code}")
    page.wait_for("Zoe", "#account")
    page.visit(server, f"/#login={max_.code}&boards")
    page.click("#yes")
    page.wait_for("Max", "#account")
    entries = page.driver.execute_cdp_cmd("Page.getNavigationHistory", {})["entries"]
    assert not any("login" in entry["url"] for entry in entries)
    page.driver.get("chrome://history")
    page.until(lambda: any("#boards" in link for link in page.script(ALL_LINKS)), "the history")
    assert not any("login" in link for link in page.script(ALL_LINKS))


@both_languages
def test_a_phone_that_wakes_up_asks_before_it_takes_the_seat(server, visit, lang):
    link = dealt(server, "mastermind deal=1161")
    page = visit(link, lang)
    page.find(".draft")
    page.script(SLEEP)
    server.admin().do("say Hello")  # The next poll is one that can sleep.
    page.wait_for("Hello", "#notices")
    page.script("sleep()")
    laptop = server.login(link.partition("=")[2])
    page.find("#outage")
    page.script("wake()")
    elsewhere = said(lang, "Zoe is playing on another device", "Zoe joue sur un autre appareil")
    page.wait_for(elsewhere, "#parted")
    page.driver.refresh()
    page.wait_for(elsewhere, "#parted")
    laptop.do("guess 1234")
    page.click("#return")
    laptop.event("replaced")
    page.until(lambda: labels(page, ".played .pegs") == ["1 2 3 4"])


@both_languages
def test_a_tournament_for_one_class_asks_for_the_slip(server, visit, lang):
    ann, _ = two_students(server)
    cup = Tournament(server, "yams class=2B")
    page = visit(f"#join={cup.id}", lang)
    page.wait_for(said(lang, "Your slip", "Votre fiche"), "#invitation")
    assert page.all("#name") == []
    submit(page, "code", server.player("Outsider").code)
    page.wait_for("class", "#code-problem")
    submit(page, "code", ann["code"])
    page.find("#contest")
    assert list(cup.column("games")) == [ann["name"]]


def test_a_double_enter_throws_once(server, visit):
    link = dealt(server, "yams deal=11111,22222,33333,44444")
    page = visit(link)
    page.find(".hand")
    page.script("document.querySelector('#throw').focus()")

    def enter(milliseconds):
        """At a time of our choosing, however slow this machine is."""
        for kind in "keyDown", "keyUp":
            page.driver.execute_cdp_cmd("Input.dispatchKeyEvent", {
                "type": kind, "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13,
                "text": "\r", "timestamp": start + milliseconds / 1000})

    start = page.script("return Date.now() / 1000")
    enter(0)
    page.until(lambda: faces(page) == "22222")
    enter(200)
    assert page.all(".game[aria-busy=true]") == [] and faces(page) == "22222"
    enter(1500)
    page.until(lambda: faces(page) == "33333")
    assert server.login(link.partition("=")[2]).do("show")["rerolls"] == 1


@both_languages
def test_a_slow_guess_shows_and_the_next_digits_are_kept(server, visit, lang):
    page = visit(dealt(server, "mastermind deal=1161"), lang)
    page.find(".draft")
    page.script(HOLD_ANSWERS)
    page.press("1234", ENTER, "116")
    page.wait_for(said(lang, "Sending your move", "Envoi de votre coup"), "#sending")
    assert labels(page, "#ahead .pegs")[0].startswith("1 1 6")
    page.script("release()")
    page.find(".played")
    assert page.all("#sending") == []
    page.press("1", ENTER)
    page.find("#result.won")


def test_dice_held_during_a_slow_move_are_held_after_it(server, visit):
    page = visit(dealt(server, "yams deal=11111,23456"))
    page.find(".hand")
    page.script(HOLD_ANSWERS)
    page.click("#box-yams")
    page.press("24")
    page.script("release()")
    page.until(lambda: faces(page) == "23456")
    assert labels(page, "[aria-pressed=true]") == ["Hold die 2: 3", "Hold die 4: 5"]


def running_out(server, *players):
    """A tournament whose clock stands at 15 seconds, but for Ada's. It is not started."""
    cup = Tournament(server, "yams games=1 minutes=0.25", server.player("Ada"), *players)
    cup.order("extend", 10, "Ada")
    return cup


@pytest.mark.clock
@both_languages
def test_a_game_that_runs_out_of_time_says_so(server, visit, lang):
    zoe = server.player("Zoe")
    cup = running_out(server, zoe).start()
    zoe.do("play")
    cup.order("pause")
    page = visit(f"#login={zoe.code}", lang)
    page.find(".hand")
    cup.order("resume")
    server.advance(15)
    for _ in "at once", "after a reload":
        page.wait_for(said(lang, "Your time is up", "Votre temps est écoulé"), "#situation")
        page.wait_for(said(lang, "counts as it stood", "compte telle quelle"), "#stop")
        page.driver.refresh()


@both_languages
def test_a_removal_says_so(server, visit, lang):
    cup = Tournament(server).start()
    page = visit(f"#login={server.player('Zoe').code}&join={cup.id}", lang)
    page.click("#next")
    page.find(".hand")
    cup.order("remove", "Zoe")
    for _ in "at once", "after a reload":
        page.wait_for(said(lang, "has removed you", "a annulé votre inscription"), "#situation")
        page.wait_for(said(lang, "do not count", "ne comptent pas"), "#stop")
        page.driver.refresh()


@pytest.mark.clock
@both_languages
def test_a_terminal_is_told_why_its_game_stops(server, lang):
    codes = {name: server.player(name).code for name in ("Zoe", "Max")}
    zoe, max_ = server.text(), server.text()
    cup = running_out(server)
    for terminal, code in zip((zoe, max_), codes.values()):
        for line in f"login {code}", f"lang {lang}", f"join {cup.id}":
            terminal.ask(line)
    cup.start()
    for terminal in zoe, max_:
        terminal.send("play")
    wait_until(lambda: list(cup.roll_call().values()).count("playing") == 2)
    cup.order("remove", "Max")
    server.advance(15)
    removed = said(lang, "has removed you", "a annulé votre inscription")
    late = said(lang, "time is up", "temps est écoulé")
    assert said(lang, "does not count", "ne compte pas") in max_.wait_for(removed)
    assert said(lang, "as it stands: 0 point", "telle quelle : 0 point") in zoe.wait_for(late)
    assert removed in server.text().ask(f"login {codes['Max']}")
    assert late in server.text().ask(f"login {codes['Zoe']}")
    assert server.json().do(f"login {codes['Max']}")["removed_from"] == cup.id


@both_languages
def test_a_guest_who_scores_nothing_is_promised_no_place(server, visit, lang):
    next_scores = said(lang, "your next scores", "vos prochains scores")
    page = visit(lang=lang)
    page.click("#play-mastermind")
    page.click("#resign")
    page.click("#yes")
    page.wait_for(next_scores, "#result")
    terminal = server.text()
    for line in f"lang {lang}", "mastermind":
        terminal.ask(line)
    assert next_scores in terminal.ask("resign")


def test_a_guest_is_promised_no_place_for_a_result_that_the_server_lost(server, visit):
    page = visit()
    page.click("#play-yams-classic")
    page.click("#box-chance")
    page.find(".box.filled")
    page.click("#resign")
    page.click("#yes")
    page.wait_for("put this game on the board", "#result")
    restart(server)
    page.wait_for("Your game was lost", "#notices")
    assert page.all("#result") == []

"""The game page on a poor link, among many tabs, and in a browser that forgets."""

import pytest

from browser import PHONE, FirefoxBrowser, open_browser  # noqa: F401
from harness import wait_until
from relay import Relay
from test_web_class import Session
from test_web_play import guess, restart, submit

# Each poll that brings events loses its answer once.
LOSE_EVENTS = """
    const real = window.fetch;
    let lose = false;
    window.fetch = async (url, request) => {
        const response = await real(url, request);
        const news = url.includes("events") && (await response.clone().text()).includes("event");
        if (news && (lose = !lose)) throw new TypeError("the link broke");
        return response;
    };"""

# Keeps, where all the tabs can read it, how many long polls this one has under way.
COUNT_POLLS = """
    const [real, slot] = [window.fetch, `held${Math.random()}`];
    const note = (change) => localStorage.setItem(slot, window.held += change);
    window.held = 0;
    window.fetch = (url, request) => {
        if (!url.endsWith("events")) return real(url, request);
        note(1);
        return real(url, request).finally(() => note(-1));
    };"""

HELD_BY_ALL = "return Object.values(localStorage).reduce((sum, held) => sum + Number(held), 0)"

# Notes what a password manager is shown: the forms that are sent, and what it is asked to store.
WATCH_PASSWORDS = """
    window.offered = {sent: [], stored: []};
    addEventListener("submit", ({target}) => target.querySelector("[type=password]") &&
        offered.sent.push(Object.fromEntries([...target.querySelectorAll("input")].map(
            (field) => [field.autocomplete, field.value]))), true);
    window.PasswordCredential ??= function (fields) { Object.assign(this, fields); };
    navigator.credentials.store = async ({id, password}) => offered.stored.push([id, password]);"""

ASKS_TO_SAVE = "return Boolean(PopupNotifications.getNotification('password'))"


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0)


@pytest.fixture
def page(open_browser, request):  # noqa: F811
    return open_browser(PHONE, getattr(request, "param", "en"))


def calls(relay):
    """Those that a screen waits for."""
    routes = [path.partition("?")[0] for _, path in relay.requests if path.startswith("/api/")]
    return [route for route in routes if route not in ("/api/events", "/api/address")]


def test_a_tables_link_takes_one_call_and_its_seat_one_more(server, page):
    table = server.player("Ann").do("table yams seats=3")["id"]
    with Relay(server.http_port) as relay:
        for load in lambda: page.visit(relay, f"/#join={table}"), page.driver.refresh:
            relay.clear()
            load()
            page.wait_for("Ann’s table", "h1")
            assert calls(relay) == ["/api/lines"]
        page.visit(relay, f"/#login={server.player('Bob').code}").wait_for("Bob", "#account")
        page.driver.get("about:blank")
        page.new_tab()
        relay.clear()
        page.visit(relay, f"/#join={table}").find("#table-link")
        assert calls(relay) == ["/api/lines", "/api/line"]


def test_a_reload_finds_that_its_session_is_over_and_opens_another(server, page):
    page.visit(server).find("#lobby")
    page.driver.get("about:blank")
    restart(server)
    page.visit(server).click("#play-yams")
    page.find(".hand")


def test_a_full_server_says_so_until_it_has_room(start_server, page):
    server = start_server("--http-port", 0, "--max-clients", 16, "--max-per-address", 0)
    from_elsewhere = [Session(server) for _ in range(8)]
    page.visit(server).wait_for("max-clients", "#outage")
    from_elsewhere[0].ask("quit")
    page.find("#lobby")


def test_ten_tabs_keep_one_long_poll_between_them_and_all_hear_the_news(server, page):
    tabs = []
    for number in range(10):
        if number:
            page.new_tab()
        page.visit(server).find("#lobby")
        page.script(COUNT_POLLS)
        tabs.append(page.tab)
    page.switch(tabs[0])
    page.click("#play-mastermind")
    guess(page, "1234")
    server.admin().do("say Hello")
    for tab in tabs:
        page.switch(tab)
        page.wait_for("Hello", "#notices")
        assert page.texts(".notice p") == ["Hello"] and not page.all("#outage")
    page.click(".notice button")
    page.until(lambda: page.script("return held") == 1, "the long poll of the tab in use")
    page.until(lambda: page.script(HELD_BY_ALL) == 1, "the other tabs to let go")


def test_events_whose_poll_is_lost_come_once_and_in_order(server, page):
    admin = server.admin()
    page.visit(server, f"/#login={server.player('Zoe').code}&account").find("#logout")
    page.script(LOSE_EVENTS)
    admin.do("say one")  # The next poll is one that can be lost.
    page.wait_for("one", "#notices")
    admin.do("say two", "say three")
    page.wait_for("three", "#notices")
    assert page.texts(".announcement p") == ["one", "two", "three"]


@pytest.mark.parametrize("page, way, lost", [
    ("en", "Log in with your code", "saved passwords"),
    ("fr", "Connectez-vous avec votre code", "mots de passe enregistrés")], indirect=["page"])
def test_the_code_is_offered_to_the_browser_and_brings_back_one_it_forgot(server, page, way, lost):
    page.visit(server, "/#account").find("#name")
    page.script(WATCH_PASSWORDS)
    submit(page, "name", "Zoé")
    code = page.find("#new-code").text
    page.click("#yes")
    page.find("#lobby")
    assert page.script("return offered") == {
        "sent": [{"username": "Zoé", "new-password": code}], "stored": [["Zoé", code]]}
    if isinstance(page, FirefoxBrowser):
        page.until(lambda: page.engine.inside(ASKS_TO_SAVE), "the offer to save")
    assert not page.all("#way-back")

    page.script("localStorage.clear()")
    page.driver.get("about:blank")
    page.new_tab()
    page.visit(server).wait_for(way, "#way-back")
    page.click("#way-back")
    page.wait_for(lost, "#lost")
    page.script(WATCH_PASSWORDS)
    for kind in "text", "password":
        page.click("#show-code")
        assert page.find("#code").get_attribute("type") == kind
    submit(page, "code", code)
    page.wait_for("Zoé", "#account")
    page.find("#lobby")
    assert page.script("return offered") == {
        "sent": [{"current-password": code}], "stored": [["Zoé", code]]}


@pytest.mark.parametrize("page", ["fr"], indirect=True)
def test_an_open_page_says_that_its_address_is_blocked(server, page, open_browser):  # noqa: F811
    admin, board = server.admin(), open_browser().visit(server, "/board")
    page.visit(server, f"/#login={server.player('Bob').code}").wait_for("Bob", "#account")
    admin.do("block 127.0.0.1")
    board.wait_for("blocked your address", "#link")
    page.wait_for("a bloqué votre adresse")
    for again in page.all("#return"):  # unless it was between two polls, and so was not sent out
        again.click()
    page.wait_for("a bloqué votre adresse", "#outage")
    admin.do("unblock 127.0.0.1")
    page.wait_for("Bob", "#account")
    wait_until(lambda: "bloqué" not in page.find("body").text)

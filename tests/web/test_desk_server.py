"""The desk's screen "The server", in a real browser."""

import contextlib
import sqlite3

from browser import open_browser  # noqa: F401
from desk import Desk
from harness import assert_fields

ENTER = "\ue007"
TABLET = (768, 1024)


def agree(page, selector, question):
    page.click(selector)
    page.wait_for(question, "dialog")
    page.click("#yes")


def test_the_admin_watches_moderates_and_backs_up(server, open_browser, tmp_path):  # noqa: F811
    zoe, guest, admin = server.player("Zoé"), server.json(), server.admin()
    zoe.do("play", "resign")
    table = server.player("Bob").do("table yams")["id"]
    page = open_browser(size=TABLET)
    page.download_to(tmp_path)
    with Desk(server) as desk:
        page.driver.get(desk.url)
        page.click('nav a[href="#/server"]')
        page.wait_for("): 1 today")
        page.click("#use-new_players")
        page.wait_for("): 2 today")
        assert not page.scrolls_sideways()

        for switch in ("#signup", "#chat"):
            page.click(switch)
            page.find(f'{switch}[aria-checked="false"]')
        assert_fields(admin.do("stats"), signup="closed", chat="off")
        agree(page, f"#close-{table}", "The games of Bob stop")
        page.wait_for("No table is open")
        agree(page, "#here tr:nth-child(2) button", "Disconnect guest#")
        guest.event("kicked")

        page.click("#backup")
        [backup] = page.until(lambda: list(tmp_path.glob("cornet-*.db")))
        with contextlib.closing(sqlite3.connect(backup)) as database:
            assert database.execute("SELECT count(*) FROM players").fetchall() == [(2,)]

        page.find("#search").send_keys("zoe")
        page.until(lambda: page.texts("#players a") == ["Zoé"])
        page.click("#players a")
        page.find("#new-name").send_keys("Bob", ENTER)
        page.click("#yes")
        page.wait_for("Bob", "form .problem")
        page.find("#new-name").send_keys("ette")
        agree(page, "#rename", "Rename Zoé to Bobette?")
        page.wait_for("Bobette", "h1")
        agree(page, "#reissue", "Replace the code of Bobette?")
        code = page.find("#new-code").text
        page.click("#yes")
        assert server.json().do(f"login {code}")["name"] == "Bobette"
        page.click("#mute")
        page.find("#unmute")
        assert admin.do("mute")["rows"] == [{"name": "Bobette"}]
        agree(page, "#ban", "Ban Bobette?")
        page.wait_for("banned", ".badge")
        page.click("#forget")
        page.click("#no")
        assert admin.do("player Bobette")["banned"]
        agree(page, "#forget", "all their games and marks are erased")
        page.wait_for("No player’s name holds that text")
        assert admin.refusal("player Bobette") == "not_found"

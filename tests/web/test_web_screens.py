"""The projector and the boards, in a real browser, while players play through sockets."""

import pytest

from browser import PHONE, open_browser  # noqa: F401
from harness import need_tool, play_game, run, wait_until

HALL = (1920, 1080)
OLD_PROJECTOR = (1024, 768)
NAMES = "#ladder tbody .name"
ROWS = "#ladder tbody tr"


@pytest.fixture
def server(start_server):
    return start_server("--http-port", 0)


@pytest.fixture
def page(open_browser):  # noqa: F811
    return open_browser(OLD_PROJECTOR)


@pytest.fixture
def french_page(open_browser):  # noqa: F811
    return open_browser(OLD_PROJECTOR, "fr")


class Contest:
    """A tournament, and its players by name. Its Mastermind is small enough to win at will."""

    def __init__(self, server, names, settings="mastermind-2x2x10 games=1 deals=same"):
        self.server = server
        self.admin = server.admin()
        self.id = self.admin.do(f"tournament create {settings}")["id"]
        self.path = f"/t/{self.id}"
        self.players = {}
        self.secret = None
        for name in names:
            self.join(name)

    def join(self, name):
        self.players[name] = self.server.player(name)
        self.players[name].do(f"join {self.id}")

    def order(self, verb):
        return self.admin.do(f"tournament {verb} {self.id}")

    def start(self):
        """Starts it. A scout resigns to learn the secret that all share, and is struck out."""
        self.join("Scout")
        self.order("start")
        self.secret = self.players.pop("Scout").do("play", "resign")["secret"]
        self.admin.do(f"tournament remove {self.id} Scout")
        return self

    def score(self, name, points):
        wrong = "11" if self.secret != "11" else "22"
        lines = ["play", *[f"guess {wrong}"] * (10 - points), f"guess {self.secret}"]
        assert self.players[name].do(*lines)["score"] == points


def expect(page, selector, texts):
    page.until(lambda: page.texts(selector) == texts, f"{texts} in {selector}")


def scan(page, folder):
    """What a camera would read on the screen."""
    page.until(lambda: page.script("return document.getElementById('qr')?.naturalWidth"))
    page.screenshot(folder / "screen.png")
    return run(need_tool("zbarimg"), "--quiet", "--raw", "--nodbus", folder / "screen.png").stdout


def test_the_lobby_says_how_to_join_and_who_has(server, page):
    contest = Contest(server, ["Zoé"], "yams minutes=12")
    page.visit(server, contest.path)
    expect(page, "#id", [contest.id])
    assert page.texts("#web, #nc, #clock") == [
        "12:00", f"127.0.0.1:{server.http_port}", f"nc 127.0.0.1 {server.port}"]
    contest.join("Malik")
    expect(page, "#arrived li", ["Malik", "Zoé"])
    contest.players["Zoé"].do("leave")
    expect(page, "#arrived li", ["Malik"])
    contest.order("lock")
    expect(page, "#phase", ["Entries closed"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_qr_code_joins_at_the_public_address(start_server, page, tmp_path, scheme):
    server = start_server("--http-port", 0, "--public-url", "https://games.example.edu/cornet")
    contest = Contest(server, [])
    page.prefer(scheme)
    page.visit(server, contest.path)
    assert scan(page, tmp_path) == f"https://games.example.edu/cornet/#join={contest.id}\n"
    assert page.texts("#web, #nc") == ["https://games.example.edu/cornet"]


def test_rows_glide_when_someone_scores(server, page):
    contest = Contest(server, ["Zoé", "Malik"]).start()
    page.prefer("light", motion=True)
    page.visit(server, contest.path)
    expect(page, ROWS, ["– Zoé 0/1 0", "– Malik 0/1 0"])
    page.script("""
        const animate = Element.prototype.animate;
        window.moved = [];
        Element.prototype.animate = function (frames, timing) {
          if (frames.transform) moved.push(this.querySelector(".name").textContent);
          return animate.call(this, frames, timing);
        };""")
    contest.score("Malik", 7)
    expect(page, ROWS, ["1 Malik 1/1 7", "– Zoé 0/1 0"])
    assert page.script("return moved") == ["Malik", "Zoé"]
    page.wait_for("2 players · 1 finished", "footer")


def test_the_clock_runs_and_stops_for_a_pause(server, page):
    contest = Contest(server, ["Zoé"], "yams minutes=30")
    contest.order("start")
    page.visit(server, contest.path)
    page.wait_for("29:", "#clock")
    minutes, seconds = divmod(contest.order("pause")["seconds_left"], 60)
    expect(page, "#phase, #clock", ["Paused", f"{minutes}:{seconds:02}"])
    contest.order("resume")
    expect(page, "#phase", [""])


def test_a_freeze_holds_the_standings_until_the_reveal(server, page):
    contest = Contest(server, ["Zoé", "Malik", "Inès"]).start()
    contest.score("Zoé", 3)
    contest.order("freeze")
    contest.score("Malik", 9)
    page.visit(server, contest.path)
    expect(page, "#phase", ["Standings frozen"])
    assert page.texts(NAMES) == ["Zoé", "Malik", "Inès"]
    contest.order("reveal")
    expect(page, NAMES, ["Malik", "Zoé", "Inès"])


def test_the_podium_shows_skill_beside_luck(server, page):
    contest = Contest(server, ["Zoé", "Malik"], "yams games=1")
    contest.order("start")
    play_game(contest.players["Zoé"])
    contest.order("end")
    wait_until(lambda: contest.order("show")["ungraded"] == 0)
    row = contest.order("show")["rows"][0]
    page.visit(server, contest.path)
    page.wait_for("Luck", "#podium")
    assert page.texts("#podium .winner") == ["Zoé"]
    score, skill, luck = (float(text.replace("−", "-"))
                          for text in page.texts("#podium .value, #podium b"))
    assert score == row["score"]
    assert skill == pytest.approx(row["skill"], abs=0.051)
    assert skill + luck == pytest.approx(score)


@pytest.mark.parametrize("scores, steps", [
    ([9, 9, 5, 2], ["P0 P1 1 9", "P2 3 5"]),
    ([9, 5, 5, 2], ["P0 1 9", "P1 P2 2 5"]),
    ([9] * 6, ["P0 P1 P2 P3 and 2 more 1 9"]),
    ([9] * 12, ["P0 P1 P2 P3 and others 1 9"]),
])
def test_equals_share_a_step(server, page, scores, steps):
    contest = Contest(server, [f"P{i}" for i in range(len(scores))] + ["Idle"]).start()
    for i, points in enumerate(scores):
        contest.score(f"P{i}", points)
    contest.order("end")
    page.visit(server, contest.path).find("#podium li")
    assert [text.partition(" Skill")[0] for text in page.texts("#podium li")] == steps


def test_a_tournament_of_skill_ranks_skill(server, page):
    contest = Contest(server, ["Zoé"], "yams games=2 rank=skill")
    contest.order("start")
    play_game(contest.players["Zoé"])
    page.visit(server, contest.path)
    wait_until(lambda: contest.order("show")["ungraded"] == 0)
    skill = contest.order("show")["rows"][0]["skill"]
    page.wait_for(".", "#ladder .lead")
    assert page.texts("#ladder thead .number") == ["Games", "Skill"]
    assert float(page.texts("#ladder .lead")[0]) == pytest.approx(skill, abs=0.051)


def test_a_title_stays_text(server, page):
    title = "<img src=x onerror=alert(1)></h1><b>&amp;"
    contest = Contest(server, ["O'Neil"], f'yams title="{title}"')
    page.visit(server, contest.path)
    expect(page, "h1, #arrived li", [title, "O'Neil"])
    assert page.all("h1 *") == []


@pytest.mark.parametrize("size", [PHONE, OLD_PROJECTOR, HALL], ids=str)
def test_every_phase_fits_in_french(server, french_page, size):
    names = [f"{'W' * 18}{i:02}" for i in range(30)]
    contest = Contest(server, names,
                      f"mastermind-2x2x10 games=1 deals=same minutes=120 title={'W' * 120}")
    page = french_page.visit(server, contest.path)
    page.resize(size)

    def check(text):
        page.wait_for(text)
        assert not page.scrolls_sideways()
        assert page.script("""
            return [...document.querySelectorAll(".winner, .name")].every((box) =>
                box.scrollWidth <= box.clientWidth && box.firstChild.getClientRects().length < 2)
            """)
        assert size == PHONE or page.script("""
            const main = document.querySelector("main");
            return Math.max(main.scrollHeight - main.clientHeight,
                document.documentElement.scrollHeight - innerHeight)""") == 0

    check("30 joueurs")
    contest.start()
    for name in names[:12]:
        contest.score(name, 9)
    contest.order("freeze")
    contest.order("pause")
    check("Pause, classement figé")
    expect(page, "#below", ["et 20 de plus après le dixième"])
    contest.order("end")
    check("et d’autres")


def test_a_lost_link_is_signalled_until_the_server_is_back(server, page):
    contest = Contest(server, ["Zoé"]).start()
    page.visit(server, contest.path)
    expect(page, NAMES, ["Zoé"])
    server.options = ("--http-port", server.http_port)
    server.stop()
    page.wait_for("Link lost", "#link")
    assert page.texts(NAMES) == ["Zoé"]
    server.start()
    expect(page, "#phase, #link", ["Paused", ""])


def test_a_board_follows_the_games(server, page):
    page.resize(PHONE)
    page.visit(server, "/board?rules=yams&by=total")
    page.wait_for("Nobody is on this board yet.")
    score = play_game(server.player("W" * 20))["score"]
    expect(page, ROWS, [f"1 {'W' * 20} 1 {score}"])
    assert not page.scrolls_sideways()


def test_the_choice_of_board_survives_a_reload(server, page):
    bot = server.login(server.player("Zoé").code, "as=bot")
    best = max(play_game(bot)["score"] for _ in range(2))
    page.visit(server, "/board")
    for value in ("yams", "best", "bots"):
        page.click(f"option[value={value}]")
    expect(page, ROWS, [f"1 Zoé[bot] {best}"])
    page.driver.refresh()
    expect(page, ROWS, [f"1 Zoé[bot] {best}"])
    assert page.texts("option:checked") == ["Yam’s", "Best game", "Bots"]
    assert page.all("option[value=yams-free]") == []


def test_an_address_may_name_any_board(server, french_page):
    play_game(server.player("Zoé"), "mastermind-5x8x2")
    page = french_page.visit(server, "/board?rules=mastermind-5x8x2")
    expect(page, NAMES, ["Zoé"])
    page.visit(server, "/board?rules=chess").wait_for("Ce classement n’existe pas.")


@pytest.mark.clock
def test_an_announcement_shows_for_two_minutes(server, page):
    contest = Contest(server, ["Zoé"])
    page.visit(server, contest.path)
    contest.admin.do("say <b>Phones away</b>")
    expect(page, "#said", ["<b>Phones away</b>"])
    contest.admin.do("say " + "word " * 190 + "end")
    page.wait_for("word end", "#said")
    assert page.script("""
        const said = document.getElementById("said");
        return said.scrollHeight <= said.clientHeight""")
    server.advance(121)
    expect(page, "#said", [""])


@pytest.mark.clock
def test_extra_time_shows_neither_zero_nor_a_name(server, page):
    contest = Contest(server, ["Zoé", "Malik"], "yams minutes=1")
    contest.order("start")
    contest.admin.do(f"tournament extend {contest.id} 10 Zoé")
    server.advance(61)
    page.visit(server, contest.path)
    expect(page, "#phase", ["Last games under way"])
    assert not page.find("#clock").is_displayed()
    assert page.texts(ROWS) == ["– Zoé 0/3 0", "– Malik 0/3 0"]


def test_homework_shows_its_date_and_the_way_in(server, french_page):
    contest = Contest(server, ["Zoé"], "yams due=2099-01-15")
    page = french_page.visit(server, contest.path)
    expect(page, "#due, #id", ["Pour le jeu. 15 janv. 2099, 23:59", contest.id])
    assert not page.find("#clock").is_displayed()

"""What is on disk, and what a new server makes of it."""

import contextlib
import hashlib
import itertools
import sqlite3

import pytest

from harness import Server, finish_game, play_game, run

each_ending = pytest.mark.parametrize("end", [Server.stop, Server.kill], ids=["SIGTERM", "SIGKILL"])


def query(server, sql):
    """A running server holds the database's lock, so this is for a stopped one."""
    assert server.process is None
    with contextlib.closing(sqlite3.connect(server.data / "cornet.db")) as database:
        return database.execute(sql).fetchall()


def draw(seed, turn, throw, slot, faces):
    """The documented draw, with nothing but the standard library."""
    for attempt in itertools.count():
        digest = hashlib.blake2b(bytes([turn, throw, attempt]), key=seed).digest()
        for byte in digest[8 * slot:8 * slot + 8]:
            if byte < 256 - 256 % faces:
                return 1 + byte % faces


@each_ending
def test_boards_history_and_unfinished_games_survive(server, end):
    zoe = server.player("Zoé")
    bot = server.login(zoe.code, "as=bot")
    games = [play_game(zoe, rules) for rules in ["yams"] * 12 + ["mastermind"]]
    play_game(bot)
    zoe.do("play yahtzee", "reroll 1 2", "chance", "reroll 5")
    bot.do("play mastermind deal=1161", "1234")
    lines = ("show", "history", "top yams total", "top yams best", "top mastermind total")
    before = [[seat.do(line) for line in lines] for seat in (zoe, bot)]
    replay = zoe.do(f"replay {games[0]['id']}")

    end(server)
    server.start()
    zoe, bot = server.login(zoe.code), server.login(zoe.code, "as=bot")
    assert [[seat.do(line) for line in lines] for seat in (zoe, bot)] == before
    assert zoe.do(f"replay {games[0]['id']}") == replay
    assert bot.do("1161")["score"] == 9
    assert server.json().refusal("name zoe") == "name_taken"


@each_ending
def test_a_game_can_be_played_one_move_a_server(server, end):
    zoe = server.player("Zoe")
    for line in ("play yams", "reroll 1", "brelan", "reroll all", "carre", "full"):
        game = zoe.do(line)
        end(server)
        zoe = server.start().login(zoe.code)
        assert zoe.do("show") == game
    game = finish_game(zoe, game)
    end(server)
    zoe = server.start().login(zoe.code)
    assert zoe.refusal("show") == "no_game"
    assert zoe.do("top yams total")["rows"][0]["games"] == 1
    assert zoe.do("play")["id"] != game["id"]


def test_what_a_name_brought_along_is_on_disk(server, client):
    last = play_game(client)
    current = client.do("play yams", "reroll 2")
    code = client.do("name Zoe")["code"]
    server.kill()
    zoe = server.start().login(code)
    assert zoe.do("show") == current
    assert zoe.do("top yams total")["you"]["value"] == last["score"]


def test_a_newer_database_is_refused_untouched(server):
    def files():
        return {path.name: path.read_bytes() for path in server.data.glob("cornet.db*")}

    server.player("Zoe")
    server.stop()
    [(version,)] = query(server, "PRAGMA user_version")
    assert version >= 1
    query(server, f"PRAGMA user_version = {version + 1}")
    before = files()
    result = run(*server.command())
    assert result.returncode == 1
    assert "newer" in result.stderr
    assert files() == before


def test_a_second_server_is_refused_and_the_first_goes_on(server):
    result = run(*server.command())
    assert result.returncode == 1
    assert str(server.data) in result.stderr
    server.player("Zoe")
    assert server.admin().do("stats")["players"] == 1


def test_anyone_can_recompute_the_draws_from_the_seed(server):
    zoe = server.player("Zoe")
    mastermind = zoe.do("play mastermind-8x9x20", "resign")
    lines = ("play yams", "reroll all", "reroll 2 5", "score full")
    dice = [zoe.do(line)["dice"] for line in lines]
    yams = zoe.do("resign")
    server.stop()
    seeds = dict(query(server, "SELECT id, seed FROM games"))
    assert len(set(seeds.values())) == 2

    secret = [draw(seeds[mastermind["id"]], 0, 0, peg, 9) for peg in range(8)]
    assert mastermind["secret"] == "".join(map(str, secret))
    # For each of the four replies: its turn, and the throw that each die comes from.
    places = [(1, "00000"), (1, "11111"), (1, "12112"), (2, "00000")]
    assert dice == [[draw(seeds[yams["id"]], turn, int(throw), die, 6)
                     for die, throw in enumerate(throws)] for turn, throws in places]
